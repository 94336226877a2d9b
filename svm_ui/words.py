"""Text on the page. It goes out as escaped HTML, because Markdown would act on users' text."""

from collections.abc import Iterable
from html import escape

import streamlit as st


def heading(text: str) -> None:
    _block("svm-heading", text)


def sentence(text: str) -> None:
    _block("svm-sentence", text)


def caption(text: str) -> None:
    _block("svm-caption", text)


def notice(text: str, *, calm: bool = False) -> None:
    _block("svm-notice svm-calm" if calm else "svm-notice", text, "status" if calm else "alert")


def passing(text: str) -> None:
    """Floats over the page, and fades."""
    _block("svm-passing", text, "status")


def numbers(rows: Iterable[tuple[str, str, str]]) -> None:
    """Key numbers, each as its name, its value and a remark."""
    items = "".join(
        f"<div><dt>{escape(name)}</dt><dd>{escape(value)}<small>{escape(remark)}</small></dd></div>"
        for name, value, remark in rows
    )
    st.html(f'<dl class="svm-numbers">{items}</dl>')


def _block(style: str, text: str, role: str = "paragraph") -> None:
    st.html(f'<div class="{style}" role="{role}">{escape(text)}</div>')
