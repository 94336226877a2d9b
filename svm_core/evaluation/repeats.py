"""Rows that belong together. A model that has learnt one of them has half seen the others."""

import numpy as np

from svm_core.arrays import Floats, Indices

_FEW_ROWS = 12  # different ones; holding some out would leave kinds of row that were never seen


def equal_rows(X: Floats) -> Indices:
    """A number for each row, which equal rows share. A gap equals a gap."""
    if not X.size:
        return np.arange(len(X))
    cells = np.ascontiguousarray(np.where(np.isnan(X), np.inf, X + 0.0))  # −0.0 + 0.0 is 0.0
    return np.unique(cells.view(f"V{cells[0].nbytes}").ravel(), return_inverse=True)[1]


def equal_by_chance(X: Floats, different: int) -> bool:
    """Whether so few rows are possible that new data would repeat these too.

    That is so when the `different` rows of X are few, or half of all that its columns allow.
    """
    possible = 1.0
    for column in X.T:
        values = np.unique(column[~np.isnan(column)]).tolist()
        if len(values) > 1:
            possible *= 1 + (values[-1] - values[0]) / float(np.diff(values).min())
    return different <= _FEW_ROWS or possible <= 2 * different


def joined(first: Indices, second: Indices) -> Indices:
    """Groups in which rows are together if either grouping links them, directly or by others."""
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
