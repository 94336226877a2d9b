"""A column read as classes."""

import math
import unicodedata
from collections import Counter, defaultdict
from typing import Any

import numpy as np
from numpy.typing import NDArray

from svm_core.arrays import Indices, Mask
from svm_core.data.cells import FULL_WIDTH
from svm_core.data.phrases import listed, quoted
from svm_core.data.table import Column
from svm_core.errors import DataError

_LONGEST_LABEL = 200


def has_label(column: Column) -> Mask:
    """Which rows name a class. "None" is one, even among numbers."""
    present = ~column.missing
    blanks = np.flatnonzero(column.missing)
    present[blanks] = [column.cells[row].lower() == "none" for row in blanks]
    return present


def too_many_classes(classes: int, rows: int) -> bool:
    """Whether the values look like names or measurements rather than classes."""
    return classes > max(2, 0.75 * rows) or classes > max(20, rows / 2)


def read_labels(column: Column, rows: Indices) -> tuple[NDArray[Any], list[str]]:
    """The labels of these rows, one spelling for each class, and a note on those merged."""
    cells = [column.cells[row] for row in rows.tolist()]
    numbers = column.numbers[rows]
    value_of = dict(zip(cells, numbers.tolist(), strict=True))
    spellings: dict[str | float, list[str]] = defaultdict(list)
    for cell, _ in Counter(cells).most_common():
        value = value_of[cell]
        spellings[_folded(cell) if math.isnan(value) else value].append(cell)
    merged = [" = ".join(map(quoted, group[:4])) for group in spellings.values() if group[1:]]
    notes = [f"Labels spelled in several ways are one class: {listed(merged, 4)}."] * bool(merged)

    if not np.isnan(numbers).any():
        whole = np.all((numbers == np.round(numbers)) & (np.abs(numbers) <= 2**53))
        return numbers.astype(np.int64) if whole else numbers, notes
    # An array of text gives every row the room of the longest.
    if max(map(len, value_of)) > _LONGEST_LABEL:
        raise DataError(
            f"The label {quoted(column.name)} has values of over {_LONGEST_LABEL} characters. "
            "Choose a column of short class names."
        )
    commonest = {cell: " ".join(group[0].split()) for group in spellings.values() for cell in group}
    return np.array([commonest[cell] for cell in cells], dtype=np.str_), notes


def _folded(cell: str) -> str:
    plain = unicodedata.normalize("NFC", cell).translate(FULL_WIDTH).casefold()
    # Files in the C4.5 format end each row with a full stop.
    return " ".join(plain.split()).removesuffix(".")
