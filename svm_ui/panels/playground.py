"""The main picture, open to the hand, with its key numbers."""

from dataclasses import dataclass
from functools import partial
from html import escape
from typing import Any

import streamlit as st

from svm_core.analysis.grid import Grid
from svm_core.data.textbook import TEXTBOOK
from svm_ui import compute, session, words
from svm_ui.canvas.figure import FULL_HEIGHT
from svm_ui.controls.point_table import point_table
from svm_ui.figures.plane import slack_trace
from svm_ui.figures.theme import Trace
from svm_ui.panels import editor, summary
from svm_ui.panels.boundary import Picture, boundary_picture, cover
from svm_ui.panels.failure import explain_failure
from svm_ui.panels.known_answer import known_answer
from svm_ui.panels.own_line import OwnLine, line_switch, on_gesture
from svm_ui.scene import Scene

_KEY = "playground"
_ABOVE_A_TABLE = "clamp(320px, calc(100vh - 300px), 1000px)"


@dataclass(frozen=True)
class _Content:
    """All that changes during a gesture."""

    own: OwnLine | None
    picture: Picture
    numbers: list[words.Number]
    sentence: str


def playground(scene: Scene) -> None:
    settings = session.settings()
    # In a lesson, the known answer would give the question away.
    has_key = (
        settings.data.source in TEXTBOOK
        and not settings.view.line
        and settings.lesson.name in ("", "textbook")
    )
    height = _ABOVE_A_TABLE if has_key else FULL_HEIGHT
    content = _content(scene, height)
    own = content.own
    picture, side = st.columns([4, 1.1])
    with picture:
        content.picture.show(_KEY, on_gesture)
        if has_key:
            known_answer(scene)
    with side:
        with st.container(key="key_numbers"):
            words.numbers(content.numbers) if content.numbers else explain_failure(scene)
        with st.container(key="tools"):
            if scene.points.has_both_classes:
                line_switch(scene.points)
            own.controls() if own else _tools(scene)
    with st.container(key="summary"):
        words.sentence(content.sentence)
    if content.numbers and not has_key:
        session.visit().framer = partial(_frame, height)


def _frame(height: str) -> dict[str, Any] | None:
    """None for a failure, whose message and remedy need the whole page."""
    content = _content(compute.scene(session.settings()), height)
    if not content.numbers or content.picture.problem:
        return None
    texts = {
        ".st-key-key_numbers .svm-numbers": words.numbers_html(content.numbers),
        ".st-key-summary .svm-sentence": escape(content.sentence),
    }
    return {"figures": {_KEY: content.picture.drawing}, "texts": texts}


def _content(scene: Scene, height: str) -> _Content:
    points, model = scene.points, scene.model
    if session.settings().view.line and points.has_both_classes:
        own = OwnLine(scene)
        return _Content(own, own.picture(_KEY, height), own.numbers(), own.describe())
    picture = _fitted_picture(scene, height)
    if model is None:
        return _Content(None, picture, [], "")
    return _Content(
        None, picture, summary.key_numbers(points, model), summary.describe(points, model)
    )


def table_of_points(scene: Scene) -> None:
    folded = st.expander("Points as a table", key="point_table", on_change="rerun")
    if folded.open:
        with folded:
            point_table(scene.points)


def _fitted_picture(scene: Scene, height: str) -> Picture:
    points, model = scene.points, scene.model

    def slack(grid: Grid) -> list[Trace]:
        return [slack_trace(points, model, grid)] if model and session.settings().view.slack else []

    return boundary_picture(
        _KEY,
        scene,
        under=slack,
        ghosts=editor.pinned_traces(cover(_KEY, points)),
        height=height,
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
