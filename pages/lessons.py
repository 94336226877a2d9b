"""Take me through it."""

import streamlit as st

from svm_ui.hosts.app import session
from svm_ui.panels.lesson import lesson_words

words, picture = st.columns([1, 2.3], gap="medium")
with words:
    session.show("words", lesson_words(session.settings()))
with picture:
    session.show_view()
