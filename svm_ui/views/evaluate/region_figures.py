"""A scored model over the plane of two features, for any number of classes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from svm_core.analysis.grid import Grid
from svm_core.analysis.regions import Region
from svm_core.arrays import Floats, Indices, Mask
from svm_core.dataset import stratified_sample
from svm_ui.compute.scene import Points
from svm_ui.figures import theme
from svm_ui.figures.class_colours import Look, class_looks
from svm_ui.figures.markers import marker_size
from svm_ui.figures.plane import level_lines, plane_figure
from svm_ui.figures.shading import palette_image
from svm_ui.figures.theme import Figure, Trace
from svm_ui.figures.traces import line, scatter

if TYPE_CHECKING:
    from svm_core.evaluation.scoring import Evaluation

MOST_POINTS = 1400


def regions_figure(
    result: "Evaluation", plane: Points, regions: dict[int, Region], support: Indices | None = None
) -> Figure:
    """Draws the classes' regions.

    `regions` has f for two classes, and otherwise each class's score by its position.
    """
    first, *others = (each.scores for each in regions.values())
    names = result.study.class_names
    if not others:
        plane = replace(plane, class_names=(names[0], names[1]))
        first = Grid(first.xs, first.ys, first.values - result.threshold)
        is_flat = not any(model.norm for model in result.models.values())
        return plane_figure(
            plane,
            ([] if is_flat else level_lines(plane, first)[-1 if result.threshold else 0 :])
            + scored_traces(result, plane, support),
            first,
        )
    return many_classes_figure(plane, looks_of(result), regions, scored_traces(result, plane))


def many_classes_figure(
    plane: Points, looks: Sequence[Look], regions: dict[int, Region], points: list[Trace]
) -> Figure:
    first = next(iter(regions.values())).scores
    scores = np.array([each.scores.values for each in regions.values()])
    borders = [line("boundary", each.border, theme.INK, 1.5) for each in regions.values()]
    figure = plane_figure(plane, [*borders, *points])
    palette = [(*looks[position].colour.tint, 55) for position in regions]
    figure["layout"]["images"] = [palette_image(first, scores.argmax(axis=0), palette)]
    return figure


def class_traces(plane: Points, y: Indices, names: list[str], is_support: Mask) -> list[Trace]:
    size = marker_size(len(y))
    return [
        _rings(plane.X[is_support], 1.7 * size),
        *(
            scatter(
                "points",
                plane.X[y == i],
                marker=_marker(class_looks(names)[i]) | {"size": size},
                name=name,
            )
            for i, name in enumerate(theme.as_texts(names, 30))
        ),
    ]


def _rings(places: Floats, size: float) -> Trace:
    ring = {"symbol": "circle-open", "color": theme.MUTED, "size": size}
    return scatter("support", places, marker=ring, name="support vector")


def looks_of(result: "Evaluation") -> list[Look]:
    """Returns the look of each class, which is the same on every page."""
    study = result.study
    return class_looks(study.class_names, study.leading if len(study.class_names) > 2 else ())


def _marker(look: Look) -> dict[str, object]:
    return {"color": look.colour.solid, "symbol": look.symbol}


def drawn(result: "Evaluation", plane: Points) -> Mask:
    """Tells which of the plane's points are drawn.

    A point's id is its position in the study, counted from 1.
    """
    kinds = (2 * result.study.y + result.study.is_held)[plane.ids - 1]
    is_drawn = np.zeros(len(kinds), dtype=bool)
    is_drawn[stratified_sample(kinds, MOST_POINTS, seed=0)] = True
    return is_drawn


def scored_traces(
    result: "Evaluation",
    plane: Points,
    support: Indices | None = None,
    only: Sequence[int] = (),
    called: Indices | None = None,
) -> list[Trace]:
    """Draws the points by class and part, with crosses on mistakes and rings on the rows in
    `support`.

    `only` has the positions of the classes that are drawn.
    `called` is each point's class by the line that is drawn, where that is one voter of many.
    """
    own, is_shown = plane.ids - 1, drawn(result, plane)
    study, size, traces = result.study.take(own), marker_size(int(is_shown.sum())), []
    if support is not None:
        traces.append(_rings(plane.X[is_shown & np.isin(own, support)], 1.5 * size))
    positions, looks = only or range(len(study.class_names)), looks_of(result)
    names = [study.class_names[position] for position in positions]
    for place, name in enumerate(theme.as_texts(names, 30)):
        for is_held in (False, True):
            rows = is_shown & (study.y == positions[place]) & (study.is_held == is_held)
            marker = _marker(looks[positions[place]]) | {
                "size": size * (1.15 if is_held else 0.75),
                "opacity": 1 if is_held else 0.55,
                "line": {"color": theme.INK, "width": min(1.3, size / 7) if is_held else 0},
            }
            part = "held out" if is_held else "training"
            hover = {
                "hoverinfo": "all",
                "hovertemplate": f"%{{text}}: {name}, {part}<extra></extra>",
            }
            trace = scatter(
                "points",
                plane.X[rows],
                marker=marker,
                customdata=plane.ids[rows, None],
                text=np.where(
                    study.lines[rows], np.char.add("#", study.lines[rows].astype(str)), "by hand"
                ).tolist(),
                **hover,
            )
            traces.append(trace | {"name": name} if is_held else trace)
    is_scored = is_shown & result.scored[own]
    is_mistake = is_scored & (result.predicted[own] != study.y)
    is_crossed = is_mistake if called is None else is_scored & (called != study.y)
    cross = {"symbol": "x-thin", "size": 1.7 * size, "line": {"color": theme.ALERT, "width": 2}}
    name = "wrong" if called is None else "on the wrong side"
    name = f"held out and {name}" if result.is_tested else name
    traces.append(scatter("misclassified", plane.X[is_crossed], marker=cross, name=name))
    if (is_outvoted := is_mistake & ~is_crossed).any():
        box = cross | {"symbol": "square-open", "color": theme.ALERT, "size": 2 * size}
        name = "on its own side, but outvoted"
        traces.append(scatter("outvoted", plane.X[is_outvoted], marker=box, name=name))
    return traces
