"""A scored model's rows, projected into a plane."""

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from svm_core.analysis.grid import Box, Grid
from svm_core.analysis.regions import Region
from svm_core.arrays import Indices
from svm_ui.compute.scene import Points
from svm_ui.figures import theme
from svm_ui.figures.plane import plane_figure
from svm_ui.figures.theme import Figure, Trace
from svm_ui.figures.traces import line
from svm_ui.views.evaluate.region_figures import looks_of, regions_figure, scored_traces

if TYPE_CHECKING:
    from svm_core.evaluation.projections import Pair
    from svm_core.evaluation.scoring import Evaluation

_SHADING = 480, 6  # columns and rows
_LONGEST_NAME = 10


def direction_figure(result: "Evaluation", pair: "Pair", plane: Points, box: Box) -> Figure:
    """Draws f on the horizontal axis.

    With many classes a side decides nothing by itself, so it is not shaded.
    """
    model, is_alone = result.models[pair], len(result.models) == 1
    plane = replace(plane, class_names=result.names_of(pair))
    colours = [looks_of(result)[each].colour for each in pair]
    threshold = result.threshold if is_alone else 0.0

    def upright(role: str, level: float, colour: str, width: float, dash: str) -> Trace:
        return line(role, np.array([[level, box.bottom], [level, box.top]]), colour, width, dash)

    named = {"name": "threshold"} if threshold else {}
    lines = [
        upright("margin", -1, colours[0].solid, 1.8, "dash"),
        upright("margin", 1, colours[1].solid, 1.8, "dash"),
        upright("boundary", threshold, theme.INK, 2.5, "solid") | named,
    ]
    called = None if is_alone else np.where(plane.X[:, 0] > 0, pair[1], pair[0])
    points = scored_traces(result, plane, _support_rows(result, pair), pair, called)
    grid = Grid.of(lambda places: places[:, 0] - threshold, *box.lattice(*_SHADING))
    traces = [*lines, *points] if model.norm else points
    return plane_figure(plane, traces, grid if is_alone else None)


def components_figure(result: "Evaluation", plane: Points, grids: dict[int, Region]) -> Figure:
    """Draws the points on two principal components.

    `grids` has the scores over the plane, if the model sees nothing else.
    """
    first, *others = result.models
    # Among many classes, so many rows support some pair that rings would hide the picture.
    support = None if others else _support_rows(result, first)
    if grids:
        figure = regions_figure(result, plane, grids, support)
    else:
        figure = plane_figure(plane, scored_traces(result, plane, support))
    if len(result.study.class_names) > len(theme.CLASS_SYMBOLS):
        figure["layout"]["annotations"] = _names_on_classes(result, plane)
    return figure


def _names_on_classes(result: "Evaluation", plane: Points) -> list[dict[str, object]]:
    """Puts each class's name at its median, as so many colours are hard to match with a legend."""
    names, y = result.study.class_names, result.study.y[plane.ids - 1]
    labels, colours = (
        theme.as_texts(names, _LONGEST_NAME),
        [look.colour for look in looks_of(result)],
    )
    return [
        {
            **dict(zip("xy", np.median(plane.X[y == each], axis=0).tolist(), strict=True)),
            "text": f"<b>{labels[each]}</b>",
            "showarrow": False,
            "bgcolor": theme.PAPER,
            "bordercolor": colours[each].solid,
            "borderwidth": 2,
            "opacity": 0.9,
        }
        for each in np.unique(y)
    ]


def _support_rows(result: "Evaluation", pair: "Pair") -> Indices:
    return result.rows_of(pair)[result.models[pair].support]
