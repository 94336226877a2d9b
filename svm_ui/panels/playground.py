"""The main picture with its key numbers."""

import streamlit as st

from svm_core.analysis.grid import Grid
from svm_ui import session, words
from svm_ui.figures.plane import slack_trace
from svm_ui.figures.theme import Trace
from svm_ui.panels import summary
from svm_ui.panels.boundary import boundary_plot
from svm_ui.panels.failure import explain_failure
from svm_ui.scene import Scene


def playground(scene: Scene) -> None:
    view, model = session.settings().view, scene.model

    def slack(grid: Grid) -> list[Trace]:
        return [slack_trace(scene.points, model, grid)] if model and view.slack else []

    picture, side = st.columns([4, 1.1])
    with picture:
        boundary_plot("playground", scene, under=slack)
    with side:
        if model is None:
            explain_failure(scene)
        else:
            summary.key_numbers(scene.points, model)
            if scene.lam:
                st.toggle(
                    "Show slack",
                    help="A line from each violator to the nearest place on its own margin. "
                    "With the linear kernel its length is ξ/‖θ‖.",
                    **session.setting("slack", view.slack, lambda s, on: s.with_view(slack=on)),
                )
    if model:
        words.sentence(summary.describe(scene.points, model))
    summary.problem_in_symbols(scene)
