"""Distances between the rows of two arrays."""

from typing import Literal

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.environment import has_library

WIDE = 16  # features and rows; from here a matrix product is quicker than subtracting
MOST_NEAR = 0.03  # the share of pairs that it pays to work out again one by one


def distances(A: Floats, B: Floats, power: Literal[1, 2]) -> Floats:
    """Σ|aᵢ − bᵢ|^power, to within a few rounding errors even for near neighbours."""
    sums: Floats
    precision = np.result_type(A, B, np.float64)
    if precision == np.float64 and has_library("scipy"):
        from scipy.spatial.distance import cdist

        is_wide = power == 2 and min(*A.shape, len(B)) >= WIDE
        if is_wide and (expanded := _by_products(A, B)) is not None:
            return expanded
        sums = cdist(A, B, "sqeuclidean" if power == 2 else "cityblock")
        return sums
    sums = np.zeros((len(A), len(B)), dtype=precision)
    gaps = np.empty_like(sums)
    with np.errstate(over="ignore"):  # an infinite distance is a kernel value of 0
        for a, b in zip(A.T, np.ascontiguousarray(B.T), strict=True):
            np.subtract(a[:, None], b, out=gaps)
            sums += (np.square if power == 2 else np.abs)(gaps, out=gaps)
    return sums


def _by_products(A: Floats, B: Floats) -> Floats | None:
    """‖a‖² − 2a·b + ‖b‖², which loses near neighbours' digits. None if many pairs are near."""
    of_a, of_b = np.einsum("ij,ij->i", A, A), np.einsum("ij,ij->i", B, B)
    if not max(of_a.max(), of_b.max()) < 1e300:
        return None
    left = np.column_stack([A, of_a, np.ones(len(A))])
    sums: Floats = left @ np.column_stack([-2.0 * B, np.ones(len(B)), of_b]).T
    near = np.flatnonzero(sums < of_a[:, None] / 4)
    if len(near) > MOST_NEAR * sums.size:
        return None
    gaps = A[near // len(B)] - B[near % len(B)]
    sums.flat[near] = np.einsum("ij,ij->i", gaps, gaps)
    return sums


def nearest_rows(places: Floats, among: Floats) -> Indices:
    """For each place, the row of `among` that is nearest to it."""
    if has_library("scipy"):
        from scipy.spatial import KDTree

        return np.asarray(KDTree(among).query(places)[1])
    parts = np.array_split(places, 1 + len(places) // 64)
    return np.concatenate([distances(part, among, 2).argmin(axis=1) for part in parts])
