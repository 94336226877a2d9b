"""A truncated series closing in on RBF."""

import numpy as np

from svm_core.arrays import Floats
from svm_core.kernels import Kernel
from svm_ui.figures import theme
from svm_ui.figures.theme import Figure
from svm_ui.figures.traces import line, scatter


def profile_figure(series: Kernel, rbf: Kernel, centre: Floats, reach: float) -> Figure:
    """Plots K(centre, x) as x runs along the line through the origin and `centre`."""
    distance = float(np.linalg.norm(centre))
    steps = np.linspace(-reach, reach, 241)
    along = np.outer(steps, centre / distance if distance else np.eye(len(centre))[0])
    exact, partial = (np.column_stack([steps, each(centre, along)[0]]) for each in (rbf, series))
    traces = [
        line("limit", exact, theme.ACCENT, 4, "dot", name="RBF"),
        line("series", partial, theme.INK, 2, name="series"),
    ]
    layout = theme.layout(
        str(reach),
        xaxis=theme.axis("x, on the line through 0 and x₀"),
        yaxis=theme.axis("K(x₀, x)", range=[-0.35, 1.1]),
    )
    return {"data": traces, "layout": layout}


def error_figure(errors: Floats, terms: int) -> Figure:
    places = np.column_stack([np.arange(1, len(errors) + 1), np.maximum(errors, 1e-16)])
    traces = [
        line("errors", places, theme.MUTED, 1.5),
        scatter("present", places[[terms - 1]], marker={"color": theme.INK, "size": 10}),
    ]
    layout = theme.layout(
        str(errors[0]), xaxis=theme.axis("Terms"), yaxis=theme.axis("Largest error", type="log")
    )
    if errors[-1] > 1e-2:  # a log axis over less than two decades gets odd ticks
        layout["yaxis"] = theme.axis("Largest error", range=[0, 1.1])
    return {"data": traces, "layout": layout}
