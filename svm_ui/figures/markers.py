"""Traces for points and their roles, in the plane or in space."""

from typing import Any

import numpy as np

from svm_core.analysis.rounding import zeroed
from svm_core.arrays import Floats, Indices, Mask
from svm_core.dataset import stratified_sample
from svm_core.datasets.randomness import Stream
from svm_core.dual import Role
from svm_core.model import Model
from svm_ui.compute.scene import Points, Scene
from svm_ui.figures.class_colours import class_colours
from svm_ui.figures.theme import (
    ALERT,
    CLASS_SYMBOLS,
    INK,
    MUTED,
    NEUTRAL,
    PAPER,
    Trace,
    as_texts,
)
from svm_ui.figures.traces import scatter

WEBGL_FROM = 1500
MOST_MARKS = 150  # of one kind in a crowd; more rings or crosses would bury the points
_CROWD_LAYERS = 8
_LARGEST_STACK = 30  # pixels


def marker_size(count: int) -> float:
    return float(np.interp(np.log10(max(count, 1)), [1, 2, 3, 4, 5], [12, 9, 5.5, 3.5, 2.5]))


def thinned(rows: Indices, signs: Floats, name: str) -> tuple[Indices, str]:
    """Returns as many of `rows` as a crowded plot has room to mark, and a name that says if that is
    not all.
    """
    if len(rows) <= MOST_MARKS:
        return rows, name
    sample = rows[stratified_sample((signs[rows] > 0).astype(int), MOST_MARKS, seed=0)]
    return sample, f"{name} ({len(sample):,} of {len(rows):,} marked)"


def _first_of_stack(places: Floats, signs: Floats) -> Indices:
    """Returns, for each point, the first point that has the same place and class."""
    keys = np.column_stack([places, signs])
    order = np.lexsort(keys.T)
    is_start = np.diff(keys[order], axis=0, prepend=np.nan).any(axis=1)
    firsts = np.empty(len(keys), dtype=int)
    firsts[order] = order[is_start][np.cumsum(is_start) - 1]
    return firsts


def representative_rows(model: Model, most: int) -> Indices:
    """Gives every point's row, or a sample that keeps each class and role in proportion."""
    return stratified_sample(len(Role) * (model.signs > 0) + model.roles, most, seed=0)


