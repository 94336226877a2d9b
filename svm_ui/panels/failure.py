"""Why there is no model, and a button for the remedy."""

from collections.abc import Callable

import streamlit as st

from svm_core.data.generators import MIN_SIZE
from svm_core.errors import NotSeparableError, TimeBudgetError
from svm_core.limits import max_points
from svm_ui import session, words
from svm_ui.controls.data_changes import sample_button
from svm_ui.scene import Scene
from svm_ui.settings import Settings


def explain_failure(scene: Scene) -> None:
    settings = session.settings()
    limit = max_points(scene.kernel, 2)
    if len(scene.points) > limit:
        words.notice(
            f"There are {len(scene.points):,} points, and this kernel's limit is {limit:,}."
        )
        sample_button(settings.data, limit, key="sample_scene")
        return
    words.notice(str(scene.error))
    if isinstance(scene.error, TimeBudgetError):
        sample_button(settings.data, max(MIN_SIZE, len(scene.points) // 4), key="sample_scene")
    elif isinstance(scene.error, NotSeparableError) or not scene.lam:
        _remedy("Use the soft margin", lambda s: s.with_model(hard=False))
    elif not settings.data.standardise:
        _remedy("Standardise", lambda s: s.with_data(standardise=True))
    elif scene.lam < 1:
        _remedy("Set λ to 1", lambda s: s.with_model(lam=1.0))


def _remedy(label: str, change: Callable[[Settings], Settings]) -> None:
    st.button(label, type="primary", on_click=session.update, args=(change,))
