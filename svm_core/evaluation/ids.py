"""Guesses which column says whose row each is, where one person or thing has several rows."""

import re

import numpy as np

from svm_core.arrays import Indices
from svm_core.files.columns.labels import value_codes
from svm_core.files.columns.names import names_a_being, names_a_moment
from svm_core.files.table import Column, Table

FEWEST_GROUPS = 4
_MANY_GROUPS = 10
_ONE_LABEL = 0.95  # the share of rows that have their group's label
_ALIKE = 0.5  # the share of the other columns' variance that lies between the groups
_CODE = re.compile(r"[^\W\d]*[-_ #]?\d+|(?=.*\d)[\da-f-]{6,}", re.IGNORECASE)
_MOST_ROWS, _MOST_COLUMNS = 20_000, 30  # that are compared


def could_be_ids(column: Column) -> bool:
    if column.is_numeric and not column.is_whole:
        return False
    codes = value_codes(column)
    return bool(FEWEST_GROUPS <= codes.max() + 1 < np.sum(codes >= 0))


def guess_group(table: Table, label: str) -> str | None:
    """Returns the likeliest such column, if there is one. Of two, it takes the larger groups."""
    classes = value_codes(table.column(label))
    found = {}
    for column in table.columns:
        if column.name != label and could_be_ids(column):
            codes = value_codes(column)
            has_one_label = _purity(codes, classes) >= _ONE_LABEL
            if _are_ids(table, column, codes, label, has_one_label=has_one_label, classes=classes):
                found[column.name] = has_one_label, -codes.max()
    return max(found, key=found.__getitem__, default=None)


def _are_ids(
    table: Table,
    column: Column,
    codes: Indices,
    label: str,
    *,
    has_one_label: bool,
    classes: Indices,
) -> bool:
    """A category may truly decide the label, so an unnamed column needs more signs than that."""
    count, known = int(codes.max()) + 1, codes[codes >= 0]
    is_telling = has_one_label and count >= 2 * (classes.max() + 1)
    if names_a_being(column.name):
        return is_telling or count >= _MANY_GROUPS
    if not is_telling or count > 0.75 * len(known):
        return False
    if names_a_moment(column.name):
        return True
    if count < _MANY_GROUPS:
        return False
    if column.is_numeric:
        # A measurement decides the label in a few long stretches of its values.
        by_value = classes[codes >= 0][np.unique(known, return_index=True)[1]]
        is_scattered = np.mean(by_value[1:] != by_value[:-1]) > 0.2
    else:
        is_scattered = all(map(_CODE.fullmatch, column.texts[:50].to_pylist()))
    is_in_blocks = np.sum(known[1:] != known[:-1]) < count
    if is_scattered or (is_in_blocks and not column.is_numeric):
        return True
    is_plausible = is_in_blocks or not column.is_numeric or np.ptp(np.bincount(known)) <= 1
    others = [each for each in table.columns if each is not column and each.name != label]
    return bool(is_plausible and _likeness(others, codes, classes) > _ALIKE)


def _purity(codes: Indices, classes: Indices) -> float:
    """Returns the share of each group's later rows that have the label of its first."""
    is_known = (codes >= 0) & (classes >= 0)
    own = classes[is_known]
    _, firsts, places = np.unique(codes[is_known], return_index=True, return_inverse=True)
    later = len(own) - len(firsts)
    return 1 - float(np.sum(own != own[firsts][places])) / later if later else 0.0


def _likeness(columns: list[Column], codes: Indices, classes: Indices) -> float:
    """Returns how much of the variance within a class lies between groups, in a typical column."""
    shares = []
    for column in [each for each in columns if each.is_numeric][:_MOST_COLUMNS]:
        rows = np.flatnonzero(column.is_number & (codes >= 0) & (classes >= 0))[:_MOST_ROWS]
        values = column.numbers[rows] / (np.abs(column.numbers[rows]).max(initial=0) or 1)
        variances = []
        for parts in (codes[rows], classes[rows]):
            _, places, sizes = np.unique(parts, return_inverse=True, return_counts=True)
            residuals = values - (np.bincount(places, values) / sizes)[places]
            variances.append(residuals @ residuals / max(1, len(rows) - len(sizes)))
        if variances[1] > 0:
            shares.append(1 - variances[0] / variances[1])
    return float(np.median(shares)) if shares else 0.0
