"""Take me through it."""

import streamlit as st

from svm_ui import shell
from svm_ui.panels.lessons.contents import lesson_panel, lesson_words


def layout() -> None:
    words, panel = st.columns([1, 2.75])
    with words:
        lesson_words()
    with panel, st.container(key="lesson_panel"):
        lesson_panel()


shell.show(layout)
