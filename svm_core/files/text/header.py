"""Where a table begins: the title lines, the row of names and the first row of values."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, pairwise

import numpy as np

from svm_core.files.limits import check_columns
from svm_core.files.text.cells import is_missing_number, is_number, is_word
from svm_core.files.text.records import Record, Records

_SAMPLE_CELLS = 10_000
_UNIT = re.compile(r"[(\[].*[)\]]|[mckµ]?[mgsl]|%|°[cf]?|-|", re.IGNORECASE)


@dataclass(frozen=True)
class Shape:
    """Describes what most of the rows look like."""

    width: int
    numeric: list[int]  # the columns that mostly hold numbers
    rows: list[Record]  # a sample of the rows of the usual length

    @property
    def top_rows(self) -> int:
        """Returns how many rows from the top are searched for the first row of values."""
        return max(_SAMPLE_CELLS // self.width, 100)

    def numbers_in(self, record: Record) -> int:
        """Counts the numeric columns that hold a number in this row."""
        return sum(map(is_number, self._numeric_cells(record)))

    def words_in(self, record: Record) -> int:
        """Counts the numeric columns that hold a word in this row."""
        return sum(map(is_word, self._numeric_cells(record)))

    def _numeric_cells(self, record: Record) -> list[str]:
        return [record.cells[place] for place in self.numeric if place < len(record.cells)]


def measure(records: Records) -> Shape:
    """Finds the shape of a table from rows spread over it."""
    counts = np.bincount(records.lengths[records.lengths > 1], minlength=2)
    is_usual = records.lengths == len(counts) - 1 - counts[::-1].argmax()
    width = int(records.extents[is_usual].max())
    check_columns(width)
    usual = np.flatnonzero(is_usual)
    rows = records.listed(usual[:: len(usual) // max(_SAMPLE_CELLS // width, 30) + 1])
    numeric = []
    for place in range(width):
        cells = [row.cells[place] for row in rows if place < len(row.cells)]
        values = [cell for cell in cells if not is_missing_number(cell)]
        if values and sum(map(is_number, values)) >= len(values) / 2:
            numeric.append(place)
    return Shape(width, numeric, rows)


def find_start(records: Sequence[Record], shape: Shape) -> tuple[int | None, int]:
    """Returns the positions in `records` of the header, if there is one, and of the first row of
    values.
    """
    if not shape.numeric:  # names, unlike categories, do not come again further down
        start = next(i for i, row in enumerate(records) if row.extent > 1 or i == len(records) - 1)
        below = zip(
            *(row.cells for row in shape.rows if row.line > records[start].line), strict=True
        )
        again = sum(cell in cells for cell, cells in zip(records[start].cells, below, strict=False))
        return (None, start) if again > shape.width / 2 else (start, start + 1)
    top = list(enumerate(records))
    sound = (i for i, record in top if _is_values(record, shape))
    wordless = (i for i, record in top if not shape.words_in(record) and record.extent > 1)
    start = next(chain(sound, wordless), 0)
    named = [i for i in range(start) if _is_names(records[i], shape)]
    header = max(named, key=lambda i: (_merit(records[i], shape), i), default=None)
    if (header is None or records[header].extent < shape.width - 1) and _is_numbered_header(
        records[start], shape
    ):
        return start, start + 1
    # Rows with gaps may come before the first sound one.
    first = 0 if header is None else header + 1
    while start > first and _is_gappy_values(records[start - 1], shape):
        start -= 1
    return header, start


def _is_values(record: Record, shape: Shape) -> bool:
    sound = shape.numbers_in(record) > len(shape.numeric) / 2
    return sound and len(record.cells) >= shape.width


def _is_gappy_values(record: Record, shape: Shape) -> bool:
    if sum(map(bool, record.cells)) == 1:
        return len(record.cells) >= shape.width and not any(map(is_word, record.cells))
    return shape.words_in(record) <= shape.numbers_in(record)


def _is_names(record: Record, shape: Shape) -> bool:
    if sum(map(bool, record.cells)) < min(2, shape.width) or not any(map(is_word, record.cells)):
        return False
    if shape.words_in(record) > shape.numbers_in(record):
        return True
    if len(record.cells) == shape.width - 1:  # above row names, so shifted by one
        return all(map(is_word, record.cells))
    return _is_numbered_header(record, shape)


def _merit(record: Record, shape: Shape) -> tuple[bool, bool, int]:
    """Scores a row as a header. Names fit the table better than a title, and vary more than units
    or types.
    """
    fits = shape.width - 1 <= record.extent <= max(shape.width, len(shape.rows[0].cells))
    units = sum(bool(_UNIT.fullmatch(cell)) for cell in record.cells[: shape.width])
    return fits, units <= shape.width / 2, len(set(record.cells))


def _is_numbered_header(record: Record, shape: Shape) -> bool:
    """Tells if a row with numbers in it names the columns, as `0,1,2` or `id,2019,2020` does."""
    others = [row for row in shape.rows if row.cells != record.cells]
    if len(others) < 3:
        return False
    unlike = False
    for place, cell in enumerate(record.cells[: shape.width]):
        below = [row.cells[place] for row in others if place < len(row.cells)]
        if is_word(cell) and cell.casefold() in map(str.casefold, below):
            return False
        unlike = unlike or _is_unlike(cell, below)
    numbers = [cell for cell in record.cells if is_number(cell)]
    if not all(cell.isdecimal() and len(cell) < 6 for cell in numbers):
        return False
    values = list(map(int, numbers))
    if len(values) < 2:
        return shape.words_in(record) > 0
    steps = {later - earlier for earlier, later in pairwise(values)}
    counts_up = steps == {1} and (values[0] <= 1 or values[0] >= 1900)
    evenly_spaced = len(values) > 3 and len(steps) == 1 and min(steps) > 0
    return (counts_up or evenly_spaced) and unlike


def _is_unlike(cell: str, below: list[str]) -> bool:
    """Tells whether a cell stands out from the column under it."""
    values = [value for value in below if not is_missing_number(value)]
    if not cell or cell in values:
        return False
    if len(set(values)) <= len(values) / 3:
        return True
    if is_word(cell):
        return all(map(is_number, values))
    return len(values) >= 8 and not any(value.lstrip("-").isdecimal() for value in values)
