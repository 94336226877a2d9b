"""Traces for points and their roles, in the plane or in space."""

from typing import Any

import numpy as np

from svm_core.arrays import Floats, Indices, Mask
from svm_core.model import Model, Role
from svm_ui.figures.theme import (
    ALERT,
    CLASS_COLOURS,
    CLASS_SYMBOLS,
    INK,
    MUTED,
    PAPER,
    Trace,
    as_text,
)
from svm_ui.scene import Points, Scene

WEBGL_FROM = 1500

_FIT_HOVER = (
    "<br>α = %{customdata[1]:.4~g}<br>y·f = %{customdata[2]:.4~g}<br>ξ = %{customdata[3]:.4~g}"
)
_DISTANCE_HOVER = "<br>distance y·f/‖θ‖ = %{customdata[4]:.4~g}"


def scatter(role: str, places: Floats, **more: Any) -> Trace:
    """A trace through the rows of `places`, which have two coordinates or three."""
    return {
        "type": "scatter3d" if places.shape[1] == 3 else "scatter",
        "meta": role,
        "mode": "markers",
        "hoverinfo": "skip",
        **dict(zip("xyz", places.T, strict=False)),
        **more,
    }


def line(
    role: str, places: Floats, colour: str, width: float, dash: str = "solid", **more: Any
) -> Trace:
    style = {"color": colour, "width": width, "dash": dash}
    return scatter(role, places, mode="lines", line=style, **more)


def segments(starts: Floats, ends: Floats) -> Floats:
    """Separate strokes as one run of places."""
    gaps = np.full_like(starts, np.nan)
    return np.stack([starts, ends, gaps], axis=1).reshape(-1, starts.shape[1])


def marker_size(count: int) -> float:
    return float(np.interp(np.log10(max(count, 1)), [1, 2, 3, 4, 5], [12, 9, 5.5, 3.5, 2.5]))


class Markers:
    """Builds the traces for the rows `rows` of a scene, standing at `places`."""

    def __init__(self, scene: Scene, places: Floats, rows: Indices | None = None) -> None:
        self._points: Points = scene.points
        self._model = scene.model
        self._places = places
        self._rows = np.arange(len(places)) if rows is None else rows
        self._in_space = places.shape[1] == 3
        self._size = marker_size(len(places)) * (0.6 if self._in_space else 1)

    def classes(self) -> list[Trace]:
        facts, hover = self._facts()
        place = "" if self._in_space else " at (%{x:.5~g}, %{y:.5~g})"
        traces = []
        for side, sign in enumerate(("−1", "+1")):
            chosen = (self._points.signs > 0) == side
            name = as_text(self._points.class_names[side], 22)
            name = name if name == sign else f"{name} ({sign})"
            marker = {
                "color": CLASS_COLOURS[side],
                "symbol": CLASS_SYMBOLS[side],
                "size": self._size * (0.9 if side else 1),
                "line": {"color": PAPER, "width": 0.8 if len(self._rows) < WEBGL_FROM else 0},
            }
            trace = self._trace("points", chosen, name=name, marker=marker, hoverinfo="all")
            trace["customdata"] = facts[self._rows[chosen[self._rows]]]
            trace["hovertemplate"] = (
                f"<b>#%{{customdata[0]}}</b>{place}<br>class {name}{hover}<extra></extra>"
            )
            traces.append(trace)
        return traces

    def support(self, model: Model) -> list[Trace]:
        """Rings for free support vectors and squares for bound ones; their area grows with α."""
        share = model.alpha / (model.alpha.max() or 1)
        sizes = self._size * (1.45 + 0.95 * np.sqrt(share))
        thin = len(model.support) > 150
        return [
            self._trace(
                "support",
                model.roles == role,
                name=name,
                marker={
                    "symbol": symbol,
                    "color": colour,
                    "size": (scale * sizes)[self._rows[model.roles[self._rows] == role]],
                    "opacity": 0.5 if thin and role == Role.BOUND else 1,
                    "line": {"width": width * (0.6 if thin else 1), "color": colour},
                },
            )
            for role, name, symbol, colour, width, scale in (
                (Role.FREE, "free support", "circle-open", INK, 2, self._ring_scale),
                (Role.BOUND, "bound support", "square-open", MUTED, 1.3, 0.8 * self._ring_scale),
            )
        ]

    def mistakes(self, model: Model) -> Trace:
        cross = {"symbol": "x-thin", "size": 1.3 * self._size}
        stroke = {"color": ALERT, "width": self._size / 5}
        return self._trace(
            "misclassified",
            model.misclassified,
            name="misclassified",
            marker=cross | {"line": stroke},
        )

    @property
    def _ring_scale(self) -> float:
        return 1.6 if self._in_space else 1  # in 3D, Plotly shrinks sizes that come as an array

    def _trace(self, role: str, chosen: Mask, **more: Any) -> Trace:
        trace = scatter(role, self._places[chosen[self._rows]], **more)
        if not self._in_space and len(self._rows) >= WEBGL_FROM:
            trace["type"] = "scattergl"
        return trace

    def _facts(self) -> tuple[Floats, str]:
        model, ids = self._model, self._points.ids
        if model is None:
            return ids[:, None].astype(float), ""
        facts = [ids, model.alpha, model.margins, model.slack]
        if not model.norm:
            return np.column_stack(facts), _FIT_HOVER
        return np.column_stack([*facts, model.margins / model.norm]), _FIT_HOVER + _DISTANCE_HOVER
