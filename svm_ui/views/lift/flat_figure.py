"""A feature space of one or two dimensions, drawn as a line or a plane of its own."""

from dataclasses import replace

import numpy as np

from svm_core.analysis.grid import Box, Grid
from svm_core.analysis.lift import Lift
from svm_core.arrays import Floats
from svm_core.kernels import Linear
from svm_core.model import Model
from svm_ui.compute.on_a_line import as_places
from svm_ui.compute.recipe import scaler_for
from svm_ui.compute.scene import Points, Scene
from svm_ui.figures import plane
from svm_ui.figures.theme import Figure, Trace
from svm_ui.views.lift.lifted_line import LiftedLine

_LATTICE = (120, 80)


def lifted_points(scene: Scene, model: Model, lift: Lift) -> Points:
    """Returns the same points, with φ's coordinates as their features."""
    names = tuple(filter(None, lift.axis_names))
    values = lift.place(model.X)[:, : len(names)]
    inputs = scene.points.values
    if (
        scene.say.is_plain
        and (inputs.shape[1], len(names)) == (1, 2)
        and np.allclose(values[:, 0], inputs[:, 0])
    ):
        names = *scene.points.feature_names, "height"
    lifted = replace(
        scene.points,
        X=as_places(values),
        feature_names=names,
        scaler=scaler_for(values, standardise=False),
        origin=f"{scene.points.origin} {scene.kernel}",
        home=None,
    )
    if model.has_offset:
        return lifted
    return replace(lifted, home=replace(lifted, X=np.vstack([lifted.X, lifted.zero])).frame)


def flat_figure(
    scene: Scene, lifted: Points, lift: Lift, box: Box, line: LiftedLine | None
) -> Figure:
    """Draws the lifted points in a plane, shaded over `box`.

    `line` is the input line, if the points lie on one.
    """
    grid = Grid.of(lambda at: at @ lift.normal[:2] + lift.offset, *box.lattice(*_LATTICE))
    levels = plane.level_lines(lifted, grid) if lift.normal.any() else []

    def place(X: Floats) -> Floats:
        return lift.place(X)[:, :2]

    curves = [line.curve(place), *levels, line.marks(place)] if line else levels
    linear = replace(scene, points=lifted, kernel=Linear())
    traces = [*curves, *plane.origin_traces(linear), *plane.point_traces(linear)]
    figure = plane.plane_figure(lifted, traces, grid)

    def flat(X: Floats) -> Floats:
        return _before_rising(X, scene.points.fitted, lifted)

    def start_of(trace: Trace) -> dict[str, Floats] | None:
        if trace["meta"] == "points":
            order = np.argsort(lifted.ids)
            rows = order[np.searchsorted(lifted.ids, trace["customdata"][:, 0], sorter=order)]
            return dict(zip("xy", flat(scene.points.fitted[rows]).T, strict=True))
        if line and trace["meta"] == "sheet":
            return dict(zip("xy", flat(line.along).T, strict=True))
        return None

    return figure | {"flat": [start_of(trace) for trace in figure["data"]]}


def _before_rising(X: Floats, inputs: Floats, lifted: Points) -> Floats:
    """Spreads the inputs over the range of the lifted points, so that under (x, x²) they only move
    up.
    """
    low, high = Box.around(lifted.X).corners
    if lifted.is_on_a_line and inputs.shape[1] == 2:
        low[1], high[1] = 0.8 * lifted.frame.bottom, 0.8 * lifted.frame.top
    reach = np.ptp(inputs, axis=0)
    share = (X - inputs.min(axis=0)) / np.where(reach > 0, reach, 1)
    laid: Floats = low + as_places(share) * (high - low)
    return laid
