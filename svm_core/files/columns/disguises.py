"""Finds columns that would tell a model the label without describing the row."""

from collections.abc import Iterable

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.files.columns.labels import too_many_classes, value_codes
from svm_core.files.columns.names import names_a_being, names_a_moment, words_in
from svm_core.files.table import Column

RESTATED, ORDER = "the label in another form", "the order of the rows, which are sorted by class"
_FEWEST_ROWS = 12  # in a smaller table, a true feature may follow the label exactly
_FEWEST_ORDERED = 20


def disguises_among(columns: Iterable[Column], label: Column) -> dict[str, str]:
    """Names the disguise of each column that has one."""
    classes, found = value_codes(label), {}
    if classes.max() < 1 or too_many_classes(classes.max() + 1, len(classes)):
        return {}
    is_sorted = _are_in_blocks(classes[classes >= 0])
    for column in columns:
        if _restates(column, label, classes):
            found[column.name] = RESTATED
        elif is_sorted and column.is_numeric and _follows_the_order(column):
            found[column.name] = ORDER
    return found


def _restates(column: Column, label: Column, classes: Indices) -> bool:
    """Tells whether each class has its own one value, or the column is named after a class."""
    count = int(classes.max()) + 1
    if column.is_numeric and len(np.unique(column.numbers[: 20 * count])) > count + 1:
        return False
    codes = value_codes(column)
    known = (codes >= 0) & (classes >= 0)
    values, present = (len(np.unique(each[known])) for each in (codes, classes))
    pairs = len(np.unique(codes[known] * count + classes[known]))
    if values < 2 or pairs > present or known.sum() < max(_FEWEST_ROWS, 3 * present):
        return False
    if values == present:
        return True
    firsts = np.unique(classes, return_index=True)[1]
    names = (label.name, *label.texts.take(firsts).to_pylist())
    return any(words and words <= words_in(column.name) for words in map(words_in, names))


def _follows_the_order(column: Column) -> bool:
    values = column.numbers[column.is_number]
    if len(values) < _FEWEST_ORDERED:
        return False
    steps = np.diff(values / 2)
    steps = steps if np.sum(steps > 0) >= np.sum(steps < 0) else -steps
    rises, falls = int(np.sum(steps > 0)), int(np.sum(steps < 0))
    is_named = names_a_moment(column.name) or names_a_being(column.name)
    if rises < 3 or falls > rises / 8:
        return False
    return is_named or (rises > 0.8 * len(steps) and _rises_like_a_counter(steps, column.is_whole))


def _are_in_blocks(classes: Indices) -> bool:
    """Tells whether the class changes far less often than it would in a shuffled file."""
    shares = np.bincount(classes) / len(classes)
    return bool(np.mean(classes[1:] != classes[:-1]) < (1 - shares @ shares) / 3)


def _rises_like_a_counter(steps: Floats, is_whole: bool) -> bool:
    """A file that is sorted by a true measurement has uneven steps, and larger ones at its ends."""
    run = max(np.split(steps, np.flatnonzero(steps < 0)), key=len)[1:]
    if len(run) < 5:
        return False
    if np.std(run) <= 0.7 * np.mean(run):
        return True
    tail = len(run) // 6 + 1
    outer = np.mean([run[:tail], run[-tail:]])
    return is_whole and bool(outer <= 1.9 * np.mean(run[tail:-tail]))
