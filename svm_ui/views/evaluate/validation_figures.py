"""Pictures of cross-validation."""

from typing import TYPE_CHECKING

import numpy as np

from svm_core.kernels.named import parameters_of
from svm_core.kernels.standard import sigma_of
from svm_ui.figures import theme
from svm_ui.figures.charts import cell_axis, chart, heat
from svm_ui.figures.digits import percent, short
from svm_ui.figures.theme import Figure
from svm_ui.figures.traces import line, scatter
from svm_ui.settings.notation import Notation

if TYPE_CHECKING:
    from svm_core.evaluation.learning import LearningCurve
    from svm_core.evaluation.tuning import Tuning

_CELL_OUTLINE = 0.48 * np.array([[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]])
_MOST_WITH_SPREAD, _MOST_WITH_TEXT = 8, 12  # cells along a side


def error_name(measure: str) -> str:
    """Names the error that is one minus this measure."""
    names = {"accuracy": "error", "balanced accuracy": "balanced error"}
    return names.get(measure, f"1 − {measure}")


def tuning_figure(
    tuning: "Tuning",
    present: tuple[int, int] | None,
    measure: str,
    say: Notation,
    *,
    in_sigma: bool = False,
) -> Figure:
    """Draws a heat map of errors, or a curve for a single kernel.

    Each setting is a `cell` to click.
    """
    search, errors, spread = tuning.search, 1 - tuning.mean, tuning.spread
    rows, columns = np.indices(errors.shape).reshape(2, -1)
    places = np.column_stack([columns, rows if search.varied else errors[0]])
    across = cell_axis(say.knob, [short(say.knob_at(lam)) for lam in search.lams])
    across["range"] = across["range"][:: -1 if say.uses_c else 1]
    texts = [
        "failed" if np.isnan(error) else f"{percent(float(error))}<br>±{deviation:.1%}"
        for error, deviation in zip(errors.flat, spread.flat, strict=True)
    ]
    cells = scatter("cell", places, customdata=np.arange(len(places))[:, None])
    cells |= {"hovertext": texts, "hoverinfo": "text"}
    if search.varied:
        if max(errors.shape) > _MOST_WITH_SPREAD:
            is_crowded = max(errors.shape) > _MOST_WITH_TEXT
            texts = ["·" if is_crowded else text.partition("<")[0] for text in texts]
        shades = -np.minimum(errors, np.nanmin(errors) + 0.25)
        traces = [heat("scores", shades), cells | {"mode": "text", "text": texts}]
        declared = parameters_of(search.kernels[0])
        up = cell_axis(
            ", ".join(declared[name].label for name in search.varied),
            [", ".join(short(getattr(k, name)) for name in search.varied) for k in search.kernels],
        )
        if in_sigma:
            up = cell_axis("σ", [short(sigma_of(vars(k)["gamma"])) for k in search.kernels])
    else:
        bars = {"type": "data", "array": spread[0], "color": theme.MUTED}
        look = {"marker": {"color": theme.ACCENT, "size": 9}, "line": {"color": theme.ACCENT}}
        traces = [cells | look | {"mode": "lines+markers", "error_y": bars}]
        up = _error_axis(measure)
    for role, cell, colour, size in (
        ("best", tuning.best, theme.INK, 1),
        ("present", present, theme.ALERT, 0.88),
    ):
        if cell is None:
            continue
        place = places[[np.ravel_multi_index(cell, errors.shape)]]
        if search.varied:
            traces.append(line(role, place + size * _CELL_OUTLINE, colour, 2.5, name=role))
        else:
            ring = {"symbol": "circle-open", "size": 24 * size**2, "line": {"width": 2}}
            traces.append(scatter(role, place, marker=ring | {"color": colour}, name=role))
    return chart(str(search), traces, across, up)


def learning_figure(curve: "LearningCurve", measure: str) -> Figure:
    traces = [
        line(name, np.column_stack([curve.rows, 1 - scores]), colour, 2.5, dash, name=name)
        | {"mode": "lines+markers", "marker": {"color": colour, "size": 8}, "cliponaxis": False}
        for name, scores, colour, dash in (
            ("training", curve.training, theme.MUTED, "dash"),
            ("validation", curve.validation, theme.ACCENT, "solid"),
        )
    ]
    across = theme.axis("rows learnt from", rangemode="tozero", fixedrange=True)
    return chart("learning", traces, across, _error_axis(measure) | {"rangemode": "tozero"})


def _error_axis(measure: str) -> dict[str, object]:
    return theme.axis(
        error_name(measure), tickformat=".3~%", fixedrange=True, rangemode="nonnegative"
    )
