"""One visitor's state. The only user of Streamlit's session state."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from svm_core.analysis.grid import Box
from svm_ui.settings import DataSettings, Settings

Listener = Callable[["Visit", dict[str, Any]], None]

_VISIT = "visit"


@dataclass(frozen=True)
class Draft:
    """Data that was asked for but cannot be shown yet, while the previous data stays."""

    data: DataSettings
    problem: str
    sample_size: int | None = None  # set when a sample of this size is the remedy


@dataclass
class Visit:
    """Inputs only. Streamlit may stop a run at any use of its state, so changes go through here."""

    settings: Settings = field(default_factory=Settings)
    draft: Draft | None = None
    uploads: int = 0  # renews the upload widgets, which then let go of their file
    viewports: dict[str, tuple[str, Box]] = field(default_factory=dict)

    token: str = field(default_factory=lambda: secrets.token_hex(8))
    listeners: dict[str, Listener] = field(default_factory=dict)
    acknowledged: int = 0
    mid_gesture: bool = False
    sidebar_shows: object = None

    def change(self, settings: Settings) -> None:
        if settings.data != self.settings.data:
            self.draft = None
        self.settings = settings


def visit() -> Visit:
    if _VISIT not in st.session_state:
        st.session_state[_VISIT] = Visit()
    current: Visit = st.session_state[_VISIT]
    return current


def settings() -> Settings:
    return visit().settings


def update(change: Callable[[Settings], Settings]) -> None:
    current = visit()
    current.mid_gesture = False
    current.change(change(current.settings))


def widget_value(key: str) -> Any:
    return st.session_state.get(key)


def bound(key: str, value: object, store: Callable[[Any], None]) -> dict[str, Any]:
    """Arguments that make a widget show `value`, and hand `store` what the user picks."""
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value
    return {"key": key, "on_change": lambda: store(st.session_state[key])}


def setting(key: str, value: object, change: Callable[[Settings, Any], Settings]) -> dict[str, Any]:
    """`bound`, for a widget that changes the settings."""
    return bound(key, value, lambda picked: update(lambda old: change(old, picked)))
