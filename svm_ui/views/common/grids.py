"""Up to nine exact fits on shared axes, as one figure to save."""

import math
from functools import partial

from svm_core.errors import DataError, SVMError
from svm_core.kernels.named import parameters_of
from svm_ui import compute
from svm_ui.actions.model import set_parameter
from svm_ui.actions.registry import set_fields
from svm_ui.compute.scene import Scene
from svm_ui.encoding import encode
from svm_ui.figures import plane, theme
from svm_ui.figures.digits import short
from svm_ui.figures.shading import decision_shading
from svm_ui.figures.theme import Figure
from svm_ui.parts import Grids
from svm_ui.settings import Settings
from svm_ui.settings.typed_numbers import numbers_in, words_in

MOST_FITS = 9
_GAPS = 0.02, 0.09  # between panels, across and up, as shares of the figure
_KERNELS = "linear; poly(degree=2, coef0=1); poly(degree=3, coef0=1); rbf(gamma=1)"
_PARAMETERS = {"γ": ("gamma", "rbf(gamma=1)"), "degree": ("degree", "poly(degree=2, coef0=1)")}


def grids(settings: Settings) -> Grids:
    values = {settings.say.knob: "0.01, 1, 100", "γ": "0.1, 1, 10, 100", "degree": "1, 2, 3, 5"}
    return Grids(values | {"kernel": _KERNELS}, partial(_as_json, settings))


def _as_json(settings: Settings, over: str, typed: str) -> bytes:
    try:
        varied = _varied(settings, over, typed)
    except SVMError as error:
        return encode({"problem": str(error)})
    return encode(_figure([(title, compute.scene(each)) for title, each in varied]))


def _varied(settings: Settings, over: str, typed: str) -> list[tuple[str, Settings]]:
    """Returns each panel's title and settings."""
    texts = list(filter(str.strip, typed.split(";"))) if over == "kernel" else words_in(typed)
    if not 2 <= len(texts) <= MOST_FITS:
        mark = "semicolons" if over == "kernel" else "commas"
        raise DataError(f"Give 2 to {MOST_FITS} values, with {mark} between them.")
    if over == "kernel":
        return [
            (each.strip(), set_fields(settings, {"kernelised": 1, "kernel": each}))
            for each in texts
        ]
    values = numbers_in(over, typed, len(texts))
    if min(values) <= 0 or (over == "degree" and any(each % 1 for each in values)):
        raise DataError(f"Give {'whole ' * (over == 'degree')}numbers above 0.")
    return [(f"{over} = {short(each, 6)}", _with(settings, over, each)) for each in values]


def _with(settings: Settings, over: str, value: float) -> Settings:
    if over not in _PARAMETERS:
        return set_fields(settings, {"hard": 0, "lam": settings.say.knob_at(value)})
    name, usual = _PARAMETERS[over]
    if name not in parameters_of(settings.model.problem[0]):
        settings = settings.with_model(use_kernel=True, kernel=usual)
    return set_parameter(settings, name, value)


def _figure(scenes: list[tuple[str, Scene]]) -> Figure:
    columns = 2 if len(scenes) in (2, 4) else 3
    rows, points = math.ceil(len(scenes) / columns), scenes[0][1].points
    across, up = plane.plane_axes(points)
    layout, traces = theme.layout("", images=[], annotations=[]), list[theme.Trace]()
    for at, (title, scene) in enumerate(scenes):
        (row, column), suffix = divmod(at, columns), str(at + 1) if at else ""
        x, y = f"x{suffix}", f"y{suffix}"
        layout[f"xaxis{suffix}"] = across | _placed(
            column, columns, _GAPS[0], y, is_outer=at + columns >= len(scenes)
        )
        layout[f"yaxis{suffix}"] = up | _placed(
            rows - 1 - row, rows, _GAPS[1], x, is_outer=not (column or points.is_on_a_line)
        )
        if "scaleanchor" in up:
            layout[f"yaxis{suffix}"]["scaleanchor"] = x
        own = plane.point_traces(scene)
        if scene.model:
            grid = compute.grid(scene, scene.model, points.frame)
            own = [*plane.level_traces(points, scene.model, grid), *own]
            layout["images"].append(
                decision_shading(grid, points.class_names) | {"xref": x, "yref": y}
            )
        named = {each.get("name") for each in traces}
        traces += [
            each
            | {"type": "scatter", "xaxis": x, "yaxis": y}
            | ({"name": ""} if each.get("name") in named else {})
            for each in own
        ]
        above = {
            "x": 0.5,
            "y": 1,
            "xref": f"{x} domain",
            "yref": f"{y} domain",
            "yanchor": "bottom",
        }
        words = theme.as_text(title, 60) + ("" if scene.model else ": no fit")
        layout["annotations"].append(above | {"text": words, "showarrow": False})
    return {"data": traces, "layout": layout}


def _placed(at: int, count: int, gap: float, anchor: str, *, is_outer: bool) -> dict[str, object]:
    """Returns an axis's place in the grid. Only the outer ones are labelled."""
    step = (1 + gap) / count
    placed = {"domain": [at * step, min(1, (at + 1) * step - gap)], "anchor": anchor, "nticks": 5}
    return placed | ({} if is_outer else {"showticklabels": False, "title": {"text": ""}})
