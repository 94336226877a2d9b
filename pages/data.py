"""Was my file read rightly?"""

import streamlit as st

from svm_ui.hosts.app import session
from svm_ui.panels.reading import file_intake, reading

table, picture = st.columns([5, 3], gap="medium")
with table:
    session.show("intake", file_intake())
    session.show("reading", reading(session.settings()))
with picture:
    session.show_view()
