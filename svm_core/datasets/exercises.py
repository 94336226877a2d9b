"""A hard-margin problem for each seed, built backward from a tidy answer.

One support vector faces one or two on the other margin, so α is always unique.
"""

import math
from fractions import Fraction
from itertools import product

import numpy as np

from svm_core.datasets.randomness import Stream
from svm_core.datasets.textbook import Answer, Problem

_NORMALS = [(a, b) for a, b in product(range(-2, 3), repeat=2) if math.gcd(a, b) == 1]
_BYSTANDERS = 2  # of each class


def exercise(seed: int) -> Problem:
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
    chosen = [chosen[i] for i in Stream(seed + 1).permutation(len(chosen))]
    rows = tuple(
        (int(x), int(y), lone_sign if heights[row] <= 0 else -lone_sign)
        for row, _ in chosen
        for x, y in [lone + lattice[row]]
    )
    weights = (float(theta[0]) + 0.0, float(theta[1]) + 0.0)
    alpha = tuple(value for _, value in chosen)
    answer = Answer("linear", 0, weights, float(lone_sign - theta @ lone), norm_squared, alpha)
    return Problem(f"Exercise {seed}", rows, (answer,))
