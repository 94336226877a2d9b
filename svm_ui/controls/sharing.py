"""The link, the saved file and the points, to take away."""

from dataclasses import replace
from urllib.parse import urlencode

import streamlit as st

from svm_ui import compute, session, words
from svm_ui.controls.opening import open_saved
from svm_ui.controls.point_table import listing, points_csv
from svm_ui.settings import DataSettings, Settings, link, saved
from svm_ui.settings.edits import Edits
from svm_ui.settings.values import BLANK, UPLOAD


def present_address() -> str:
    return f"{st.context.url or ''}?{urlencode(link.to_link(session.settings()).query)}"


def sharing(page: str) -> None:
    """Drawn only while open, so that it is fresh and costs nothing otherwise."""
    popover = st.popover("Share and save", width="stretch", key="sharing", on_change="rerun")
    if not popover.open:
        return
    visit = session.visit()
    points = compute.points(visit.settings.data)
    with popover:
        st.code(present_address(), language=None)
        words.caption(link.to_link(visit.settings).left_out or "This link opens what you see now.")
        if visit.settings.data.source == UPLOAD and len(points) <= link.MAX_POINTS:
            st.button(
                "Put these points in the link",
                help="Anyone with the link can then read their coordinates, names and classes.",
                on_click=session.update,
                args=(_as_drawn_points,),
            )
        with st.container(horizontal=True):
            st.download_button(
                "Save everything",
                lambda: saved.to_saved(visit.settings, page),
                "svm-playground.json",
                "application/json",
                on_click="ignore",
            )
            st.download_button(
                "Points as CSV",
                lambda: points_csv(points),
                "points.csv",
                "text/csv",
                on_click="ignore",
            )
        key = f"open_{visit.uploads}"

        def take() -> None:
            if file := session.widget_value(key):
                open_saved(file.name, file.getvalue())
                visit.uploads += 1

        st.file_uploader("Open saved work", key=key, on_change=take)


def _as_drawn_points(settings: Settings) -> Settings:
    points = compute.points(settings.data)
    (across, up), (negative, positive) = points.feature_names, points.class_names
    data = DataSettings(
        BLANK,
        upload=settings.data.upload,
        features=(across, up),
        positive=positive,
        negative=negative,
        standardise=settings.data.standardise,
        edits=Edits().placing(listing(points)),
    )
    return replace(settings, data=data)
