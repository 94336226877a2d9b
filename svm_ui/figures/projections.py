"""A scored model's rows, projected into a plane."""

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from svm_core.analysis.grid import Box, Grid
from svm_core.arrays import Indices
from svm_ui.compute.scene import Points
from svm_ui.figures import theme
from svm_ui.figures.class_colours import class_colours
from svm_ui.figures.plane import plane_figure
from svm_ui.figures.regions import scored_traces
from svm_ui.figures.theme import Figure, Trace
from svm_ui.figures.traces import line

if TYPE_CHECKING:
    from svm_core.evaluation.projections import Pair
    from svm_core.evaluation.scoring import Evaluation

_SHADING = 480, 6  # columns and rows


def direction_figure(result: "Evaluation", pair: "Pair", plane: Points, box: Box) -> Figure:
    """f is across. Among many classes a side decides nothing by itself, so it is not shaded."""
    model, is_alone = result.models[pair], len(result.models) == 1
    plane = replace(plane, class_names=result.names_of(pair))
    colours = class_colours(plane.class_names)
    threshold = result.threshold if is_alone else 0.0

    def upright(role: str, level: float, colour: str, width: float, dash: str) -> Trace:
        return line(role, np.array([[level, box.bottom], [level, box.top]]), colour, width, dash)

    named = {"name": "threshold"} if threshold else {}
    lines = [
        upright("margin", -1, colours[0].solid, 1.8, "dash"),
        upright("margin", 1, colours[1].solid, 1.8, "dash"),
        upright("boundary", threshold, theme.INK, 2.5, "solid") | named,
    ]
    points = scored_traces(result, plane, _support_rows(result, pair), only=pair)
    grid = Grid.of(lambda places: places[:, 0] - threshold, *box.lattice(*_SHADING))
    traces = [*lines, *points] if model.norm else points
    return plane_figure(plane, traces, grid if is_alone else None)


def components_figure(result: "Evaluation", plane: Points) -> Figure:
    """Among many classes, so many rows support some pair that rings would hide the picture."""
    first, *others = result.models
    return plane_figure(
        plane, scored_traces(result, plane, None if others else _support_rows(result, first))
    )


def _support_rows(result: "Evaluation", pair: "Pair") -> Indices:
    return result.rows_of(pair)[result.models[pair].support]
