"""Ordinary charts, alone or beside the plane."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from svm_core.analysis.rounding import zeroed
from svm_core.arrays import Floats, Indices
from svm_ui.compute.scene import Points
from svm_ui.figures import theme
from svm_ui.figures.plane import plane_axes
from svm_ui.figures.theme import Figure, Trace

Axis = dict[str, Any]

_SHADES = [[0, f"rgba{(*theme.ACCENT_TINT, 0.03)}"], [1, f"rgba{(*theme.ACCENT_TINT, 0.75)}"]]


def chart(revision: str, traces: list[Trace], across: Axis, up: Axis, **more: Any) -> Figure:
    layout = theme.layout(revision, xaxis=across, yaxis=up, dragmode="pan", **more)
    return {"data": traces, "layout": layout}


def heat(role: str, values: Floats | Indices) -> Trace:
    look = {"colorscale": _SHADES, "showscale": False, "xgap": 2, "ygap": 2, "hoverinfo": "skip"}
    return {"type": "heatmap", "meta": role, "z": values, **look}


def cell_axis(title: str, labels: list[str], **more: Any) -> Axis:
    ticks = {"tickvals": list(range(len(labels))), "ticktext": labels}
    return theme.axis(
        title, showgrid=False, fixedrange=True, range=[-0.5, len(labels) - 0.5], **ticks, **more
    )


def round_reach(*values: float) -> float:
    """Rounds up to the next of 1, 2, 5, 10, …, so an axis stays still through small changes."""
    largest = max(*values, 1e-300)
    decade = 10 ** np.floor(np.log10(largest))
    return float(next(step * decade for step in (1, 2, 5, 10) if step * decade >= largest * 0.999))


def on_panel(number: int, trace: Trace) -> Trace:
    """Panels count from 2; 1 is the plane."""
    return trace | {"xaxis": f"x{number}", "yaxis": f"y{number}"}


def plane_with_panels(
    points: Points, traces: list[Trace], panels: Sequence[tuple[Axis, Axis]], columns: int
) -> Figure:
    """Draws the plane on the left, and on the right a grid of charts, each with its two axes.

    The layout's `meta` holds the axes' domains for a phone, which has the charts beneath the plane.
    """
    first, second = plane_axes(points)
    fixed: Axis = {"constrain": "domain", "fixedrange": True, "automargin": False}
    split = 0.52 - 0.06 * columns
    figure = chart(points.origin, traces, first | fixed | {"domain": [0, split]}, second | fixed)
    width, rows = (1 - split) / columns, -(-len(panels) // columns)
    for index, (across, up) in enumerate(panels):
        row, column = divmod(index, columns)
        name, left, top = index + 2, split + column * width, 1 - row / rows
        is_shared = row < rows - 1 and across is panels[-1][0]
        untitled = {"title": {"text": ""}, "showticklabels": False} if is_shared else {}
        beneath = (0.04 if is_shared else 0.12) * (row < rows - 1)
        spans = [left + 0.045 + 0.06 / columns, left + width], [top - 1 / rows + beneath, top]
        figure["layout"][f"xaxis{name}"] = (
            across | untitled | fixed | {"anchor": f"y{name}", "domain": spans[0]}
        )
        figure["layout"][f"yaxis{name}"] = up | fixed | {"anchor": f"x{name}", "domain": spans[1]}
    figure["layout"]["meta"] = {"stacked": _stacked(len(panels))}
    return figure


def _stacked(count: int) -> dict[str, list[float]]:
    """Gives the axis domains that put the plane on top and the charts below it, two in each row."""
    rows = -(-count // 2)
    height = 1 / (rows + 1.6)
    domains = {"xaxis": [0, 1.0], "yaxis": [rows * height + 0.02, 1]}
    for index in range(count):
        row, column = divmod(index, 2)
        bottom = (rows - 1 - row) * height
        domains[f"xaxis{index + 2}"] = [0.59 * column, 0.59 * column + 0.41]
        domains[f"yaxis{index + 2}"] = [bottom, bottom + height - (0.04 if row else 0.11)]
    return domains


def waterfall(
    revision: str,
    names: Sequence[str],
    terms: Floats,
    colours: Sequence[str],
    total: str,
    title: str,
) -> Figure:
    """Draws the terms end to end from the top, and their sum at the bottom."""
    ends = np.cumsum(terms)
    bars = {
        "type": "bar",
        "meta": "terms",
        "orientation": "h",
        "y": np.arange(len(terms) + 1),
        "width": 0.8,
        "x": np.append(terms, ends[-1]),
        "base": np.append(ends - terms, 0),
        "marker": {"color": [*colours, theme.INK]},
        "customdata": zeroed(np.append(terms, ends[-1])),
        "hovertemplate": "%{customdata:.4~g}<extra></extra>",
    }
    least = 0.15 * np.abs(ends).max()
    back, forth = round_reach(least, -ends.min()), round_reach(least, ends.max())
    across = theme.axis(
        title, zeroline=True, zerolinecolor=theme.MUTED, range=[-1.05 * back, 1.05 * forth]
    )
    ticks = {"tickvals": list(range(len(terms) + 1)), "ticktext": [*names, total]}
    up = theme.axis("", range=[len(terms) + 0.5, -0.5], showgrid=False, **ticks)
    return chart(revision, [bars], across, up)
