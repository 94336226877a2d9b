"""Was my file read rightly?"""

import streamlit as st

from svm_ui import shell
from svm_ui.panels import data_view
from svm_ui.panels.boundary import boundary_plot
from svm_ui.panels.failure import explain_failure
from svm_ui.panels.progress import current_scene


def layout() -> None:
    scene = current_scene()
    table, picture = st.columns([3, 2], gap="medium")
    with table:
        data_view.file_intake()
        data_view.reading()
    with picture:
        with st.container():
            data_view.choices()
        boundary_plot("data_plane", scene, height="400px")
        data_view.class_counts(scene.points)
        if scene.error:
            explain_failure(scene)


shell.show(layout)
