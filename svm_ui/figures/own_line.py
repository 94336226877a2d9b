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


def own_line_traces(points: Points, own: Line, ends: Floats, area: Box) -> list[Trace]:
    scaler = points.scaler
    corners = scaler.to_fitted(area.corners)
    along = (
        np.array([own.theta[1], -own.theta[0]]) / own.norm * 3 * np.hypot(*np.ptp(corners, axis=0))
    )
    whole = own.foot(corners.mean(axis=0)) + np.array([-along, along])
    step = own.step
    margins = segments(whole[0] + np.array([-step, step]), whole[1] + np.array([-step, step]))
    # Of equally near points, the one whose perpendicular is most surely in view.
    tied = points.fitted[own.nearest]
    feet = np.array([own.foot(point) for point in tied[:_MOST_TIES]])
    best = np.linalg.norm(feet - points.fitted.mean(axis=0), axis=1).argmin()
    drop = np.array([tied[best], feet[best]])
    return [
        line("own line", scaler.to_user(whole), theme.ACCENT, 3, name="your line"),
        line("own margin", scaler.to_user(margins), theme.ACCENT, 1.3, "dot", name="its f = ±1"),
        line("perpendicular", scaler.to_user(drop), theme.ALERT, 2.5, name="least margin"),
        handles(ends),
    ]
