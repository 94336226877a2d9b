"""Pictures of how well a model does."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_ui.figures import theme
from svm_ui.figures.charts import chart, round_reach
from svm_ui.figures.class_colours import class_colours
from svm_ui.figures.digits import short
from svm_ui.figures.theme import Figure, Trace
from svm_ui.figures.traces import line, scatter
from svm_ui.settings.notation import Notation

if TYPE_CHECKING:
    from svm_core.evaluation.scoring import Curve
    from svm_core.evaluation.tuning import Tuning

_SHADES = [[0, f"rgba{(*theme.ACCENT_TINT, 0.03)}"], [1, f"rgba{(*theme.ACCENT_TINT, 0.75)}"]]
_CELL_OUTLINE = 0.48 * np.array([[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]])
_BINS, _MOST_RANKED = 40, 20


def confusion_figure(counts: Indices, names: Sequence[str]) -> Figure:
    labels = theme.as_texts(names, 14)
    heat = _heat("confusion", counts) | {"texttemplate": "%{z}", "textfont": {"color": theme.INK}}
    return chart(
        str(names),
        [heat],
        _cells("predicted", labels),
        _cells("true", labels, autorange="reversed"),
    )


def roc_figure(curves: Sequence["Curve"], names: Sequence[str]) -> Figure:
    traces = [line("chance", np.array([[0, 0], [1, 1]]), theme.MUTED, 1, "dot")] + [
        line(
            "roc",
            np.column_stack([curve.false_positives, curve.true_positives]),
            class_colours(names)[curve.position].solid,
            2.5,
            name=f"{theme.as_texts(names, 14)[curve.position]}: AUC {curve.area:.3f}",
        )
        for curve in curves
    ]
    across, up = (
        theme.axis(f"{kind} positive rate", range=[-0.02, 1.02]) for kind in ("false", "true")
    )
    return chart("roc", traces, across, up)


def precision_figure(
    recall: Floats, precision: Floats, now: tuple[float, float], share: float
) -> Figure:
    spot = {"color": theme.ALERT, "size": 13}
    traces = [
        line("chance", np.array([[0, share], [1, share]]), theme.MUTED, 1, "dot", name="guessing"),
        line("precision", np.column_stack([recall, precision]), theme.ACCENT, 2.5),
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
    up = _cells("", theme.as_texts(names, 24), autorange="reversed")
    return chart(str(names), [bars], theme.axis("standard deviation of f"), up)


def _share(title: str, top: float = 1.0) -> dict[str, Any]:
    return theme.axis(title, range=[-0.03 * top, 1.03 * top], tickformat=".0%")


def margins_figure(training: Floats, held: Floats) -> Figure:
    """Bin edges fall on 0 and 1, so that no bar mixes right with wrong."""
    reach = np.ptp(np.concatenate([training, held, [0, 1]]))
    width = 1 / max(1, round(_BINS / reach))
    width = width if reach <= 2 * _BINS else float(np.ceil(reach / _BINS))
    traces: list[Trace] = []
    for values, name, colour in (
        (training, "training", theme.MUTED),
        (held, "held out", theme.ACCENT),
    ):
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


def tuning_figure(
    tuning: "Tuning", present: tuple[int, int] | None, measure: str, say: Notation
) -> Figure:
    """A heat map, or a curve for a kernel with no parameter. Each setting is a `cell` to click."""
    search, mean, spread = tuning.search, tuning.mean, tuning.spread
    rows, columns = np.indices(mean.shape).reshape(2, -1)
    places = np.column_stack([columns, rows if search.parameter else mean[0]])
    across = _cells(say.knob, [short(say.knob_at(lam)) for lam in search.lams])
    across["range"] = across["range"][:: -1 if say.uses_c else 1]
    cells = scatter("cell", places, customdata=np.arange(len(places))[:, None])
    if search.varied:
        texts = [
            "failed" if np.isnan(m) else f"{m:.1%}<br>±{s:.1%}"
            for m, s in zip(mean.flat, spread.flat, strict=True)
        ]
        floor = max(np.nanmin(mean), np.nanmax(mean) - 0.25)
        traces = [_heat("scores", np.maximum(mean, floor)), cells | {"mode": "text", "text": texts}]
        values = [short(getattr(kernel, search.parameter)) for kernel in search.kernels]
        up = _cells(search.varied.label, values)
    else:
        bars = {"type": "data", "array": spread[0], "color": theme.MUTED}
        look = {"marker": {"color": theme.ACCENT, "size": 9}, "line": {"color": theme.ACCENT}}
        traces = [cells | look | {"mode": "lines+markers", "error_y": bars}]
        up = theme.axis(measure, tickformat=".0%", fixedrange=True)
    for role, cell, colour, size in (
        ("best", tuning.best, theme.INK, 1),
        ("present", present, theme.ALERT, 0.88),
    ):
        if cell is None:
            continue
        place = places[[np.ravel_multi_index(cell, mean.shape)]]
        if search.parameter:
            traces.append(line(role, place + size * _CELL_OUTLINE, colour, 2.5, name=role))
        else:
            ring = {
                "symbol": "circle-open",
                "size": 24 * size**2,
                "color": colour,
                "line": {"width": 2},
            }
            traces.append(scatter(role, place, marker=ring, name=role))
    return chart(str(search), traces, across, up)


def _heat(role: str, values: Floats | Indices) -> Trace:
    look = {"colorscale": _SHADES, "showscale": False, "xgap": 2, "ygap": 2, "hoverinfo": "skip"}
    return {"type": "heatmap", "meta": role, "z": values, **look}


def _cells(title: str, labels: list[str], **more: Any) -> dict[str, Any]:
    ticks = {"tickvals": list(range(len(labels))), "ticktext": labels}
    return theme.axis(
        title, showgrid=False, fixedrange=True, range=[-0.5, len(labels) - 0.5], **ticks, **more
    )
