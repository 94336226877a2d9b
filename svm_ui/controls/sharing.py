"""The link, the saved file and the points, to take away."""

import os
from dataclasses import replace
from html import escape
from urllib.parse import urlencode, urlsplit

import streamlit as st

from svm_ui import compute, session, words
from svm_ui.classroom import ADDRESS_VARIABLE, LOOPBACK
from svm_ui.controls.lessons import short_query
from svm_ui.controls.opening import open_saved
from svm_ui.controls.point_table import listing, points_csv
from svm_ui.settings import DataSettings, Settings, link, saved
from svm_ui.settings.edits import Edits
from svm_ui.settings.values import BLANK, UPLOAD

_QR_LONGEST = 1200  # characters; a denser code cannot be read across a room


def present_link() -> link.Link:
    settings = session.settings()
    query = short_query(settings) if session.visit().in_lessons else None
    return link.Link(query) if query else link.to_link(settings)


def present_address() -> str:
    """With the classroom's address in place of one that only this machine can use."""
    parts = urlsplit(st.context.url or "")
    if parts.hostname in LOOPBACK and (host := os.environ.get(ADDRESS_VARIABLE)):
        parts = parts._replace(netloc=f"{host}:{parts.port}" if parts.port else host)
    return parts._replace(path=parts.path or "/", query=urlencode(present_link().query)).geturl()


def presenting_switch() -> None:
    present = session.settings().view.present
    st.toggle(
        "Present", **session.setting("present", present, lambda s, on: s.with_view(present=on))
    )


def _qr_code(address: str) -> None:
    import segno

    if len(address) > _QR_LONGEST:
        words.caption("This link is too long for a QR code. Copy it instead.")
        return
    picture = segno.make_qr(address, error="L").svg_data_uri(scale=8, light="white")
    st.html(f'<img class="svm-qr" alt="QR code of the link" src="{escape(picture)}">')
    if urlsplit(address).hostname in LOOPBACK:
        words.caption("Only this machine can open it. Start with --classroom to let others in.")


def sharing() -> None:
    if st.button("Share and save", key="sharing"):
        _sharing_dialog(session.visit().uploads)


@st.dialog("Share and save", width="medium", on_dismiss="rerun")
def _sharing_dialog(uploads_before: int) -> None:
    visit = session.visit()
    if visit.uploads != uploads_before:  # saved work was opened, and the page must show it
        st.rerun()
    points = compute.points(visit.settings.data)
    code, rest = st.columns(2)
    with code:
        _qr_code(present_address())
    with rest:
        st.code(present_address(), language=None)
        words.caption(present_link().left_out or "This link opens what you see now.")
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
                lambda: saved.to_saved(visit.settings, visit.page),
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
            if file := session.take_upload(key):
                open_saved(*file)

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
