"""Text on the page. It goes out as escaped HTML, because Markdown would act on users' text."""

from collections.abc import Iterable
from html import escape

import streamlit as st

Number = tuple[str, str, str]  # a name, a value and a remark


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


def numbers(rows: Iterable[Number]) -> None:
    st.html(f'<dl class="svm-numbers">{numbers_html(rows)}</dl>')


def numbers_html(rows: Iterable[Number]) -> str:
    return "".join(
        f"<div><dt>{escape(name)}</dt><dd>{escape(value)}<small>{escape(remark)}</small></dd></div>"
        for name, value, remark in rows
    )


def _block(style: str, text: str, role: str = "paragraph") -> None:
    st.html(f'<div class="{style}" role="{role}">{escape(text)}</div>')