class Markers:
    """Builds the traces for the rows `rows` of a scene, standing at `places`."""

    def __init__(self, scene: Scene, places: Floats, rows: Indices | None = None) -> None:
        self._points: Points = scene.points
        self._model, self._symbols = scene.model, scene.symbols
        self._places = places
        self._rows = np.arange(len(places)) if rows is None else rows
        self._in_space = places.shape[1] == 3
        self._is_crowd = not self._in_space and len(places) >= WEBGL_FROM
        self._size = marker_size(len(places)) * (0.6 if self._in_space else 1)
        self._firsts = _first_of_stack(places, scene.points.signs[self._rows])
        self._counts = np.bincount(self._firsts, minlength=len(places))
        self._has_stacks = not self._in_space and bool((self._counts > 1).any())

    def classes(self) -> list[Trace]:
        facts, hover = self._facts()
        layers = self._layers()
        stacks = []
        for side, sign in enumerate(("−1", "+1")):
            chosen = (self._points.signs > 0) == side
            name = as_texts(self._points.class_names, 22)[side]
            name = name if name == sign or self._symbols.say.is_plain else f"{name} ({sign})"
            marker = {
                "color": class_colours(self._points.class_names)[side].solid,
                "symbol": CLASS_SYMBOLS[side],
                "size": self._size * (0.9 if side else 1),
                "line": {"color": PAPER, "width": 0.8 if len(self._rows) < WEBGL_FROM else 0},
            }
            template = f"<b>#%{{customdata[0]}}</b>{self._at}<br>class {name}{hover}<extra></extra>"
            stack = [
                self._trace(
                    "points",
                    part,
                    customdata=facts[self._rows[part]],
                    marker=marker | self._stacked(part),
                    hoverinfo="all",
                    hovertemplate=template,
                )
                for part in (np.sort(layer[chosen[self._rows[layer]]]) for layer in layers)
            ]
            stack[0]["name"] = name
            stacks.append(stack)
        return [trace for layer in zip(*stacks, strict=True) for trace in layer]

    def _layers(self) -> list[Indices]:
        """Drawn in one go, the later class would hide the earlier wherever they overlap."""
        mixed = Stream(0).permutation(len(self._rows))
        if not self._has_stacks:
            return np.array_split(mixed, _CROWD_LAYERS if self._is_crowd else 1)
        # Where both classes share a place, the smaller stack goes on top.
        _, place = np.unique(self._places @ [1, 1j], return_inverse=True)
        is_smaller = 2 * self._counts[self._firsts] < np.bincount(place)[place]
        return [np.flatnonzero(~is_smaller), np.flatnonzero(is_smaller)]

    def unlabelled(self) -> Trace:
        """Draws the points for a picture in which classes play no part."""
        edge = {"color": PAPER, "width": 0 if self._is_crowd else 0.8}
        return self._trace(
            "points",
            self._rows,
            customdata=self._points.ids[:, None],
            marker={"color": NEUTRAL, "size": self._size, "line": edge},
            hoverinfo="all",
            hovertemplate=f"<b>#%{{customdata[0]}}</b>{self._at}<extra></extra>",
        )

    def support(self, model: Model) -> list[Trace]:
        return self.rings(model.alpha, model.roles, is_capped=model.lam > 0)

    def rings(self, alpha: Floats, roles: Indices, *, is_capped: bool = True) -> list[Trace]:
        """Draws rings for free support vectors and squares for bound ones.

        Their area grows with α.
        """
        share = alpha / (alpha.max() or 1)
        sizes = self._mark_size * (1.45 + 0.95 * np.sqrt(share[self._rows])) + self._growth
        if self._symbols.say.is_plain:
            marked, label = self._marked(alpha > 0, "support vector")
            rings = {"symbol": "circle-open", "color": MUTED, "line": {"width": 1.4}}
            size = 0.85 * self._ring_scale * sizes[marked]
            return [self._trace("support", marked, name=label, marker=rings | {"size": size})]
        thin = np.count_nonzero(roles) > 150
        traces = []
        for role, name, symbol, colour, width, scale in (
            (Role.FREE, "free support", "circle-open", INK, 2, self._ring_scale),
            (Role.BOUND, "bound support", "square-open", MUTED, 1.3, 0.8 * self._ring_scale),
        ):
            marked, label = self._marked(roles == role, name)
            marker = {
                "symbol": symbol,
                "color": colour,
                "size": scale * sizes[marked],
                "opacity": 0.5 if thin and role == Role.BOUND and not self._is_crowd else 1,
                "line": {"width": width * (0.6 if thin else 1), "color": colour},
            }
            can_occur = is_capped or role == Role.FREE
            traces.append(self._trace("support", marked, name=label * can_occur, marker=marker))
        return traces

    def mistakes(self, model: Model) -> Trace:
        crosses = self.crosses(model.misclassified, "misclassified")
        if self._symbols.say.is_plain:
            crosses["name"] = crosses["name"].replace("misclassified", "wrong")
        return crosses if model.lam else crosses | {"name": ""}  # a hard margin makes none

    def crosses(self, chosen: Mask, name: str) -> Trace:
        marked, label = self._marked(chosen, name)
        cross = {"symbol": "x-thin", "size": (1.9 * self._mark_size + 0.8 * self._growth)[marked]}
        stroke = {"color": ALERT, "width": self._mark_size / 4.5}
        return self._trace(name, marked, name=label, marker=cross | {"line": stroke})

    @property
    def _at(self) -> str:
        """Returns the hover text that gives a point's place."""
        if self._in_space:
            return ""
        return " at %{x:.5~g}" if self._points.is_on_a_line else " at (%{x:.5~g}, %{y:.5~g})"

    @property
    def _growth(self) -> Floats:
        """Returns how much each place's mark grows, so that its area shows how many points are
        there.
        """
        if not self._has_stacks:
            return np.zeros(len(self._counts))
        roots = np.sqrt(self._counts) - 1
        growth: Floats = roots.clip(0) * min(
            0.6 * self._size, (_LARGEST_STACK - self._size) / roots.max()
        )
        return growth

    def _stacked(self, shown: Indices) -> dict[str, Any]:
        if not self._has_stacks:
            return {}
        sizes = np.where(self._counts > 0, self._mark_size + self._growth, 0)
        return {"size": sizes[shown], "opacity": 0.9}

    @property
    def _mark_size(self) -> float:
        """Points shrink as they grow in number, but a mark on one must stay visible."""
        return marker_size(WEBGL_FROM) if self._is_crowd else self._size

    @property
    def _ring_scale(self) -> float:
        return 1.6 if self._in_space else 1  # in 3D, Plotly shrinks sizes that come as an array

    def _marked(self, chosen: Mask, name: str) -> tuple[Indices, str]:
        """Returns the places to mark, and their name in the legend."""
        found = np.flatnonzero(chosen[self._rows])
        if self._has_stacks:
            found = np.unique(self._firsts[found])  # one mark a stack
        return thinned(found, self._points.signs, name) if self._is_crowd else (found, name)

    def _trace(self, role: str, shown: Indices, **more: Any) -> Trace:
        trace = scatter(role, self._places[shown], **more)
        return trace | {"type": "scattergl"} if self._is_crowd else trace

    def _facts(self) -> tuple[Floats, str]:
        """Returns the rows of values for the points' hover text, and their template."""
        model, say = self._model, self._symbols.say
        facts: dict[str, Any] = {"": self._points.ids.astype(float)}
        if model:
            name, scale = self._symbols.multiplier, self._symbols.scale
            margins = zeroed(model.margins)
            facts |= {
                f"{name} =": scale * model.alpha,
                "y·f =": margins,
                "ξ =": zeroed(model.slack),
            }
            if model.norm:
                facts[say("distance y·f/‖θ‖ =")] = margins / model.norm
        lines = [f"<br>{name} %{{customdata[{i}]:.4~g}}" for i, name in enumerate(facts) if i]
        hover = "" if say.is_plain else "".join(lines)
        if self._has_stacks:
            hover = f"<br>%{{customdata[{len(facts)}]:,}} of this class here{hover}"
            facts["count"] = np.zeros(len(self._points))
            facts["count"][self._rows] = self._counts[self._firsts]
        return np.column_stack(list(facts.values())), hover
