"""Choosing one of a page's views."""

from collections.abc import Callable, Mapping

import streamlit as st

from svm_ui import session
from svm_ui.scene import Scene
from svm_ui.settings import Settings

View = Callable[[Scene], None]


def named_view(views: Mapping[str, tuple[str, View]], name: str) -> View:
    return views.get(name, next(iter(views.values())))[1]


def choose_view(
    key: str,
    views: Mapping[str, tuple[str, View]],
    current: str,
    change: Callable[[Settings, str], Settings],
) -> View:
    """`views` gives each name its title and its function. An unknown name means the first."""
    current = current if current in views else next(iter(views))
    st.segmented_control(
        "View",
        list(views),
        format_func=lambda name: views[name][0],
        required=True,
        label_visibility="collapsed",
        **session.setting(key, current, change),
    )
    return views[current][1]
