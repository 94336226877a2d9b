"""Traces for a line placed by hand."""

import numpy as np

from svm_core.analysis.grid import Box
from svm_core.analysis.own_line import Line
from svm_core.arrays import Floats
from svm_ui.compute.scene import Points
from svm_ui.figures import theme
from svm_ui.figures.theme import Trace
from svm_ui.figures.traces import handles, line, segments

_MOST_TIES = 50


def own_line_traces(points: Points, own: Line, grips: Floats, area: Box) -> list[Trace]:
    scaler = points.scaler
    below, whole, above = (level(points, own, area, f) for f in (-1, 0, 1))
    margins = segments(np.array([below[0], above[0]]), np.array([below[1], above[1]]))
    # Of equally near points, the one whose perpendicular is most surely in view.
    tied = points.fitted[own.nearest]
    feet = np.array([own.foot(point) for point in tied[:_MOST_TIES]])
    best = np.hypot.reduce(np.abs(feet - points.fitted.mean(axis=0)), axis=1).argmin()
    drop = np.array([tied[best], feet[best]])
    return [
        line("own line", whole, theme.ACCENT, 3, name="your line"),
        line("own margin", margins, theme.ACCENT, 1.3, "dot", name="its f = ±1"),
        line("perpendicular", scaler.to_user(drop), theme.ALERT, 2.5, name="least margin"),
        handles(grips),
    ]


def level(points: Points, own: Line, area: Box, f: float) -> Floats:
    """Returns two places outside the area. On the line between them, f has the given value."""
    corners = points.scaler.to_fitted(area.corners)
    middle = own.foot(corners.mean(axis=0)) + f * own.step
    if points.is_on_a_line:
        across = points.scaler.to_user(middle[None])[0, 0]
        return np.array([[across, area.bottom], [across, area.top]])
    direction = np.array([own.theta[1], -own.theta[0]]) / own.norm
    along = 3 * np.hypot(*np.ptp(corners, axis=0)) * direction
    return points.scaler.to_user(middle + np.array([-along, along]))
