"""Decides which rows belong together. A model that has learnt one has half seen the others."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from svm_core.arrays import Floats, Indices, Mask
from svm_core.evaluation.repeats import equal_by_chance, equal_rows, joined
from svm_core.evaluation.twins import near_copies

_MOST_DECIMALS = 8
_COPIED = 0.98  # the share of a file's rows; a few may have been rounded the other way


@dataclass(frozen=True, eq=False)
class Rows:
    X: Floats  # numbers, and the codes of categories
    y: Indices  # −1 for no class
    ids: Indices  # −1 for none


@dataclass(frozen=True, eq=False)
class Belonging:
    """Holds a number for each row, under each way of being together."""

    groups: Indices  # by any of the ways, and by the id
    repeats: Indices  # equal rows
    copies: Indices  # nearly equal rows
    is_chance: bool  # whether the equal rows are independent all the same


def belonging(rows: Rows, *, seeks_copies: bool = True) -> Belonging:
    alone, repeats = np.arange(len(rows.y)), equal_rows(rows.X)
    is_chance = len(np.unique(repeats)) < len(alone) and equal_by_chance(rows.X, rows.y, repeats)
    copies: Indices = alone
    if seeks_copies and rows.X.size:
        _, firsts, places = np.unique(repeats, return_index=True, return_inverse=True)
        copies = near_copies(rows.X[firsts], rows.y[firsts])[places]
        copies = alone if len(np.unique(copies)) == len(firsts) else copies
    groups = joined(joined(copies, alone if is_chance else repeats), _or_alone(rows.ids))
    return Belonging(groups, repeats, copies, is_chance)


def twins_among(tables: Sequence[Rows]) -> tuple[Mask, Indices]:
    """Marks the last table's rows that have a twin in any other, and groups those rows."""
    found = [_twins_in(known, tables[-1]) for known in tables[:-1]]
    return np.logical_or.reduce([has_twin for has_twin, _ in found]), found[0][1]


def _twins_in(known: Rows, new: Rows) -> tuple[Mask, Indices]:
    count = len(known.y)
    X = np.vstack([_rounded_like(known.X, new.X), new.X])
    y = np.concatenate([known.y, new.y])
    groups = belonging(Rows(X, y, np.concatenate([known.ids, new.ids]))).groups
    has_twin = np.isin(groups[count:], groups[:count])
    # Rows of few values are equal by chance, but two samples do not have the same counts of them.
    kinds = equal_rows(np.column_stack([X, y]))
    had, has = (np.bincount(each, minlength=len(X)) for each in (kinds[:count], kinds[count:]))
    if np.minimum(had, has).sum() >= _COPIED * max(count, len(new.y)):
        has_twin[:] = True
    return has_twin, groups[count:]


def _or_alone(ids: Indices) -> Indices:
    return np.where(ids < 0, -1 - np.arange(len(ids)), ids)


def _rounded_like(X: Floats, other: Floats) -> Floats:
    """Rounds each column to as few decimals as the other table has in it."""
    rounded = X.copy()
    for place, column in enumerate(other.T if len(other) > _MOST_DECIMALS else ()):
        values = column[np.abs(column) < 1e15]
        fitting = (n for n in range(_MOST_DECIMALS) if (values.round(n) == values).all())
        if (decimals := next(fitting, None)) is not None and values.any():
            is_small = np.abs(X[:, place]) < 1e15
            rounded[is_small, place] = X[is_small, place].round(decimals)
    return rounded
