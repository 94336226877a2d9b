"""Why there is no model, and a button for the remedy."""

from collections.abc import Callable

import streamlit as st

from svm_core.data.generators import MIN_SIZE
from svm_core.errors import NotSeparableError, TimeBudgetError
from svm_core.limits import max_points
from svm_core.model import Model
from svm_ui import session, words
from svm_ui.controls.data_changes import sample_button
from svm_ui.panels.boundary import boundary_plot
from svm_ui.scene import Points, Scene
from svm_ui.settings import Settings


def needing_a_model(view: Callable[[Scene, Model], None]) -> Callable[[Scene], None]:
    return lambda scene: view(scene, scene.model) if scene.model else show_failure(scene)


def show_failure(scene: Scene) -> None:
    """The points, with the cause and the remedy beside them."""
    picture, side = st.columns([4, 1.1])
    with picture:
        boundary_plot("failure", scene)
    with side:
        explain_failure(scene)


def explain_failure(scene: Scene) -> None:
    settings = session.settings()
    if not scene.points.has_both_classes:
        words.notice(_invitation(scene.points), calm=True)
        return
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


def _invitation(points: Points) -> str:
    if not len(points):
        return "A blank canvas. Click the Playground's plot to add a few points of each class."
    missing = points.class_names[int(points.signs[0] < 0)]
    return (
        f"A boundary needs two classes. Pick {missing} above the Playground's plot, and add some."
    )


def _remedy(label: str, change: Callable[[Settings], Settings]) -> None:
    st.button(label, type="primary", on_click=session.update, args=(change,))
