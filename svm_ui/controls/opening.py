"""Taking on a whole state, from a link or a saved file."""

from contextlib import suppress
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl

from svm_core.errors import DataError
from svm_ui import compute, session
from svm_ui.controls import waiting
from svm_ui.controls.lessons import go_to
from svm_ui.settings import DataSettings, Settings
from svm_ui.settings.document import VERSION
from svm_ui.settings.history import History
from svm_ui.settings.link import from_link, is_link
from svm_ui.settings.saved import from_saved
from svm_ui.settings.values import BLANK, UPLOAD


def stray_lesson_link() -> dict[str, str] | None:
    """A lesson's short link under another page's path. Streamlit may write the query first."""
    visit, query = session.visit(), session.address_to_follow() or {}
    is_stray = "lesson" in query and "data" not in query and visit.page != "lessons"
    return query if is_stray else None


def follow_address() -> None:
    """Adopt the address on arrival, and after the browser's Back and Forward."""
    visit, query = session.visit(), session.address_to_follow()
    if query is None:
        return
    if is_link(query):
        try:
            if "data" not in query and visit.in_lessons:
                visit.open(linked := from_link({"v": str(VERSION), "data": BLANK} | query))
                go_to(linked.lesson)
            else:
                visit.open(_drawable(_with_a_file(visit, from_link(query))))
        except DataError as error:
            visit.tell(f"This link is damaged, so the defaults are shown. {error}")
    visit.has_arrived = True


def open_saved(name: str, content: bytes) -> None:
    visit = session.visit()
    try:
        settings, page = from_saved(content)
        _drawable(settings)
        visit.work_in(lessons=page == "lessons")
        visit.open(settings)
        visit.going_to = page
    except DataError as error:
        visit.tell(f"“{name}” cannot be opened, so nothing has changed. {error}")


def restore_own_work(visit: session.Visit, operation: dict[str, Any]) -> None:
    """From the link that the tab kept. Like any link, it cannot bring a file back."""
    if visit.has_own_work:
        return
    visit.has_own_work = True
    with suppress(DataError):
        settings = from_link(dict(parse_qsl(str(operation.get("query")))))
        visit.shelved = History(_drawable(settings))


def _with_a_file(visit: session.Visit, linked: Settings) -> Settings:
    if linked.data.source != UPLOAD:
        return linked.with_data(upload=visit.settings.data.upload)
    for earlier in reversed([*visit.history.past, visit.settings]):
        if earlier.data.source == UPLOAD:
            return replace(linked, data=earlier.data)
    visit.tell(
        "This link was made with an uploaded file, which links do not hold. Upload it again."
    )
    return replace(linked, data=DataSettings()).without_users_values()


def _drawable(settings: Settings) -> Settings:
    with waiting.announced():
        compute.points(settings.data)
        if settings.view.pinned:
            compute.points(settings.view.pinned.data)
    return settings
