"""The cost of an explicit polynomial map, against the kernel's."""

from collections.abc import Callable

import numpy as np

from svm_core.analysis.trick import explicit_cost, kernel_cost
from svm_ui.figures import theme
from svm_ui.figures.theme import Figure, Trace
from svm_ui.figures.traces import line

MOST_FEATURES = 1000
_FEATURES = np.unique(np.geomspace(1, MOST_FEATURES, 80).round().astype(int)).tolist()


def cost_figure(degree: int) -> Figure:
    """`degree` stands out among a few others."""
    degrees = sorted({2, 3, 5, degree})
    traces = [
        _curve("explicit", explicit_cost, each, theme.MUTED, 1.2)
        for each in degrees
        if each != degree
    ]
    traces += [
        _curve("explicit", explicit_cost, degree, theme.ALERT, 3) | {"name": "by way of φ"},
        _curve("kernel", kernel_cost, degree, theme.ACCENT, 3) | {"name": "by the kernel"},
    ]
    ends = [
        (explicit_cost(MOST_FEATURES, each), f"φ, degree {each}") for each in degrees if each > 1
    ]
    labels = [
        {
            "x": np.log10(MOST_FEATURES),
            "y": np.log10(float(cost)),
            "text": text,
            "xanchor": "left",
            "xshift": 4,
            "showarrow": False,
        }
        for cost, text in [*ends, (kernel_cost(MOST_FEATURES, degree), "kernel")]
    ]
    layout = theme.layout(
        str(degree),
        xaxis=theme.axis("Features", type="log", range=[0, np.log10(MOST_FEATURES)], dtick=1),
        yaxis=theme.axis("Multiplications for one pair of points", type="log"),
        annotations=labels,
        margin={"l": 52, "r": 100, "t": 4, "b": 42},
    )
    return {"data": traces, "layout": layout}


def _curve(
    role: str, cost: Callable[[int, int], int], degree: int, colour: str, width: float
) -> Trace:
    places = np.array([(n, cost(n, degree)) for n in _FEATURES], dtype=float)
    hover = f"%{{x}} features, degree {degree}: %{{y:,.6~g}}<extra></extra>"
    return line(role, places, colour, width, hoverinfo="all", hovertemplate=hover)
