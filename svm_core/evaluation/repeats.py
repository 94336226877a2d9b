"""Rows that belong together. A model that has learnt one of them has half seen the others."""

import numpy as np

from svm_core.arrays import Floats, Indices

_FEW_ROWS = 12  # different ones; holding some out would leave kinds of row that were never seen
_COMMON = 3  # different rows with one value; copies alone do not make a value common


def equal_rows(X: Floats) -> Indices:
    """Returns a number for each row, which equal rows share. Two gaps count as equal."""
    if not X.size:
        return np.arange(len(X))
    cells = np.ascontiguousarray(np.where(np.isnan(X), np.inf, X + 0.0))  # −0.0 + 0.0 is 0.0
    return np.unique(cells.view(f"V{cells[0].nbytes}").ravel(), return_inverse=True)[1]


def equal_by_chance(X: Floats, repeats: Indices) -> bool:
    """Tells whether new data would repeat these rows too. `repeats` is `equal_rows(X)`.

    That is so when the different rows are few, or are half of all that the columns allow, or
    when unrelated columns with these values would make about as many equal pairs.
    """
    firsts = np.unique(repeats, return_index=True)[1]
    if len(firsts) <= _FEW_ROWS:
        return True
    pairs = len(X) * (len(X) - 1) / 2
    possible, expected = 1.0, pairs
    for column in X.T:
        values = np.unique(column[~np.isnan(column)]).tolist()
        if len(values) > 1:
            possible *= 1 + (values[-1] - values[0]) / float(np.diff(values).min())
        codes = np.unique(column, return_inverse=True)[1]
        is_common = np.bincount(codes[firsts]) >= _COMMON
        expected *= _pairs(np.bincount(codes)[is_common]) / pairs
    found = _pairs(np.bincount(repeats))
    return possible <= 2 * len(firsts) or found <= 1.5 * expected + 2 * expected**0.5


def _pairs(counts: Indices) -> float:
    return float(counts @ (counts - 1)) / 2


def joined(first: Indices, second: Indices) -> Indices:
    """Returns groups in which rows are together if either grouping links them, directly or through
    others.
    """
    parents = list(range(int(first.max()) + 1))

    def root(group: int) -> int:
        while parents[group] != group:
            parents[group] = parents[parents[group]]
            group = parents[group]
        return group

    met: dict[int, int] = {}
    for group, link in zip(first.tolist(), second.tolist(), strict=True):
        parents[root(group)] = root(met.setdefault(link, group))
    return np.array([root(group) for group in first.tolist()])
