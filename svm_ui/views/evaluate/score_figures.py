"""Pictures of how well a model does."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_ui.figures import theme
from svm_ui.figures.charts import cell_axis, chart, heat, round_reach
from svm_ui.figures.class_colours import Look
from svm_ui.figures.theme import Figure, Trace
from svm_ui.figures.traces import line, scatter

if TYPE_CHECKING:
    from svm_core.evaluation.scoring import Curve

_BINS, _MOST_RANKED, _MOST_IN_LEGEND = 40, 20, 3


def confusion_figure(counts: Indices, names: Sequence[str]) -> Figure:
    labels = theme.as_texts(names, 14)
    # Left to itself, Plotly shrinks the counts of many classes until they cannot be read.
    font = {"color": theme.INK, **({"size": 12} if len(names) <= 12 else {})}
    cells = heat("confusion", counts) | {"texttemplate": "%{z}", "textfont": font}
    return chart(
        str(names),
        [cells],
        cell_axis("predicted", labels),
        cell_axis("true", labels, autorange="reversed"),
    )


def roc_figure(curves: Sequence["Curve"], names: Sequence[str], looks: Sequence[Look]) -> Figure:
    """Draws the ROC curves. With many classes, each area is in its curve's tooltip, since a legend
    would crowd the curves.
    """
    traces = [line("chance", np.array([[0, 0], [1, 1]]), theme.MUTED, 1, "dot")]
    labels, colours = theme.as_texts(names, 14), [look.colour for look in looks]
    for curve in curves:
        label = f"{labels[curve.position]}: AUC {curve.area:.3f}"
        places = np.column_stack([curve.false_positives, curve.true_positives])
        named = {"name": label} if len(curves) <= _MOST_IN_LEGEND else {}
        trace = line("roc", places, colours[curve.position].solid, 2.5, **named)
        traces.append(trace | {"hovertext": label, "hoverinfo": "text"})
    across, up = (
        theme.axis(f"{kind} positive rate", range=[-0.02, 1.02]) for kind in ("false", "true")
    )
    return chart("roc", traces, across, up)


def precision_figure(
    recall: Floats, precision: Floats, now: tuple[float, float], share: float
) -> Figure:
    """Draws precision against recall in steps, since a slope between two thresholds would show
    values that neither gives.
    """
    steps = np.column_stack([np.repeat(recall, 2)[1:-1], np.repeat(precision[1:], 2)])
    spot = {"color": theme.ALERT, "size": 13}
    traces = [
        line("chance", np.array([[0, share], [1, share]]), theme.MUTED, 1, "dot", name="guessing"),
        line("precision", steps, theme.ACCENT, 2.5),
        scatter("present", np.array([now[::-1]]), marker=spot, name="this threshold"),
    ]
    return chart("precision", traces, _share("recall"), _share("precision"))


def reliability_figure(said: Floats, seen: Floats) -> Figure:
    dots = {"mode": "lines+markers", "marker": {"color": theme.ACCENT, "size": 9}}
    top = min(1.0, round_reach(said.max(), seen.max(), 0.1))
    traces = [
        line("ideal", np.array([[0, 0], [top, top]]), theme.MUTED, 1, "dot", name="perfect"),
        line("reliability", np.column_stack([said, seen]), theme.ACCENT, 2) | dots,
    ]
    return chart(
        str(top), traces, _share("probability given", top), _share("share that came true", top)
    )


def ranking_figure(ranked: Sequence[tuple[str, float]]) -> Figure:
    names, sizes = zip(*ranked[:_MOST_RANKED], strict=True)
    bars: Trace = {
        "type": "bar",
        "meta": "ranking",
        "orientation": "h",
        "x": sizes,
        "y": list(range(len(sizes))),
    }
    bars |= {
        "width": 0.7,
        "marker": {"color": theme.ACCENT},
        "hovertemplate": "%{x:.3~g}<extra></extra>",
    }
    up = cell_axis("", theme.as_texts(names, 24), autorange="reversed")
    return chart(str(names), [bars], theme.axis("standard deviation of f"), up)


def _share(title: str, top: float = 1.0) -> dict[str, Any]:
    return theme.axis(title, range=[-0.03 * top, 1.03 * top], tickformat=".0%")


def margins_figure(training: Floats, held: Floats) -> Figure:
    """Draws histograms of y·f. Bin edges fall on 0 and 1, so that no bar mixes right and wrong
    predictions.
    """
    reach = np.ptp(np.concatenate([training, held, [0, 1]]))
    width = 1 / max(1, round(_BINS / reach))
    width = width if reach <= 2 * _BINS else float(np.ceil(reach / _BINS))
    traces: list[Trace] = []
    for values, name, colour in (
        (training, "training", theme.MUTED),
        (held, "held out", theme.ACCENT),
    ):
        if not len(values):
            continue
        bins, counts = np.unique(np.floor(values / width + 1e-7), return_counts=True)
        bars = {"type": "bar", "meta": "margins", "name": name, "width": width, "opacity": 0.65}
        traces.append(
            bars
            | {"x": (bins + 0.5) * width, "y": counts / len(values), "marker": {"color": colour}}
        )
    top = 1.05 * max(trace["y"].max() for trace in traces)
    traces += [
        line(role, np.array([[level, 0], [level, top]]), theme.INK, 1.5, dash)
        for role, level, dash in (("boundary", 0, "solid"), ("margin", 1, "dash"))
    ]
    across, up = theme.axis("y·f (below 0 is wrong)"), theme.axis("share", tickformat=".0%")
    return chart(str(reach), traces, across, up, barmode="overlay")
