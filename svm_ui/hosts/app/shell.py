"""Streamlit's share of the app: the navigation, and two empty places that the browser fills."""

import time
from pathlib import Path
from typing import Any

import streamlit as st

from svm_ui.frontend.assets import bundle, scripts_path
from svm_ui.pages import PAGES

_ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">'
    '<path d="M3 3l26 26" stroke="#8478EC" stroke-width="4"/>'
    '<circle cx="8" cy="24" r="6" fill="#E69F00"/>'
    '<path d="M24 1l7 7-7 7-7-7z" fill="#1E8CD7"/></svg>'
)


def run(folder: Path) -> None:
    """`folder` holds a file for each page."""
    pages: dict[str, list[Any]] = {}
    for name, each in PAGES.items():
        file, is_default = folder / f"{name}.py", name == "playground"
        link = st.Page(file, title=each.title, url_path=name, default=is_default)
        pages.setdefault(each.heading, []).append(link)
    page = st.navigation(pages, position="top")
    with st.sidebar:
        is_presenting = _mount("sidebar", on_presenting_change=lambda: None).get("presenting")
    if is_presenting is None:
        is_presenting = st.query_params.get("present") == "1"
    is_tucked = is_presenting or page.url_path == "lessons"
    st.set_page_config(
        f"{page.title} · SVM Playground",
        _ICON,
        layout="wide",
        initial_sidebar_state="collapsed" if is_tucked else "auto",
    )
    page.run()


def show(page: str) -> None:
    """Tells the browser which page to ask `svm_ui.respond` for."""
    _mount("main", page)


def _mount(place: str, page: str = "", **callbacks: Any) -> Any:
    loader = st.components.v2.component("svm_place", js=bundle("loader.js"), isolate_styles=False)
    # With the time, the browser hears of every run, and restores the query that Streamlit drops.
    data = {"script": f"{scripts_path()}/app.js", "place": place, "page": page, "at": time.time()}
    return loader(key=place, data=data, **callbacks)
