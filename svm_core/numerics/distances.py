"""Distances between the rows of two arrays."""

from typing import Literal

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.environment import has_library


def distances(A: Floats, B: Floats, power: Literal[1, 2]) -> Floats:
    """Σ|aᵢ − bᵢ|^power. Expanding it as ‖a‖² − 2a·b + ‖b‖² would lose near neighbours' digits."""
    sums: Floats
    precision = np.result_type(A, B, np.float64)
    if precision == np.float64 and has_library("scipy"):
        from scipy.spatial.distance import cdist

        sums = cdist(A, B, "sqeuclidean" if power == 2 else "cityblock")
        return sums
    sums = np.zeros((len(A), len(B)), dtype=precision)
    gaps = np.empty_like(sums)
    with np.errstate(over="ignore"):  # an infinite distance is a kernel value of 0
        for a, b in zip(A.T, np.ascontiguousarray(B.T), strict=True):
            np.subtract(a[:, None], b, out=gaps)
            sums += (np.square if power == 2 else np.abs)(gaps, out=gaps)
    return sums


def nearest_rows(places: Floats, among: Floats) -> Indices:
    """For each place, the row of `among` that is nearest to it."""
    if has_library("scipy"):
        from scipy.spatial import KDTree

        return np.asarray(KDTree(among).query(places)[1])
    parts = np.array_split(places, 1 + len(places) // 64)
    return np.concatenate([distances(part, among, 2).argmin(axis=1) for part in parts])
