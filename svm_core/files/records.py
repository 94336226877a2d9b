"""Rows of cells. Arrow holds and splits them, and only the odd ones become Python objects."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from svm_core.arrays import Indices, Mask
from svm_core.errors import DataError
from svm_core.lazy import cached_property

SPACES = " "
_BATCH_ROWS = 200
Line = tuple[int, str]  # its 1-based number and its text
Texts = Any  # an Arrow array of strings
_SPACED_CELL = re.compile(r""""((?:[^"]|"")*)"(?!\S)|'([^']*)'(?!\S)|([^ \t\u3000]+)""")


class Record(NamedTuple):
    """A row of cells, and the line that it starts on."""

    line: int
    cells: list[str]

    @property
    def extent(self) -> int:
        """The number of cells, not counting empty ones at the end."""
        return next((n for n in range(len(self.cells), 0, -1) if self.cells[n - 1]), 0)


@dataclass(frozen=True, eq=False)
class Records:
    lines: Indices
    cells: Any  # an Arrow array of lists of strings

    @classmethod
    def of(cls, records: Iterable[Record]) -> "Records":
        """Taken in batches, as a cell is ten times as large in Python as in Arrow."""
        kept, kind = (record for record in records if any(record.cells)), pa.list_(pa.string())
        lines, batches = list[int](), [pa.array([], kind)]
        while batch := list(islice(kept, _BATCH_ROWS)):
            lines += [record.line for record in batch]
            batches.append(pa.array([record.cells for record in batch], kind))
        return cls(np.array(lines, dtype=int), pa.concat_arrays(batches))

    def __len__(self) -> int:
        return len(self.lines)

    def take(self, rows: Indices | Mask | slice) -> "Records":
        lines = self.lines[rows]
        is_all = len(lines) == len(self)
        return self if is_all else Records(lines, self.cells.take(np.arange(len(self))[rows]))

    def listed(self, rows: Indices | Mask | slice = slice(None)) -> list[Record]:
        part = self.take(rows)
        return list(map(Record, part.lines.tolist(), part.cells.to_pylist()))

    def spread(self, count: int) -> list[Record]:
        return self.listed(slice(None, None, len(self) // count + 1))

    @cached_property
    def lengths(self) -> Indices:
        return np.diff(np.asarray(self.cells.offsets))

    @cached_property
    def extents(self) -> Indices:
        is_filled = pc.binary_length(self.cells.values).to_numpy() > 0
        if is_filled.all():
            return self.lengths
        filled = np.append(-1, np.flatnonzero(is_filled))
        offsets: Indices = np.asarray(self.cells.offsets)
        lasts = filled[np.searchsorted(filled, offsets[1:]) - 1]
        return np.asarray(np.maximum(0, lasts + 1 - offsets[:-1]))

    def column(self, place: int) -> Texts:
        """With an empty cell for a row that is too short."""
        at = pa.array(self.cells.offsets.to_numpy()[:-1] + place, mask=self.lengths <= place)
        return self.cells.values.take(at).fill_null("")


def matching(texts: Texts, pattern: str) -> Mask:
    return np.asarray(pc.match_substring_regex(texts, pattern).to_numpy(zero_copy_only=False))


def as_texts(cells: Sequence[str]) -> Texts:
    return pa.array(cells, pa.string())


def filled_column(length: int, rows: Sequence[int], cells: Sequence[str], absent: str) -> Texts:
    """A column that has `cells` in `rows`, and `absent` everywhere else."""
    sources = np.zeros(length, dtype=int)
    sources[np.asarray(rows, dtype=int)] = np.arange(1, len(cells) + 1)
    return as_texts([absent, *cells]).take(sources)


def filled_lines(text: str, skip: int = 0) -> tuple[Indices, Texts]:
    """The numbers and texts of the lines that hold anything, after the first `skip`."""
    lines = pc.split_pattern(pa.array([text]), "\n").values
    rows = np.flatnonzero(matching(lines, r"[^ \t,;]"))
    return rows[rows >= skip] + 1, lines.take(rows[rows >= skip])


def split_lines(lines: Indices, texts: Texts, separator: str, quote: str = '"') -> Records:
    """With quotes and surrounding spaces taken off the cells."""
    if separator == SPACES or pc.any(pc.match_substring(texts, quote)).as_py():
        return Records.of(
            split_records(zip(lines, texts.to_pylist(), strict=True), separator, quote)
        )
    cells = pc.split_pattern(texts, separator)
    trimmed = pa.ListArray.from_arrays(cells.offsets, pc.utf8_trim_whitespace(cells.values))
    return (records := Records(lines, trimmed)).take(records.extents > 0)


def split_records(lines: Iterable[Line], separator: str, quote: str = '"') -> Iterator[Record]:
    if separator == SPACES:
        for line, text in lines:
            found = ("".join(parts).replace('""', '"') for parts in _SPACED_CELL.findall(text))
            yield Record(line, list(map(str.strip, found)))
        return
    taken: list[Line] = []

    def feed() -> Iterator[str]:
        for line in lines:
            taken.append(line)
            yield line[1] + "\n"

    try:
        for cells in csv.reader(
            feed(), delimiter=separator, quotechar=quote, skipinitialspace=True
        ):
            if len(taken) > 1:
                _check_quotes(taken, cells, separator, quote)
            yield Record(taken[0][0], list(map(str.strip, cells)))
            taken.clear()
    except csv.Error:
        raise DataError(
            f"Line {taken[0][0]} opens a quote ({quote}) that swallows the rows after it, or has a "
            "very long cell. Mend that line, or choose another separator."
        ) from None


def usual_length(records: Iterable[Record]) -> int:
    """The commonest number of cells among rows that have several, or 1."""
    lengths = Counter(len(record.cells) for record in records if len(record.cells) > 1)
    return max(lengths, key=lambda length: (lengths[length], length), default=1)


def _check_quotes(lines: list[Line], cells: list[str], separator: str, quote: str) -> None:
    """Refuse a cell of several lines that a stray quote made."""
    tidy = (text.strip() + "\n" for _, text in lines)
    list(csv.reader(tidy, delimiter=separator, quotechar=quote, strict=True))
    if len(cells) > 1 and all(text.count(separator) == len(cells) - 1 for _, text in lines):
        raise csv.Error
