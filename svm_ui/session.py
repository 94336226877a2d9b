"""One visitor's state. The only user of Streamlit's session state and of the address bar."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

import streamlit as st
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.scriptrunner import get_script_run_ctx

from svm_core.analysis.grid import Box
from svm_ui.settings import DataSettings, Settings
from svm_ui.settings.history import History

Listener = Callable[["Visit", dict[str, Any]], None]

_VISIT = "visit"


@dataclass(frozen=True)
class Draft:
    """Data that was asked for but cannot be shown yet, while the previous data stays."""

    data: DataSettings
    problem: str
    sample_size: int | None = None  # set when a sample of this size is the remedy


@dataclass(frozen=True)
class Message:
    """Stays until the settings next change. A calm one passes by itself."""

    text: str
    calm: bool


@dataclass(eq=False)
class Visit:
    """Inputs only. Streamlit may stop a run at any use of its state, so changes go through here."""

    history: History = field(default_factory=History)
    shelved: History | None = None  # the user's own work during a lesson, and the lesson's after
    in_lessons: bool = False
    has_own_work: bool = False  # not yet, for someone who arrived or reloaded in a lesson
    visits_to_steps: int = 0  # renews the fold that hides a step's answer
    draft: Draft | None = None
    message: Message | None = None
    uploads: int = 0  # renews the upload widgets, which then let go of their file
    viewports: dict[str, tuple[str, Box]] = field(default_factory=dict)
    has_arrived: bool = False
    page: str = "playground"
    going_to: str | None = None

    token: str = field(default_factory=lambda: secrets.token_hex(16))
    listeners: dict[str, Listener] = field(default_factory=dict)
    framer: Callable[[], dict[str, Any] | None] | None = None  # the present page's, if it has one
    shows_model: bool = True  # a view on which the model has no effect clears this
    acknowledged: int = 0
    gesture: object = None
    mid_gesture: bool = False
    sidebar_shows: object = None

    @property
    def settings(self) -> Settings:
        return self.history.present

    def change(self, settings: Settings) -> None:
        old, new = self.settings, settings.after(self.settings)
        self.message = None
        if new.data != old.data:
            self.draft = None
        if old.data.edits and not new.data.edits and new.data.recipe != old.data.recipe:
            self.tell(
                "Your edits belonged to the previous points. Undo brings them back.", calm=True
            )
        self.history.record(new, self.gesture)

    def open(self, settings: Settings) -> None:
        """Take on a whole state as it is. The state on arrival has nothing before it to undo."""
        self.draft = None
        if self.has_arrived:
            self.history.record(settings)
        else:
            self.history = History(settings)

    def work_in(self, *, lessons: bool) -> None:
        """Lessons have settings and an undo history of their own. Only presenting carries over."""
        self.has_own_work |= not lessons
        if lessons == self.in_lessons:
            return
        left, entered = self.history, self.shelved or History()
        entered.present = entered.present.with_view(present=left.present.view.present)
        self.history, self.shelved, self.in_lessons = entered, left, lessons
        self.draft = self.message = None

    def tell(self, text: str, *, calm: bool = False) -> None:
        self.message = Message(text, calm)


_acting_for: ContextVar[Visit | None] = ContextVar("acting_for", default=None)


@contextmanager
def acting_for(current: Visit) -> Iterator[None]:
    """Outside a run of the script, where Streamlit does not know whose request this is."""
    token = _acting_for.set(current)
    try:
        yield
    finally:
        _acting_for.reset(token)


def visit() -> Visit:
    if acting := _acting_for.get():
        return acting
    if _VISIT not in st.session_state:
        st.session_state[_VISIT] = Visit()
    current: Visit = st.session_state[_VISIT]
    return current


def settings() -> Settings:
    return visit().settings


def update(change: Callable[[Settings], Settings]) -> None:
    current = visit()
    current.gesture, current.mid_gesture = None, False
    current.change(change(current.settings))


def address_to_follow() -> dict[str, str] | None:
    """The query, if the user has just chosen it. At other times it only trails the settings."""
    context = get_script_run_ctx()
    went_back = bool(context and context.is_history_navigation)
    return st.query_params.to_dict() if went_back or not visit().has_arrived else None


def show_address(query: dict[str, str]) -> None:
    if st.query_params.to_dict() != query:
        st.query_params.from_dict(query)


def widget_value(key: str) -> Any:
    return st.session_state.get(key)


def take_upload(key: str) -> tuple[str, bytes] | None:
    """An upload widget's name and content. Streamlit would keep every file until the visit ends."""
    file, context = widget_value(key), get_script_run_ctx()
    if not file:
        return None
    visit().uploads += 1
    if context and isinstance(context.uploaded_file_mgr, MemoryUploadedFileManager):
        context.uploaded_file_mgr.remove_file(context.session_id, file.file_id)
    return file.name, file.getvalue()


def bound(key: str, value: object, store: Callable[[Any], None]) -> dict[str, Any]:
    """Arguments that make a widget show `value`, and hand `store` what the user picks."""
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value
    return {"key": key, "on_change": lambda: store(st.session_state[key])}


def setting(key: str, value: object, change: Callable[[Settings, Any], Settings]) -> dict[str, Any]:
    """`bound`, for a widget that changes the settings."""
    return bound(key, value, lambda picked: update(lambda old: change(old, picked)))


def chosen_row(
    key: str, rows: list[int], change: Callable[[Settings, list[int]], Settings]
) -> dict[str, Any]:
    """`setting`, for the selected row of a table."""
    if (widget_value(key) or {}).get("selection", {}).get("rows", []) != rows:
        st.session_state[key] = {"selection": {"rows": rows}}

    def store() -> None:
        picked = widget_value(key)["selection"]["rows"]
        update(lambda old: change(old, picked))

    return {"key": key, "on_select": store, "selection_mode": "single-row"}
