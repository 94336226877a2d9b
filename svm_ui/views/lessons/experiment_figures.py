"""Pictures that only lessons use."""

import numpy as np

from svm_core.analysis.cover import separable_share
from svm_core.arrays import Floats
from svm_ui.figures import theme
from svm_ui.figures.charts import chart
from svm_ui.figures.theme import Figure
from svm_ui.figures.traces import line, scatter


def cover_figure(found: Floats, trials: int) -> Figure:
    n = len(found) + 1
    dimensions = np.arange(1, n)
    formula = np.array([separable_share(n, int(d)) for d in dimensions])
    errors = {"array": 2 * np.sqrt(formula * (1 - formula) / trials), "color": theme.MUTED}
    dots = {"color": theme.ACCENT, "size": 12}
    traces = [
        line(
            "formula",
            np.column_stack([dimensions, formula]),
            theme.INK,
            2,
            name="Cover's formula",
            error_y=errors,
        ),
        scatter("experiment", np.column_stack([dimensions, found]), marker=dots, name="experiment"),
    ]
    up = theme.axis("labellings that are separable", tickformat=".0%", range=[-0.03, 1.03])
    return chart(str(n), traces, theme.axis("dimensions", dtick=1), up)


def gamma_figure(gammas: Floats, training: Floats, held: Floats, present: float | None) -> Figure:
    traces = [
        line(name, np.column_stack([gammas, errors]), colour, 2.5, name=f"{name} error")
        for name, errors, colour in (
            ("training", training, theme.MUTED),
            ("held-out", held, theme.ALERT),
        )
    ]
    if present:
        top = np.nanmax([0.1, *training, *held])
        traces.append(
            line("cursor", np.array([[present, 0], [present, top]]), theme.ACCENT, 2, "dot")
        )
    up = theme.axis("error", tickformat=".0%", rangemode="tozero")
    return chart("gamma", traces, theme.axis("γ", type="log", dtick=1), up)
