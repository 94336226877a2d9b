"""The main picture, open to the hand, with its key numbers."""

import streamlit as st

from svm_core.analysis.grid import Grid
from svm_ui import session, words
from svm_ui.canvas.figure import FULL_HEIGHT
from svm_ui.controls.editing import edit
from svm_ui.controls.point_table import point_table
from svm_ui.figures.plane import slack_trace
from svm_ui.figures.theme import Trace
from svm_ui.panels import editor, summary
from svm_ui.panels.boundary import boundary_plot, cover
from svm_ui.panels.failure import explain_failure
from svm_ui.panels.own_line import OwnLine, line_switch
from svm_ui.scene import Scene

_KEY = "playground"


def playground(scene: Scene, height: str = FULL_HEIGHT) -> None:
    picture, side = st.columns([4, 1.1])
    own = OwnLine(scene) if session.settings().view.line and scene.points.has_both_classes else None
    with picture:
        own.plot(_KEY, height) if own else _fitted_plot(scene, height)
    with side:
        with st.container():
            if own:
                own.numbers()
            elif scene.model:
                summary.key_numbers(scene.points, scene.model)
            else:
                explain_failure(scene)
        with st.container(key="tools"):
            if scene.points.has_both_classes:
                line_switch(scene.points)
            own.controls() if own else _tools(scene)
    if own:
        words.sentence(own.describe())
    elif scene.model:
        words.sentence(summary.describe(scene.points, scene.model))


def table_of_points(scene: Scene) -> None:
    folded = st.expander("Points as a table", key="point_table", on_change="rerun")
    if folded.open:
        with folded:
            point_table(scene.points)


def _fitted_plot(scene: Scene, height: str) -> None:
    points, model = scene.points, scene.model

    def slack(grid: Grid) -> list[Trace]:
        return [slack_trace(points, model, grid)] if model and session.settings().view.slack else []

    boundary_plot(
        _KEY,
        scene,
        under=slack,
        ghosts=editor.pinned_traces(cover(_KEY, points)),
        height=height,
        listener=edit,
        **editor.editor_behaviour(points),
    )


def _tools(scene: Scene) -> None:
    if scene.lam and scene.model:
        st.toggle(
            "Show slack",
            help="A line from each violator to the nearest place on its own margin. "
            "With the linear kernel its length is ξ/‖θ‖.",
            **session.setting(
                "slack", session.settings().view.slack, lambda s, on: s.with_view(slack=on)
            ),
        )
    if len(scene.points):
        editor.comparison_buttons(scene)
