"""A problem of each kind for each seed, built backward from a tidy answer.

One free support vector faces one or two on the other margin, so α is always unique.
"""

import math
from dataclasses import replace
from fractions import Fraction
from itertools import product

import numpy as np

from svm_core.datasets.randomness import Stream
from svm_core.datasets.textbook import Answer, Problem
from svm_core.errors import DataError

_NORMALS = [(a, b) for a, b in product(range(-2, 3), repeat=2) if math.gcd(a, b) == 1]
_BYSTANDERS = 2  # of each class
_DENOMINATORS = range(1, 25)

KINDS = {"hard": "Hard margin", "soft": "Soft margin", "kernel": "Kernel"}
_KERNEL = "poly(degree=2, gamma=1, coef0=1)"

Row = tuple[int, int, int]
Posed = tuple[tuple[Row, ...], Answer]


def exercise(seed: int, kind: str = "hard") -> Problem:
    if kind not in KINDS:
        raise DataError(f"There is no kind of exercise {kind!r}. Use one of {', '.join(KINDS)}.")
    stream = Stream(seed)
    posed = _hard(seed) if kind == "hard" else None
    while posed is None:
        posed = (_soft if kind == "soft" else _kernel)(int(stream.bits(1)[0] >> 2))
    title = f"Exercise {seed}" + f", {KINDS[kind].lower()}" * (kind != "hard")
    return Problem(title, posed[0], posed[1:])


def _hard(seed: int) -> Posed:
    draws = iter(Stream(seed).uniform(20).tolist())

    def pick(count: int) -> int:
        return int(next(draws) * count)

    normal, half_gap = np.array(_NORMALS[pick(len(_NORMALS))]), 1 + pick(2)
    along, lone_sign = np.array([-normal[1], normal[0]]), 2 * pick(2) - 1
    lone = np.array([pick(7) - 1, pick(7) - 1])
    # Offsets from the lone support vector, nearest first; `normal` points away from it.
    lattice = np.array(
        sorted(product(range(-6, 7), repeat=2), key=lambda p: (p[0] ** 2 + p[1] ** 2, p))
    )
    heights, sideways = lattice @ normal, lattice @ along
    is_opposite = heights == 2 * half_gap
    facing = [
        np.flatnonzero(is_opposite & (side * sideways > 0))[pick(2) * (abs(normal).sum() == 1)]
        for side in (-1, 1)
    ]
    left, right = (abs(int(sideways[row])) for row in facing)
    shares = [Fraction(right, left + right), Fraction(left, left + right)]
    straight_across = np.flatnonzero(is_opposite & (sideways == 0)).tolist()
    if straight_across and pick(3) == 0:
        facing, shares = straight_across, [Fraction(1)]

    theta = -lone_sign * normal / half_gap
    norm_squared = float(theta @ theta)
    chosen = [(0, norm_squared / 2)]
    chosen += [
        (row, float(share) * norm_squared / 2) for row, share in zip(facing, shares, strict=True)
    ]
    for is_beyond in (heights < 0, heights > 2 * half_gap):
        near = np.flatnonzero(is_beyond)[:10].tolist()
        chosen += [(near.pop(pick(len(near))), 0.0) for _ in range(_BYSTANDERS)]
    placed = [
        (int(x), int(y), lone_sign if heights[row] <= 0 else -lone_sign)
        for row, _ in chosen
        for x, y in [lone + lattice[row]]
    ]
    rows, alpha = _shuffled(seed, placed, [value for _, value in chosen])
    weights = (float(theta[0]) + 0.0, float(theta[1]) + 0.0)
    answer = Answer("linear", 0, weights, float(lone_sign - theta @ lone), norm_squared, alpha)
    return rows, answer


def _soft(seed: int) -> Posed | None:
    """Builds a hard-margin problem plus one violator, which changes the α of three support vectors
    but not the boundary.
    """
    rows, hard = _hard(seed)
    free = [row for row, alpha in zip(rows, hard.alpha or (), strict=True) if alpha]
    if len(free) < 3:
        return None
    clear = [next(row for row in rows if row not in free and row[2] == y) for y in (-1, 1)]
    line = np.array([*(hard.theta or ()), hard.theta_0])
    pulls = np.array([(y * a, y * b, y) for a, b, y in free]).T
    middle = np.mean(free, axis=0).round().astype(int).tolist()
    options = list(product(range(-3, 4), range(-3, 4), (-1, 1), (0.5, 1, 2, 4)))
    for across, up, y, C in map(options.__getitem__, Stream(seed).permutation(len(options))):
        place = middle[0] + across, middle[1] + up
        pull = y * np.array([*place, 1])
        alpha = np.linalg.solve(pulls, line * [1, 1, 0] - C * pull).round(12)
        is_tidy = not (8 * alpha % 1).any() and alpha.min() > 0 and alpha.max() < C
        if is_tidy and -2 <= line @ pull < 1 and place not in [row[:2] for row in rows]:
            posed, alphas = _shuffled(
                seed, [*free, (*place, y), *clear], [*alpha.tolist(), C, 0, 0]
            )
            return posed, replace(hard, lam=1 / C, alpha=alphas)
    return None


def _kernel(seed: int) -> Posed | None:
    """Builds a problem with three support vectors under (1 + x·z)², and a point of each class
    beyond its margin.
    """
    places = np.array(list(product(range(-2, 3), repeat=2)))[Stream(seed).permutation(25)]
    K, sign = (1 + places @ places[:3].T) ** 2, 2 * (seed % 2) - 1
    y = sign * np.array([1, -1, -1])
    equations = np.block([[K[:3] * y, np.ones((3, 1))], [y, 0]])
    *alpha, offset = np.linalg.solve(equations, [*y, 0]).tolist()
    is_tidy = not (np.outer(_DENOMINATORS, alpha).round(9) % 1).any(axis=1).all()
    f = K @ (alpha * y) + offset
    clear = [(row, side) for side in (-1, 1) for row in np.flatnonzero(side * f > 1.01)[:1]]
    if not is_tidy or min(alpha) < 0.04 or len(clear) < 2:
        return None
    rows = [(int(places[i, 0]), int(places[i, 1]), int(s)) for i, s in [*enumerate(y), *clear]]
    posed, alphas = _shuffled(seed, rows, [*alpha, 0, 0])
    return posed, Answer(_KERNEL, 0, None, round(offset, 12) + 0.0, sum(alpha), alphas)


def _shuffled(
    seed: int, rows: list[Row], alpha: list[float]
) -> tuple[tuple[Row, ...], tuple[float, ...]]:
    order = Stream(seed + 1).permutation(len(rows))
    return tuple(rows[i] for i in order), tuple(float(alpha[i]) for i in order)
