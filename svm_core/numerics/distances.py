"""Distances between the rows of two arrays."""

from typing import Literal

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.numerics import with_scipy
from svm_core.numerics.choice import stands_in_for


def distances(A: Floats, B: Floats, power: Literal[1, 2]) -> Floats:
    """Returns Σ|aᵢ − bᵢ|^power, to within a few rounding errors even for near neighbours."""
    is_double = np.result_type(A, B, np.float64) == np.float64
    return (_in_double_precision if is_double else _by_subtracting)(A, B, power)


def _by_subtracting(A: Floats, B: Floats, power: Literal[1, 2]) -> Floats:
    sums = np.zeros((len(A), len(B)), dtype=np.result_type(A, B, np.float64))
    gaps = np.empty_like(sums)
    with np.errstate(over="ignore"):  # an infinite distance is a kernel value of 0
        for a, b in zip(A.T, np.ascontiguousarray(B.T), strict=True):
            np.subtract(a[:, None], b, out=gaps)
            sums += (np.square if power == 2 else np.abs)(gaps, out=gaps)
    return sums


_in_double_precision = stands_in_for("scipy", with_scipy.double_distances)(_by_subtracting)


@stands_in_for("scipy", with_scipy.nearest_rows)
def nearest_rows(places: Floats, among: Floats) -> Indices:
    """Returns, for each place, the row of `among` that is nearest to it."""
    parts = np.array_split(places, 1 + len(places) // 64)
    return np.concatenate([distances(part, among, 2).argmin(axis=1) for part in parts])
