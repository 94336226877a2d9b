"""Rows of cells. They are held and split as arrays, and only the odd ones become lists."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import NamedTuple, TypeVar

import numpy as np

from svm_core.arrays import Indices, Mask
from svm_core.checkpoints import checkpoint
from svm_core.errors import DataError
from svm_core.numerics.texts import (
    Texts,
    are_filled,
    as_texts,
    contains,
    joined,
    matching,
    split,
    trimmed,
)

T = TypeVar("T")

SPACES = " "
_BATCH_ROWS = 200
Line = tuple[int, str]  # its 1-based number and its text
_SPACED_CELL = re.compile(r""""((?:[^"]|"")*)"(?!\S)|'([^']*)'(?!\S)|([^ \t\u3000]+)""")


class Record(NamedTuple):
    """Holds a row of cells, and the line that it starts on."""

    line: int
    cells: list[str]

    @property
    def extent(self) -> int:
        """Returns the number of cells, not counting empty ones at the end."""
        return next((n for n in range(len(self.cells), 0, -1) if self.cells[n - 1]), 0)


@dataclass(frozen=True, eq=False)
class Records:
    """Each row is a run of `cells`, which may also hold the cells of rows that were left out."""

    lines: Indices
    starts: Indices
    lengths: Indices
    extents: Indices  # as in `Record`
    cells: Texts

    @classmethod
    def of(cls, records: Iterable[Record]) -> "Records":
        """Collects records in batches, as a cell is ten times as large in Python as in Arrow."""
        kept = (record for record in records if any(record.cells))
        lines, lengths, batches = list[int](), list[int](), []
        while batch := list(islice(kept, _BATCH_ROWS)):
            checkpoint()
            lines += [record.line for record in batch]
            lengths += [len(record.cells) for record in batch]
            batches.append(as_texts(list(chain.from_iterable(record.cells for record in batch))))
        return cls.cut(np.array(lines, dtype=int), np.array(lengths, dtype=int), joined(batches))

    @classmethod
    def cut(cls, lines: Indices, lengths: Indices, cells: Texts) -> "Records":
        """Cuts the cells into rows of these lengths."""
        ends = np.cumsum(lengths)
        starts, extents = ends - lengths, lengths
        if not (is_filled := are_filled(cells)).all():
            filled = np.append(-1, np.flatnonzero(is_filled))
            extents = np.maximum(0, filled[np.searchsorted(filled, ends) - 1] + 1 - starts)
        return cls(lines, starts, lengths, extents, cells)

    def __len__(self) -> int:
        return len(self.lines)

    def take(self, rows: Indices | Mask | slice) -> "Records":
        return Records(
            self.lines[rows], self.starts[rows], self.lengths[rows], self.extents[rows], self.cells
        )

    def listed(self, rows: Indices | Mask | slice = slice(None)) -> list[Record]:
        part = self.take(rows)
        shifts = part.starts - (np.cumsum(part.lengths) - part.lengths)
        places = np.repeat(shifts, part.lengths) + np.arange(part.lengths.sum())
        cells = iter(self.cells.take(places).to_pylist())
        return [
            Record(line, list(islice(cells, length)))
            for line, length in zip(part.lines.tolist(), part.lengths.tolist(), strict=True)
        ]

    def spread(self, count: int) -> list[Record]:
        return self.listed(slice(None, None, len(self) // count + 1))

    def column(self, place: int) -> Texts:
        """Returns the column at this position, with an empty cell for a row that is too short."""
        if (is_long := self.lengths > place).all():
            return self.cells.take(self.starts + place)
        present = self.cells.take(self.starts[is_long] + place)
        return joined([as_texts([""]), present]).take(np.cumsum(is_long) * is_long)


def with_checkpoints(rows: Sequence[T]) -> Iterator[T]:
    """Yields the rows, with a chance to stop before each batch."""
    for start in range(0, len(rows), _BATCH_ROWS):
        checkpoint()
        yield from rows[start : start + _BATCH_ROWS]


def filled_column(length: int, rows: Sequence[int], cells: Sequence[str], absent: str) -> Texts:
    """Returns a column that has `cells` in `rows`, and `absent` everywhere else."""
    sources = np.zeros(length, dtype=int)
    sources[np.asarray(rows, dtype=int)] = np.arange(1, len(cells) + 1)
    return as_texts([absent, *cells]).take(sources)


def filled_lines(text: str, skip: int = 0) -> tuple[Indices, Texts]:
    """Returns the numbers and texts of the lines that hold anything, after the first `skip`."""
    lines, _ = split(as_texts([text]), "\n")
    rows = np.flatnonzero(matching(lines, r"[^ \t,;]"))
    return rows[rows >= skip] + 1, lines.take(rows[rows >= skip])


def split_lines(lines: Indices, texts: Texts, separator: str, quote: str = '"') -> Records:
    """Splits the lines into cells, and takes quotes and surrounding spaces off the cells."""
    if separator == SPACES or contains(texts, quote):
        return Records.of(
            split_records(zip(lines, texts.to_pylist(), strict=True), separator, quote)
        )
    cells, lengths = split(texts, separator)
    records = Records.cut(lines, lengths, trimmed(cells))
    return records.take(records.extents > 0)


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
    """Returns the most common number of cells among rows that have several, or 1."""
    lengths = Counter(len(record.cells) for record in records if len(record.cells) > 1)
    return max(lengths, key=lambda length: (lengths[length], length), default=1)


def _check_quotes(lines: list[Line], cells: list[str], separator: str, quote: str) -> None:
    """Refuses a cell of several lines that a stray quote made."""
    tidy = (text.strip() + "\n" for _, text in lines)
    list(csv.reader(tidy, delimiter=separator, quotechar=quote, strict=True))
    if len(cells) > 1 and all(text.count(separator) == len(cells) - 1 for _, text in lines):
        raise csv.Error
