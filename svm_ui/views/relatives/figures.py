"""Pictures of the SVM's rivals, of regression and of one class."""

from collections.abc import Callable
from typing import Any

import numpy as np

from svm_core import OneClassModel, RegressionModel
from svm_core.analysis.grid import Box, Grid
from svm_core.analysis.rivals import LOSSES
from svm_core.analysis.rounding import zeroed
from svm_core.arrays import Floats, Indices
from svm_core.model import Model
from svm_ui.compute.scene import Points, Scene
from svm_ui.figures import theme
from svm_ui.figures.charts import chart, round_reach
from svm_ui.figures.markers import WEBGL_FROM, Markers, thinned
from svm_ui.figures.plane import plane_figure
from svm_ui.figures.shading import palette_image
from svm_ui.figures.theme import Figure, Trace
from svm_ui.figures.traces import line, segments, selection_ring

_LOOKS = {
    "hinge": (theme.INK, 2.5, "solid"),
    "logistic": (theme.ACCENT, 3, "solid"),
    "perceptron": (theme.NEUTRAL, 3, "dashdot"),
    "0–1": (theme.MUTED, 2, "dot"),
}
_CURVE_PLACES = 500
_SHADES = 32


def in_look_of(loss: str, role: str, places: Floats, name: str) -> Trace:
    """Draws a line in the style of this loss, so that a loss and the boundary that it leads to look
    the same.
    """
    return line(role, places, *_LOOKS[loss], name=name)


def losses_figure(scene: Scene, model: Model, rows: Indices, selected: Indices) -> Figure:
    left, right = -round_reach(2, -model.margins.min()), round_reach(5, model.margins.max())
    corners = [-1e-9, 0, 1]
    margins = np.union1d(np.linspace(left, right, 60), [*np.linspace(-2, 5, 57), *corners])
    places = np.column_stack([zeroed(model.margins), zeroed(model.slack)])
    dots = Markers(scene, places[rows], rows).classes()
    for trace in dots:
        trace.pop("name", None)
    curves = [
        in_look_of(name, "loss", np.column_stack([margins, loss(margins)]), name)
        for name, loss in LOSSES.items()
    ]
    across = theme.axis("y·f", range=[1.05 * left, 1.05 * right])
    up = theme.axis("loss", range=np.array([-0.05, 1.05]) * (1 - left))
    return chart(
        scene.points.origin, [*curves, *dots, selection_ring(places[selected])], across, up
    )


def regression_traces(
    scene: Scene, model: RegressionModel, box: Box, predict: Callable[[Floats], Floats]
) -> list[Trace]:
    """Draws the tube, the slack, the points and the curve.

    `predict` takes the fitted x as a column.
    """
    markers = Markers(scene, scene.points.X)
    *under, curve = _tube_traces(scene.points, model, box, predict)
    return [*under, *markers.rings(np.abs(model.beta), model.roles), markers.unlabelled(), curve]


def region_figure(scene: Scene, model: OneClassModel, grid: Grid) -> Figure:
    markers = Markers(scene, scene.points.X)
    traces = [
        line("boundary", grid.level_curve(0), theme.INK, 2.5),
        markers.crosses(model.outliers, "outlier"),
        *markers.rings(model.alpha, model.roles),
        markers.unlabelled(),
    ]
    figure = plane_figure(scene.points, traces)
    figure["layout"]["images"] = [_region_shading(model, grid)] if np.ptp(grid.values) else []
    return figure


def _tube_traces(
    points: Points, model: RegressionModel, box: Box, predict: Callable[[Floats], Floats]
) -> list[Trace]:
    """Draws the tube, the slack of each point outside it, and last the curve."""
    xs = np.linspace(box.left, box.right, _CURVE_PLACES)
    (x_mean, y_mean), (x_scale, y_scale) = points.scaler.mean, points.scaler.scale
    ys = y_mean + y_scale * predict((xs[:, None] - x_mean) / x_scale)
    half = y_scale * model.epsilon
    # Far beyond the axes, Plotly no longer draws a line where it belongs.
    far = 20 * box.height
    curve, upper, lower = (
        np.column_stack([xs, np.clip(ys + shift, box.bottom - far, box.top + far)])
        for shift in (0, half, -half)
    )
    rows: Indices = np.flatnonzero(model.slack > 0)
    name = "slack"
    if len(points) >= WEBGL_FROM:
        rows, name = thinned(rows, points.signs, name)
    back = np.outer(y_scale * (np.sign(model.beta) * model.slack)[rows], [0, 1])
    width = 2 if len(points) < 150 else 0.7
    fill = {"fill": "toself", "fillcolor": f"rgba{(*theme.ACCENT_TINT, 0.16)}"}
    return [
        line("tube", np.vstack([upper, lower[::-1]]), theme.ACCENT, 1.2, name="ε-tube", **fill),
        line(
            "slack", segments(points.X[rows], points.X[rows] - back), theme.ALERT, width, name=name
        ),
        line("curve", curve, theme.INK, 2.5),
    ]


def _region_shading(model: OneClassModel, grid: Grid) -> dict[str, Any]:
    """Shades the region more deeply toward its centre, and leaves the outside clear."""
    depth = grid.values / (np.abs(model.offset) or 1)
    shades = np.where(depth < 0, 0, np.rint(_SHADES * (0.45 + 0.55 * np.tanh(3 * depth))))
    palette = [(*theme.ACCENT_TINT, round(80 * k / _SHADES)) for k in range(_SHADES + 1)]
    return palette_image(grid, shades.astype(int), palette)
