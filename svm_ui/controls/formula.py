"""A box for text that is parsed. A mistake stays in the box, and leaves the settings alone."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import streamlit as st

from svm_core.errors import KernelError
from svm_ui import session, words
from svm_ui.settings import Settings

_AROUND = 40  # characters shown on each side of a mistake


@dataclass(frozen=True)
class FormulaBox:
    key: str
    present: str
    read: Callable[[str], str]  # to the form that is stored; raises `KernelError`
    change: Callable[[Settings, str], Settings]

    def show(self, label: str, kept: str) -> None:
        """`kept` tells, after a mistake, what the page goes on showing."""
        typed = session.widget_value(self.key)
        mistake = None if typed is None else self._mistake(typed)
        with st.container(key=f"formula_{self.key}"):
            st.text_input(
                label,
                label_visibility="collapsed",
                icon=":material/function:",
                autocomplete="off",
                **session.bound(self.key, typed if mistake else self.present, self._store),
            )
            if mistake:
                if mistake.position is not None:
                    st.code(_with_caret(mistake.text, mistake.position), language=None)
                words.notice(f"{mistake} {kept}")

    def examples(self, texts: Mapping[str, str]) -> None:
        def pick(name: str | None) -> None:
            text = texts[name] if name else self.present
            session.bound(self.key, text, self._store)  # replaces a mistake left in the box
            self._store(text)

        chosen = next((n for n, text in texts.items() if self.read(text) == self.present), None)
        st.pills(
            "Examples",
            list(texts),
            wrap=True,
            label_visibility="collapsed",
            **session.bound(f"{self.key}_example", chosen, pick),
        )

    def _store(self, text: str) -> None:
        if not self._mistake(text):
            session.update(lambda settings: self.change(settings, self.read(text)))

    def _mistake(self, text: str) -> KernelError | None:
        try:
            self.read(text)
        except KernelError as error:
            return error
        return None


def _with_caret(text: str, position: int) -> str:
    start, end = max(0, position - _AROUND), position + _AROUND
    before = "…" * (start > 0) + text[start:position]
    line = before + text[position:end] + "…" * (end < len(text))
    return f"> {line}\n  {' ' * len(before)}^".replace("\t", " ")
