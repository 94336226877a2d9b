"""What every page shares: navigation, the sidebar and the notices."""

from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlencode

import streamlit as st

from svm_core.errors import SVMError
from svm_ui import views
from svm_ui.actions.request import Request, answer
from svm_ui.controls.model import main_controls
from svm_ui.hosts.app import session
from svm_ui.lessons.catalogue import link_to
from svm_ui.panels.notices import notices
from svm_ui.panels.sidebar import sidebar
from svm_ui.parts import notice

PAGES = {
    "playground": "Playground",
    "lift": "Feature space",
    "dual": "Dual",
    "kernels": "Kernels",
    "relatives": "Relatives",
    "data": "Data",
    "evaluate": "Evaluate",
    "lessons": "Lessons",
}

_ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">'
    '<path d="M3 3l26 26" stroke="#8478EC" stroke-width="4"/>'
    '<circle cx="8" cy="24" r="6" fill="#E69F00"/>'
    '<path d="M24 1l7 7-7 7-7-7z" fill="#1E8CD7"/></svg>'
)


def run(folder: Path) -> None:
    """`folder` holds a file for each page."""
    pages = [
        st.Page(folder / f"{name}.py", title=title, url_path=name, default=name == "playground")
        for name, title in PAGES.items()
    ]
    page = st.navigation(pages, position="top")
    st.set_page_config(f"{page.title} · SVM Playground", _ICON, layout="wide")
    this = session.receive(page.url_path or "playground")
    if this.request:
        respond(this, this.request, page.run)


def respond(this: session.Run, request: Request, lay_out_page: Callable[[], object]) -> None:
    with session.answering(this):
        found, settings = answer(request, this.page)
        this.settings = settings
        found.page = found.page if found.page in PAGES else ""
        this.send("answer", answer=found, query=urlencode(link_to(settings).query))
        is_tucked = settings.view.present or this.page == "lessons"
        st.set_page_config(initial_sidebar_state="collapsed" if is_tucked else "auto")
        with st.sidebar:
            session.show("sidebar", sidebar(settings, this.page))
        session.show("notices", notices(settings, this.page, found))
        knobs = views.offered_knobs(this.page, settings)
        session.show("tucked", main_controls(settings, knobs) if knobs else None)
        try:
            lay_out_page()
        except SVMError as error:
            session.show("failure", notice(str(error)))
