"""Traces for points and their roles, in the plane or in space."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from svm_core.arrays import Floats, Indices, Mask
from svm_core.dataset import stratified_sample
from svm_core.model import Model, Role
from svm_ui.compute.scene import Points, Scene
from svm_ui.figures.theme import (
    ACCENT,
    ACCENT_TINT,
    ALERT,
    CLASS_COLOURS,
    CLASS_SYMBOLS,
    INK,
    MUTED,
    PAPER,
    Trace,
    as_text,
)

WEBGL_FROM = 1500
MOST_MARKS = 150  # of one kind in a crowd; more rings or crosses would bury the points
_CROWD_LAYERS = 8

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


def handles(places: Floats, names: Sequence[str] = ()) -> Trace:
    """Knobs that the browser lets the user drag."""
    knob = {"size": 17, "color": ACCENT, "line": {"color": PAPER, "width": 2.5}}
    numbers = [[position] for position in range(len(places))]
    trace = scatter("handle", places, marker=knob, customdata=numbers)
    if not names:
        return trace
    # A named handle is a probe, which often sits on a point and must let it show.
    ring = {
        "size": 17,
        "color": f"rgba{(*ACCENT_TINT, 0.2)}",
        "line": {"color": ACCENT, "width": 3},
    }
    return trace | {
        "mode": "markers+text",
        "marker": ring,
        "text": [f"<b>{name}</b>" for name in names],
        "textposition": "bottom right",
        "textfont": {"color": ACCENT, "size": 17},
    }


def segments(starts: Floats, ends: Floats) -> Floats:
    """Separate strokes as one run of places."""
    gaps = np.full_like(starts, np.nan)
    return np.stack([starts, ends, gaps], axis=1).reshape(-1, starts.shape[1])


def marker_size(count: int) -> float:
    return float(np.interp(np.log10(max(count, 1)), [1, 2, 3, 4, 5], [12, 9, 5.5, 3.5, 2.5]))


def thinned(rows: Indices, signs: Floats, name: str) -> tuple[Indices, str]:
    """As many of `rows` as a crowd has room to mark, and a name that says if that is not all."""
    if len(rows) <= MOST_MARKS:
        return rows, name
    sample = rows[stratified_sample((signs[rows] > 0).astype(int), MOST_MARKS, seed=0)]
    return sample, f"{name} ({len(sample):,} of {len(rows):,} marked)"


def representative_rows(model: Model, most: int) -> Indices:
    """Every point, or a sample that keeps each class and role in proportion."""
    return stratified_sample(len(Role) * (model.signs > 0) + model.roles, most, seed=0)


class Markers:
    """Builds the traces for the rows `rows` of a scene, standing at `places`."""

    def __init__(self, scene: Scene, places: Floats, rows: Indices | None = None) -> None:
        self._points: Points = scene.points
        self._model = scene.model
        self._places = places
        self._rows = np.arange(len(places)) if rows is None else rows
        self._in_space = places.shape[1] == 3
        self._is_crowd = not self._in_space and len(places) >= WEBGL_FROM
        self._size = marker_size(len(places)) * (0.6 if self._in_space else 1)

    def classes(self) -> list[Trace]:
        facts, hover = self._facts()
        place = "" if self._in_space else " at (%{x:.5~g}, %{y:.5~g})"
        # Drawn in one go, the later class would hide the earlier wherever they overlap.
        layers = _CROWD_LAYERS if self._is_crowd else 1
        stacks = []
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
            template = f"<b>#%{{customdata[0]}}</b>{place}<br>class {name}{hover}<extra></extra>"
            look = {"marker": marker, "hoverinfo": "all", "hovertemplate": template}
            shown = np.flatnonzero(chosen[self._rows])
            parts = [shown[layer::layers] for layer in range(layers)]
            stack = [
                self._trace("points", part, customdata=facts[self._rows[part]], **look)
                for part in parts
            ]
            stack[0]["name"] = name
            stacks.append(stack)
        return [trace for layer in zip(*stacks, strict=True) for trace in layer]

    def support(self, model: Model) -> list[Trace]:
        """Rings for free support vectors and squares for bound ones; their area grows with α."""
        share = model.alpha / (model.alpha.max() or 1)
        sizes = (self._mark_size * (1.45 + 0.95 * np.sqrt(share)))[self._rows]
        thin = len(model.support) > 150
        traces = []
        for role, name, symbol, colour, width, scale in (
            (Role.FREE, "free support", "circle-open", INK, 2, self._ring_scale),
            (Role.BOUND, "bound support", "square-open", MUTED, 1.3, 0.8 * self._ring_scale),
        ):
            marked, label = self._marked(model.roles == role, name)
            marker = {
                "symbol": symbol,
                "color": colour,
                "size": scale * sizes[marked],
                "opacity": 0.5 if thin and role == Role.BOUND and not self._is_crowd else 1,
                "line": {"width": width * (0.6 if thin else 1), "color": colour},
            }
            can_occur = model.lam > 0 or role == Role.FREE
            traces.append(self._trace("support", marked, name=label * can_occur, marker=marker))
        return traces

    def mistakes(self, model: Model) -> Trace:
        marked, label = self._marked(model.misclassified, "misclassified")
        cross = {"symbol": "x-thin", "size": 1.3 * self._mark_size}
        stroke = {"color": ALERT, "width": self._mark_size / 5}
        name = label if model.lam else ""  # a hard margin makes none
        return self._trace("misclassified", marked, name=name, marker=cross | {"line": stroke})

    @property
    def _mark_size(self) -> float:
        """Points shrink as they grow in number, but a mark on one must stay visible."""
        return marker_size(WEBGL_FROM) if self._is_crowd else self._size

    @property
    def _ring_scale(self) -> float:
        return 1.6 if self._in_space else 1  # in 3D, Plotly shrinks sizes that come as an array

    def _marked(self, chosen: Mask, name: str) -> tuple[Indices, str]:
        """The places to mark, and their name in the legend."""
        found = np.flatnonzero(chosen[self._rows])
        return thinned(found, self._points.signs, name) if self._is_crowd else (found, name)

    def _trace(self, role: str, shown: Indices, **more: Any) -> Trace:
        trace = scatter(role, self._places[shown], **more)
        return trace | {"type": "scattergl"} if self._is_crowd else trace

    def _facts(self) -> tuple[Floats, str]:
        model, ids = self._model, self._points.ids
        if model is None:
            return ids[:, None].astype(float), ""
        facts = [ids, model.alpha, model.margins, model.slack]
        if not model.norm:
            return np.column_stack(facts), _FIT_HOVER
        return np.column_stack([*facts, model.margins / model.norm]), _FIT_HOVER + _DISTANCE_HOVER
