"""Finds rows that are exact repeats, and joins groupings of rows."""

import numpy as np

from svm_core.arrays import Floats, Indices

_FEW_ROWS = 12  # different ones; holding some out would leave kinds of row that were never seen
_WELL_KNOWN = 40  # rows for each different one, at which new data would bring nothing new
_FEWEST_COPIED = 6  # different rows, for a common factor of their counts to be no chance
_COMMON = 3  # different rows with one value; copies alone do not make a value common


def equal_rows(X: Floats) -> Indices:
    """Returns a number for each row, which equal rows share. Two gaps count as equal."""
    if not X.size:
        return np.arange(len(X))
    cells = np.ascontiguousarray(np.where(np.isnan(X), np.inf, X + 0.0))  # −0.0 + 0.0 is 0.0
    return np.unique(cells.view(f"V{cells[0].nbytes}").ravel(), return_inverse=True)[1]


def equal_by_chance(X: Floats, y: Indices, repeats: Indices) -> bool:
    """Tells whether new data would repeat these rows too. `repeats` is `equal_rows(X)`.

    That is so when the different rows are few, or when unrelated columns with these values would
    make as many equal pairs. It is not so if every row was copied equally often.
    """
    firsts = np.unique(repeats, return_index=True)[1]
    counts = np.unique(repeats * (y.max() + 2) + y + 1, return_counts=True)[1]
    if len(counts) >= _FEWEST_COPIED and np.gcd.reduce(counts) > 1:
        return False
    if len(firsts) <= max(_FEW_ROWS, len(X) / _WELL_KNOWN):
        return True
    if X.shape[1] == 1:  # a lone column cannot be compared with others, only with its own steps
        values = np.unique(X[~np.isnan(X)])
        return bool(np.ptp(values / 2) <= len(values) * np.diff(values).min())
    expected = pairs = len(X) * (len(X) - 1) / 2
    for column in X.T:
        codes = np.unique(column, return_inverse=True)[1]
        is_common = np.bincount(codes[firsts]) >= _COMMON
        expected *= _pairs(np.bincount(codes)[is_common]) / pairs
    return bool(_pairs(np.bincount(repeats)) <= 1.05 * expected + 2 * expected**0.5)


def _pairs(counts: Indices) -> float:
    return float(counts @ (counts - 1)) / 2


def joined(first: Indices, second: Indices) -> Indices:
    """Returns groups in which rows are together if either grouping links them, even by others."""
    rows = np.tile(np.arange(len(first)), 2)
    return connected(len(first), rows, np.concatenate([_first_rows(first), _first_rows(second)]))


def _first_rows(groups: Indices) -> Indices:
    _, firsts, places = np.unique(groups, return_index=True, return_inverse=True)
    return firsts[places]


def connected(count: int, starts: Indices, ends: Indices) -> Indices:
    """Gives each of `count` rows the first row that a chain of links reaches from it."""
    roots = np.arange(count)
    while (roots[starts] != roots[ends]).any():
        low, high = np.sort([roots[starts], roots[ends]], axis=0)
        np.minimum.at(roots, high, low)
        while (roots != (higher := roots[roots])).any():
            roots = higher
    return roots
