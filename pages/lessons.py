"""Take me through it."""

import streamlit as st

from svm_ui import session
from svm_ui.controls.evaluation import evaluation_controls
from svm_ui.panels.lesson import lesson_words
from svm_ui.views import view_name

settings = session.settings()
words, picture = st.columns([1, 2.75])
with words:
    session.show("words", lesson_words(settings))
with picture:
    is_scored = view_name("lessons", settings).startswith("evaluate")
    session.show("choice", evaluation_controls(settings) if is_scored else None)
    session.show_view()
