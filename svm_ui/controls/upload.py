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
        if file := session.take_upload(key):
            name, content = file
            if looks_saved(content):
                open_saved(name, content)
            else:
                data_changes.propose(from_upload(visit.settings.data, Upload(name, content)))

    # No filter by type: files are judged by their content.
    st.file_uploader(
        "Upload a table: one row a point, with columns of numbers and a column of labels",
        key=key,
        on_change=take,
        max_upload_size=MAX_MEGABYTES,
        label_visibility="visible" if labelled else "collapsed",
    )


def paste_box() -> None:
    visit = session.visit()
    key = f"paste_{visit.uploads}"

    def take() -> None:
        if (text := session.widget_value(key) or "").strip():
            pasted = Upload("Pasted text", text.encode(errors="replace"))
            data_changes.propose(from_upload(visit.settings.data, pasted))
            visit.uploads += 1

    # A new key also closes the popover.
    with st.popover("Paste a table", key=f"{key}_box"), st.form(f"{key}_form", border=False):
        st.text_area(
            "Cells copied from a spreadsheet, or the text of a file", key=key, height=200, width=420
        )
        st.form_submit_button("Read it", type="primary", on_click=take)
