"""Taking a file from the user."""

import streamlit as st

from svm_core.data.limits import MAX_MEGABYTES
from svm_ui import session
from svm_ui.controls import data_changes
from svm_ui.controls.opening import open_saved
from svm_ui.settings import Upload
from svm_ui.settings.presets import from_upload
from svm_ui.settings.saved import looks_saved


def uploader(place: str, *, labelled: bool) -> None:
    visit = session.visit()
    key = f"upload_{place}_{visit.uploads}"

    def take() -> None:
        if file := session.widget_value(key):
            if looks_saved(content := file.getvalue()):
                open_saved(file.name, content)
            else:
                data_changes.propose(from_upload(visit.settings.data, Upload(file.name, content)))
            visit.uploads += 1

    # No filter by type: files are judged by their content.
    st.file_uploader(
        "Upload a table: one row a point, with columns of numbers and a column of labels",
        key=key,
        on_change=take,
        max_upload_size=MAX_MEGABYTES,
        label_visibility="visible" if labelled else "collapsed",
    )
