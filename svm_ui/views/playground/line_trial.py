"""Judges one's own line as the SVM's is judged: by its mistakes, new points and its band."""

import numpy as np

from svm_core.analysis.grid import Box
from svm_core.analysis.own_line import Line
from svm_core.arrays import Mask
from svm_ui import compute
from svm_ui.compute.scene import Points, Scene
from svm_ui.compute.trials import Tested
from svm_ui.figures import theme
from svm_ui.figures.digits import percent, short
from svm_ui.figures.plane import faint_traces, wrong_trace
from svm_ui.figures.theme import Trace
from svm_ui.figures.traces import handles, line, segments
from svm_ui.lessons.catalogue import shows
from svm_ui.parts import Number
from svm_ui.settings import Settings
from svm_ui.views.playground.line_geometry import OwnLine
from svm_ui.views.playground.line_traces import level


def new_points(settings: Settings, best: Scene) -> Tested | None:
    """Returns the test, once its points are shown. Held-out rows would not be new to the user."""
    tested = compute.tested(settings, best) if settings.view.test_points else None
    return tested if tested and tested.is_fresh else None


def trial_numbers(own: Line, points: Points, tested: Tested | None) -> dict[str, Number]:
    wrong = int(np.sum(own.margins <= 0))
    numbers = {
        "errors": ("Known points wrong", f"{wrong:,} of {len(points):,}", ""),
        "band": ("Band width", "none" if wrong else short(2 * own.geometric_margin), ""),
    }
    if tested:
        missed = _is_wrong(own, points, tested.points)
        remark = f"{missed.sum():,} of {len(missed):,} new points"
        numbers["test"] = "Test error", percent(float(missed.mean())), remark
    return numbers


def plain_traces(
    settings: Settings, own: OwnLine, points: Points, area: Box, tested: Tested | None
) -> list[Trace]:
    """Draws the line with its mistakes and, if the step is about that, its empty band."""
    wrong, least = points.X[own.line.margins <= 0], own.line.functional_margin
    traces = [line("own line", level(points, own.line, area, 0), theme.ACCENT, 3, name="your line")]
    if shows(settings)("band") and least > 0:
        edges = np.array([level(points, own.line, area, f) for f in (-least, least)])
        traces.append(
            line("own margin", segments(edges[:, 0], edges[:, 1]), theme.ACCENT, 1.8, "dash")
        )
    if tested:
        traces += faint_traces(tested.points, is_fresh=True)
        wrong = np.vstack([wrong, tested.points.X[_is_wrong(own.line, points, tested.points)]])
    return [*traces, wrong_trace(wrong, "wrong", 13), handles(own.handles)]


def _is_wrong(own: Line, points: Points, test: Points) -> Mask:
    return test.signs * (points.scaler.to_fitted(test.X) @ own.theta + own.theta_0) <= 0
