"""Draws each pair of a figure's axes, with its traces, its grid and its ticks."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from svm_core.arrays import Floats
from svm_ui.figures import theme
from svm_ui.figures.drawing import marks
from svm_ui.figures.drawing.axes import Axis
from svm_ui.figures.drawing.scene import as_seen
from svm_ui.figures.theme import Figure, Trace


@dataclass(frozen=True)
class Panel:
    x: Axis
    y: Axis
    traces: list[Trace]
    images: list[dict[str, Any]]

    @property
    def shape(self) -> float | None:
        """Returns the width of the axes' ranges over their height, if their scales are tied."""
        if not self.y.layout.get("scaleanchor"):
            return None
        return float(self.x.span / (self.y.span * self.y.layout.get("scaleratio", 1)))

    def area(self, name: str, reach: float = 1) -> str:
        """`name` is unique in the document. The grid covers `reach` times the ranges."""
        return "".join(self._layers(name, reach))

    def labels_across(self, reach: float = 1) -> str:
        ticks = (
            f'<text x="{at:.1%}" y="1.2em">{words}</text>'
            for at, words in self.x.ticks(reach)
            if words
        )
        return f'<g text-anchor="middle" style="fill:{theme.MUTED}">{"".join(ticks)}</g>'

    def labels_up(self, reach: float = 1) -> str:
        ticks = (
            f'<text x="-2" y="{1 - at:.1%}" dy=".35em">{words}</text>'
            for at, words in self.y.ticks(reach)
            if words
        )
        return f'<g text-anchor="end" style="fill:{theme.MUTED}">{"".join(ticks)}</g>'

    def _layers(self, name: str, reach: float) -> Iterator[str]:
        x, y, ends = self.x, self.y, np.array([0.5 - reach / 2, 0.5 + reach / 2, np.nan])
        for each in self.images:
            across, up = (
                [each["x"], each["x"] + each["sizex"]],
                [each["y"], each["y"] - each["sizey"]],
            )
            yield marks.image(each["source"], x.shares(across), 1 - y.shares(up))
        for axis in (each for each in (x, y) if each.layout.get("showgrid", True)):
            places = np.repeat([at for at, _ in axis.ticks(reach)], 3)
            along = np.resize(ends, len(places))
            first, second = (places, along) if axis is x else (along, 1 - places)
            yield marks.stretched(marks.path(first, second, f"stroke:{theme.GRID}"))
        for number, trace in enumerate(self.traces):
            if trace.get("type") == "heatmap":
                yield from marks.cells(trace, x, y)
            elif trace.get("type") == "bar":
                yield marks.bars(trace, x, y)
            else:
                yield from marks.scatter(
                    trace, x.shares(trace["x"]), 1 - y.shares(trace["y"]), f"{name}{number}-"
                )


def flat(figure: Figure) -> Figure:
    return as_seen(figure) if "scene" in figure["layout"] else figure


def panels_of(figure: Figure) -> Iterator[Panel]:
    layout = figure["layout"]
    for suffix in [name.removeprefix("yaxis") for name in layout if name.startswith("yaxis")]:
        traces = [each for each in figure["data"] if each.get("yaxis", "y") == f"y{suffix}"]
        across = traces[0].get("xaxis", "x")[1:] if traces else suffix
        x, y = (
            Axis.of(layout.get(f"{name}axis{own}", {}), [_extent(each, name) for each in traces])
            for name, own in (("x", across), ("y", suffix))
        )
        yield Panel(x, y, traces, [] if suffix else layout.get("images", []))


def _extent(trace: Trace, name: str) -> Floats:
    if trace.get("type") == "heatmap":
        return np.array([-0.5, np.shape(trace["z"])[name == "x"] - 0.5])
    values = np.array(trace[name], dtype=float)
    return np.append(values, 0) if trace.get("type") == "bar" else values
