"""What every page shares: navigation, the sidebar, and the fragment that gestures rerun."""

from collections.abc import Callable
from contextvars import ContextVar
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import streamlit as st

from svm_ui import blas, compute, session, words
from svm_ui.canvas.channel import listen, open_channel, open_interrupter
from svm_ui.canvas.component import serve_scripts
from svm_ui.controls import waiting
from svm_ui.controls.data import data_controls
from svm_ui.controls.data_changes import draft_notice
from svm_ui.controls.lessons import EXERCISES, begin_if_new
from svm_ui.controls.model import main_sliders, model_controls
from svm_ui.controls.opening import follow_address, restore_own_work, stray_lesson_link
from svm_ui.controls.sharing import present_link, presenting_switch, sharing
from svm_ui.panels.editor import LIVE_UP_TO
from svm_ui.panels.progress import progress_card
from svm_ui.settings.values import UPLOAD

# Each address is its file's name, so that a deep link finds the page before navigation is set up.
PAGES = {
    "playground": "Playground",
    "lift": "Feature space",
    "dual": "Dual",
    "kernels": "Kernels",
    "data": "Data",
    "evaluate": "Evaluate",
    "lessons": "Lessons",
}

_STYLE, _PRESENTING = (
    f"<style>{Path(__file__).with_name(name).read_text(encoding='utf-8')}</style>"
    for name in ("style.css", "presenting.css")
)
_ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">'
    '<path d="M3 3l26 26" stroke="#8478EC" stroke-width="4"/>'
    '<circle cx="8" cy="24" r="6" fill="#E69F00"/>'
    '<path d="M24 1l7 7-7 7-7-7z" fill="#1E8CD7"/></svg>'
)
_inside_app = ContextVar("inside_app", default=False)


def run() -> None:
    """The body of app.py."""
    blas.default_to_one_thread()  # under `streamlit run`, no launcher has done so
    st.set_page_config(page_icon=_ICON, layout="wide")
    page = _navigation()
    st.set_page_config(page_title=f"{page.title} · SVM Playground")
    st.html(_STYLE)
    serve_scripts()
    visit = session.visit()
    visit.page = page.url_path or "playground"
    going_to, visit.going_to = visit.going_to, None
    if going_to in PAGES:
        st.switch_page(f"pages/{going_to}.py")
    if not visit.has_arrived and (query := stray_lesson_link()):
        st.switch_page("pages/lessons.py", query_params=query)
    visit.work_in(lessons=visit.page == "lessons")
    follow_address()
    begin_if_new()
    is_presenting = visit.settings.view.present
    st.set_page_config(initial_sidebar_state="collapsed" if is_presenting else "auto")
    st.html(_PRESENTING if is_presenting else "<style></style>")
    _sidebar()
    token = _inside_app.set(True)
    try:
        page.run()
    finally:
        _inside_app.reset(token)


def show(layout: Callable[[], None]) -> None:
    """The body of each page."""
    if not _inside_app.get():
        # On a fresh server, Streamlit runs a linked file of pages/ without app.py.
        _navigation()
        st.rerun()
    _page(layout)


@st.fragment
def _page(layout: Callable[[], None]) -> None:
    visit = session.visit()
    if visit.sidebar_shows != _sidebar_state(visit) and not visit.mid_gesture:
        st.rerun()
    # Fixed containers keep each figure at its place in the page, and so keep its node.
    link = None if visit.mid_gesture else present_link()
    visit.framer, visit.shows_model = None, True
    _messages(visit)
    with st.container(), progress_card():
        layout()
        if link and link.left_out and visit.settings.data.source != UPLOAD:
            words.notice(link.left_out, calm=True)
    with st.container():
        is_phone = "Mobi" in st.context.headers.get("User-Agent", "")
        is_tucked = visit.settings.view.present or is_phone
        if is_tucked and visit.shows_model and visit.settings.lesson.name != EXERCISES:
            main_sliders(_is_live(visit), with_choices=not is_phone)
    if link:
        session.show_address(link.query)
    listen("history", _travel)
    listen("own work", restore_own_work)
    own = urlencode(link.query) if link and not visit.in_lessons else ""
    open_channel(own if visit.has_own_work else None)


def _messages(visit: session.Visit) -> None:
    message = visit.message
    with st.container(key="notices"):
        draft_notice()
        if message and not message.calm:
            words.notice(message.text)
    with st.container(key="passing"):
        if message and message.calm:
            words.passing(message.text)


def _travel(visit: session.Visit, operation: dict[str, Any]) -> None:
    visit.message = visit.draft = None
    if operation.get("action") == "undo":
        visit.history.undo()
    else:
        visit.history.redo()


def _navigation() -> st.Page:
    pages = [
        st.Page(f"pages/{name}.py", title=title, url_path=name, default=name == "playground")
        for name, title in PAGES.items()
    ]
    return st.navigation(pages, position="top")


def _sidebar() -> None:
    visit = session.visit()
    shows = _sidebar_state(visit)
    live = _is_live(visit)
    with st.sidebar, waiting.announced():
        with st.container():
            if visit.settings.lesson.name == EXERCISES:
                words.caption("An exercise sets its own points, with a hard margin.")
            else:
                _choices(live)
        with st.container(horizontal=True, vertical_alignment="center"):
            sharing()
            presenting_switch()
        open_interrupter()
    visit.sidebar_shows = shows


def _choices(live: bool) -> None:
    words.heading("Data")
    with st.container():
        data_controls(live)
    words.heading("Model")
    with st.container():
        model_controls(live)


def _is_live(visit: session.Visit) -> bool:
    return len(compute.points(visit.settings.data)) <= LIVE_UP_TO


def _sidebar_state(visit: session.Visit) -> object:
    return (
        visit.settings.data.unedited,
        visit.settings.model,
        visit.draft,
        visit.going_to,
        visit.settings.lesson.name,
        visit.settings.view.present,
    )
