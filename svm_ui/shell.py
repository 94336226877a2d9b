"""What every page shares: navigation, the sidebar, and the fragment that gestures rerun."""

from collections.abc import Callable
from contextvars import ContextVar
from pathlib import Path
from typing import Any

import streamlit as st

from svm_ui import compute, session, words
from svm_ui.canvas.channel import listen, open_channel, open_interrupter
from svm_ui.canvas.component import serve_scripts
from svm_ui.controls.data import data_controls
from svm_ui.controls.data_changes import draft_notice
from svm_ui.controls.model import model_controls
from svm_ui.controls.opening import follow_address
from svm_ui.controls.sharing import sharing
from svm_ui.panels.editor import LIVE_UP_TO
from svm_ui.settings.link import to_link
from svm_ui.settings.values import UPLOAD

# Each address is its file's name, so that a deep link finds the page before navigation is set up.
PAGES = {
    "playground": "Playground",
    "lift": "Feature space",
    "dual": "Dual",
    "kernels": "Kernels",
    "data": "Data",
}

_STYLE = f"<style>{(Path(__file__).parent / 'style.css').read_text(encoding='utf-8')}</style>"
_ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">'
    '<path d="M3 3l26 26" stroke="#8478EC" stroke-width="4"/>'
    '<circle cx="8" cy="24" r="6" fill="#E69F00"/>'
    '<path d="M24 1l7 7-7 7-7-7z" fill="#1E8CD7"/></svg>'
)
_inside_app = ContextVar("inside_app", default=False)


def run() -> None:
    """The body of app.py."""
    st.set_page_config(page_icon=_ICON, layout="wide")
    page = _navigation()
    st.set_page_config(page_title=f"{page.title} · SVM Playground")
    st.html(_STYLE)
    serve_scripts()
    follow_address()
    visit = session.visit()
    going_to, visit.going_to = visit.going_to, None
    if going_to in PAGES:
        st.switch_page(f"pages/{going_to}.py")
    _sidebar(page.url_path or "playground")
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
    link = None if visit.mid_gesture else to_link(visit.settings)
    visit.framer = None
    _messages(visit)
    with st.container():
        layout()
        if link and link.left_out and visit.settings.data.source != UPLOAD:
            words.notice(link.left_out, calm=True)
    if link:
        session.show_address(link.query)
    listen("history", _travel)
    open_channel()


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


def _sidebar(page: str) -> None:
    visit = session.visit()
    shows = _sidebar_state(visit)
    live = len(compute.points(visit.settings.data)) <= LIVE_UP_TO
    with st.sidebar:
        words.heading("Data")
        with st.container():
            data_controls(live)
        words.heading("Model")
        with st.container():
            model_controls(live)
        sharing(page)
        open_interrupter()
    visit.sidebar_shows = shows


def _sidebar_state(visit: session.Visit) -> object:
    return visit.settings.data.unedited, visit.settings.model, visit.draft, visit.going_to
