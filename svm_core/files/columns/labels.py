"""A column read as classes."""

import math
import unicodedata
from collections import defaultdict
from typing import Any

import numpy as np
from numpy.typing import NDArray

from svm_core.arrays import Floats, Indices, Mask
from svm_core.errors import DataError
from svm_core.files.phrases import listed, quoted
from svm_core.files.table import Column
from svm_core.files.text.cells import FULL_WIDTH
from svm_core.numerics.texts import encoded

_LONGEST_LABEL = 200
SIGNS = {"+": 1, "-": -1, "−": -1, "–": -1}


def has_label(column: Column) -> Mask:
    """Tells which rows name a class. "None" counts as a class, even among numbers."""
    present, blanks = ~column.missing, np.flatnonzero(column.missing)
    present[blanks] = [cell.lower() == "none" for cell in column.texts.take(blanks).to_pylist()]
    return present


def class_count(column: Column) -> int:
    if column.is_numeric:
        return len(np.unique(column.numbers[column.is_number]))
    return len(set(spellings(column).values()))


def too_many_classes(classes: int, rows: int) -> bool:
    """Tells whether the values look like names or measurements rather than classes."""
    return classes > max(2, 0.75 * rows) or classes > max(20, rows / 2)


def is_measured(column: Column) -> bool:
    """Tells whether the column holds amounts, such as prices, rather than numbers that name
    classes.
    """
    if not column.is_numeric:
        return False
    values = column.numbers[column.is_number]
    count = len(np.unique(values))
    is_varied = count > 20 and (not column.is_whole or count > len(values) / 10)
    return is_varied or too_many_classes(count, len(values))


def shown_class(spelling: str, label: object) -> str:
    """Returns a class's name on screen: as the file spells it, but 1 for 1.000e+00 and +1 for a
    bare +.
    """
    if isinstance(label, str):
        return spelling
    if spelling in SIGNS:
        return f"{label:+}"
    return spelling if spelling.lstrip("+-").isdecimal() else str(label).removesuffix(".0")


def whole_if_possible(numbers: Floats) -> NDArray[Any]:
    is_whole = np.all((numbers == np.round(numbers)) & (np.abs(numbers) <= 2**53))
    return numbers.astype(np.int64) if is_whole else numbers


def spellings(column: Column) -> dict[str, str]:
    """Maps each way that a class is written to its most common spelling."""
    rows = np.flatnonzero(has_label(column))
    written, codes = encoded(column.texts.take(rows))
    _, firsts, counts = np.unique(codes, return_index=True, return_counts=True)
    cells, values = written.to_pylist(), _label_numbers(column)[rows[firsts]].tolist()
    commonest: dict[object, str] = {}
    found = {}
    for place in np.argsort(-counts, kind="stable").tolist():
        cell, value = cells[place], values[place]
        is_own = cell in column.distinct
        key = (cell,) if is_own else folded(cell) if math.isnan(value) else value
        found[cell] = commonest.setdefault(key, cell if is_own else " ".join(cell.split()))
    return found


def value_codes(column: Column) -> Indices:
    """Numbers a column's different values from 0. A gap gets −1."""
    codes = np.full(len(column.numbers), -1)
    if column.is_numeric:
        codes[column.is_number] = np.unique(column.numbers[column.is_number], return_inverse=True)[
            1
        ]
        return codes
    written, places = encoded(column.texts)
    spelt = spellings(column)
    numbers = {name: i for i, name in enumerate(dict.fromkeys(spelt.values()))}
    by_cell = [numbers[spelt[cell]] if cell in spelt else -1 for cell in written.to_pylist()]
    return np.take(np.array(by_cell, dtype=int), places)


def read_labels(column: Column, rows: Indices) -> tuple[NDArray[Any], list[str]]:
    """Returns the labels of these rows, with one spelling for each class, and a note on merged
    spellings.
    """
    spelt, groups = spellings(column), defaultdict(list)
    for cell, name in spelt.items():
        groups[name].append(cell)
    merged = [" = ".join(map(quoted, group[:4])) for group in groups.values() if group[1:]]
    notes = [f"Labels spelled in several ways are one class: {listed(merged, 4)}."] * bool(merged)
    if not np.isnan(numbers := _label_numbers(column)[rows]).any():
        return whole_if_possible(numbers), notes
    # An array of text gives every row the room of the longest.
    if max(map(len, spelt)) > _LONGEST_LABEL:
        raise DataError(
            f"The label {quoted(column.name)} has values of over {_LONGEST_LABEL} characters. "
            "Choose a column of short class names."
        )
    return np.array([spelt[column.cells[row]] for row in rows.tolist()], dtype=np.str_), notes


def folded(cell: str) -> str:
    plain = unicodedata.normalize("NFC", cell).translate(FULL_WIDTH).casefold()
    # Files in the C4.5 format end each row with a full stop.
    return " ".join(plain.split()).removesuffix(".")


def _label_numbers(column: Column) -> Any:
    """Returns the labels as numbers.

    A class such as "5 mg" keeps its name. In a column of only + and -, they are +1 and −1.
    """
    if not column.is_number.any():
        cells = (cell for cell, gap in zip(column.cells, column.missing, strict=True) if not gap)
        if all(cell in SIGNS for cell in cells):
            return np.array([SIGNS.get(cell, np.nan) for cell in column.cells], dtype=float)
    is_named = column.distinct or column.unit[:1].isalpha()
    return np.full_like(column.numbers, np.nan) if is_named else column.numbers
