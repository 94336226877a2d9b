"""Finds the regions in which each of many classes wins, and the borders between them."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from svm_core.analysis.grid import Grid, places
from svm_core.arrays import Floats

_HALVINGS = 6  # so a border is placed to within a hundredth of a cell


@dataclass(frozen=True, eq=False)
class Region:
    scores: Grid
    border: Floats  # rows of (x, y), with NaN between pieces; empty for two classes


def regions_of(function: Callable[[Floats], Floats], xs: Floats, ys: Floats) -> list[Region]:
    """`function` gives f at each place, or a column of scores for each of many classes."""
    layers = function(places(xs, ys)).T.reshape(-1, len(ys), len(xs))
    if len(layers) == 1:
        return [Region(Grid(xs, ys, layers[0]), np.empty((0, 2)))]
    winners = layers.argmax(axis=0)
    return [
        Region(Grid(xs, ys, layer), _border(function, Grid(xs, ys, 1.0 * (winners == at)), at))
        for at, layer in enumerate(layers)
    ]


def _border(function: Callable[[Floats], Floats], wins: Grid, winner: int) -> Floats:
    """Votes jump, so interpolating them gives a staircase. Each crossing is found by bisection."""
    columns, rows = np.arange(len(wins.xs), dtype=float), np.arange(len(wins.ys), dtype=float)
    border = Grid(columns, rows, wins.values).level_curve(0.5)
    if not (is_known := np.isfinite(border).all(axis=1)).any():
        return border
    nodes = [each(border[is_known]).astype(int) for each in (np.floor, np.ceil)]
    first, second = (np.column_stack([wins.xs[each[:, 0]], wins.ys[each[:, 1]]]) for each in nodes)
    first_wins = wins.values[nodes[0][:, 1], nodes[0][:, 0]] > 0
    for _ in range(_HALVINGS):
        middle = (first + second) / 2
        is_like_first = ((function(middle).argmax(axis=1) == winner) == first_wins)[:, None]
        first, second = (
            np.where(is_like_first, middle, first),
            np.where(is_like_first, second, middle),
        )
    border[is_known] = (first + second) / 2
    return border
