"""What figures that play have in common."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from svm_core.analysis.grid import Grid, places
from svm_core.arrays import Floats
from svm_ui.compute.scene import Points, Scene
from svm_ui.figures.markers import Markers
from svm_ui.figures.plane import level_lines, origin_traces
from svm_ui.figures.theme import MUTED, Figure, Trace

_LATTICE = (90, 70)
LAST_BOUNDARY = {
    "meta": "before",
    "name": "last boundary",
    "line": {"color": MUTED, "width": 1.5, "dash": "dot"},
}


@dataclass(frozen=True)
class Film:
    figure: Figure
    frames: list[dict[str, Any]]


def bare_points(scene: Scene) -> list[Trace]:
    return [*origin_traces(scene), *Markers(replace(scene, model=None), scene.points.X).classes()]


def fitted_lattice(points: Points) -> Floats:
    """Returns the places at which `curves` needs the value of f."""
    return points.scaler.to_fitted(places(*points.frame.lattice(*_LATTICE)))


def curves(points: Points, f: Floats | None) -> list[Trace]:
    """Draws both margins and the boundary.

    None stands for a constant f, which has no such curves.
    """
    xs, ys = points.frame.lattice(*_LATTICE)
    shape = len(ys), len(xs)
    return level_lines(points, Grid(xs, ys, np.full(shape, 2.0) if f is None else f.reshape(shape)))
