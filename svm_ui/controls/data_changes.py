"""Changing the data without ever losing it: what cannot be shown waits as a draft."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import streamlit as st

from svm_core.errors import DataError
from svm_core.limits import max_points
from svm_ui import compute, session, words
from svm_ui.controls import waiting
from svm_ui.settings import DataSettings


def wanted() -> DataSettings:
    """The data that the controls show: the draft while there is one."""
    visit = session.visit()
    return visit.draft.data if visit.draft else visit.settings.data


def propose(data: DataSettings) -> None:
    visit = session.visit()
    data = replace(visit.settings, data=data).after(visit.settings).data
    try:
        with waiting.announced():
            count = len(compute.points(data))
    except DataError as error:
        visit.draft = session.Draft(data, str(error))
        return
    limit = max_points(visit.settings.model.problem[0], 2)
    if count > limit:
        problem = f"It has {count:,} points, and the limit for this kernel is {limit:,}."
        visit.draft = session.Draft(data, problem, sample_size=limit)
    else:
        visit.draft = None
        session.update(lambda settings: replace(settings, data=data))


def choice(
    key: str, value: object, change: Callable[[DataSettings, Any], DataSettings]
) -> dict[str, Any]:
    """`session.bound`, for a widget that changes the data."""
    return session.bound(key, value, lambda picked: propose(change(wanted(), picked)))


def draft_notice() -> None:
    visit = session.visit()
    draft = visit.draft
    if draft is None:
        return
    upload = draft.data.upload
    name = f"“{upload.name}”" if upload and draft.data.source == "upload" else "That choice"
    words.notice(f"{name} cannot be shown. {draft.problem} The previous data stays.")
    with st.container(horizontal=True):
        if draft.sample_size:
            sample_button(draft.data, draft.sample_size, key="sample_draft")
        elif upload and draft.data.source == "upload" and visit.page != "data":
            st.button(
                "Correct it on the Data page",
                type="primary",
                on_click=lambda: setattr(visit, "going_to", "data"),
            )
        st.button("Keep the previous data", on_click=lambda: setattr(visit, "draft", None))


def sample_button(data: DataSettings, size: int, key: str) -> None:
    st.button(
        f"Use a stratified sample of {size:,}",
        key=key,
        type="primary",
        help="Random, but the same for the same seed, and with the classes in proportion.",
        on_click=lambda: propose(replace(data, sample_size=size)),
    )
