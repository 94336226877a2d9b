"""The cost of an explicit polynomial map, against the kernel's."""

from collections.abc import Callable
from functools import partial

import numpy as np

from svm_core.analysis.trick import kernel_cost
from svm_core.kernels import Kernel, Polynomial
from svm_ui.figures import theme
from svm_ui.figures.theme import Figure, Trace
from svm_ui.figures.traces import line

MOST_FEATURES = 1000
_FEATURES = np.unique(np.geomspace(1, MOST_FEATURES, 80).round().astype(int)).tolist()


def cost_figure(kernel: Kernel) -> Figure:
    """Draws this polynomial kernel's costs, among those of a few plain powers of x·z."""
    degree = kernel.total_degree
    others = [Polynomial(each) for each in (2, 3, 5) if each != degree]
    traces = [
        *(_curve("explicit", each.dimension, theme.MUTED, 1.2) for each in others),
        _curve("explicit", kernel.dimension, theme.ALERT, 3) | {"name": "by way of φ"},
        _curve("kernel", partial(kernel_cost, degree=degree), theme.ACCENT, 3)
        | {"name": "by the kernel"},
    ]
    ends = [
        (each.dimension(MOST_FEATURES) or 1, f"φ, degree {each.total_degree}")
        for each in (*others, kernel)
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
        str(kernel),
        xaxis=theme.axis("Features", type="log", range=[0, np.log10(MOST_FEATURES)], dtick=1),
        yaxis=theme.axis("Multiplications for one pair of points", type="log"),
        annotations=labels,
        margin={"l": 52, "r": 100, "t": 4, "b": 42},
    )
    return {"data": traces, "layout": layout}


def _curve(role: str, cost: Callable[[int], int | None], colour: str, width: float) -> Trace:
    places = np.array([(n, cost(n)) for n in _FEATURES], dtype=float)
    hover = "%{x} features: %{y:,.6~g}<extra></extra>"
    return line(role, places, colour, width, hoverinfo="all", hovertemplate=hover)
