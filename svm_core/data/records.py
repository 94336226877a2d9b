"""Lines of text to rows of cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from svm_core.data.limits import MAX_COLUMNS, check_columns
from svm_core.errors import DataError

SPACES = " "
Line = tuple[int, str]  # its 1-based number and its text

_BLOCK_CHARACTERS = 100_000
_SPACED_CELL = re.compile(r""""((?:[^"]|"")*)"(?!\S)|'([^']*)'(?!\S)|([^ \t]+)""")


class Record(NamedTuple):
    """A row of cells, and the line that it starts on."""

    line: int
    cells: list[str]

    @property
    def extent(self) -> int:
        """The number of cells, not counting empty ones at the end."""
        extent = len(self.cells)
        while extent and not self.cells[extent - 1]:
            extent -= 1
        return extent


def numbered_lines(text: str, skip: int = 0) -> Iterator[Line]:
    """The lines after the first `skip`, split a block at a time so that a refusal comes early."""
    start, number = 0, 1
    while start < len(text):
        end = text.find("\n", start + _BLOCK_CHARACTERS)
        end = len(text) if end < 0 else end
        block = text[start:end].split("\n")
        yield from islice(
            enumerate(block, number), min(max(skip - number + 1, 0), len(block)), None
        )
        start, number = end + 1, number + len(block)


def split_records(lines: Iterable[Line], separator: str, quote: str = '"') -> Iterator[Record]:
    """The rows that hold anything, with quotes and surrounding spaces taken off their cells."""
    if separator == SPACES:
        records: Iterator[Record] = (Record(number, _split_spaced(text)) for number, text in lines)
    else:
        records = _split_separated(lines, separator, quote)
    return (record for record in records if any(record.cells))


def usual_length(records: Iterable[Record]) -> int:
    """The commonest number of cells among rows that have several, or 1."""
    lengths = Counter(len(record.cells) for record in records if len(record.cells) > 1)
    return max(lengths, key=lambda length: (lengths[length], length), default=1)


def _split_spaced(text: str) -> list[str]:
    if '"' in text or "'" in text:
        return ["".join(parts).replace('""', '"').strip() for parts in _SPACED_CELL.findall(text)]
    # A no-break space is a thousands mark, which str.split would split at.
    if text.isascii():
        return text.split(maxsplit=2 * MAX_COLUMNS)
    return re.findall(r"[^ \t\u3000]+", text)


def _split_separated(lines: Iterable[Line], separator: str, quote: str) -> Iterator[Record]:
    taken: list[Line] = []

    def feed() -> Iterator[str]:
        for line in lines:
            if len(line[1]) > 100 * MAX_COLUMNS and quote not in line[1]:
                check_columns(line[1].rstrip(separator).count(separator))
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
            f"Line {taken[0][0]} has a very long cell, or a quote that is never closed. "
            "Mend that line, or choose another separator."
        ) from None


def _check_quotes(lines: list[Line], cells: list[str], separator: str, quote: str) -> None:
    """Refuse a cell of several lines that a stray quote made by swallowing rows."""
    try:
        tidy = (text.strip() + "\n" for _, text in lines)
        list(csv.reader(tidy, delimiter=separator, quotechar=quote, strict=True))
    except csv.Error:
        stray = True
    else:
        stray = len(cells) > 1 and all(text.count(separator) == len(cells) - 1 for _, text in lines)
    if stray:
        raise DataError(
            f"Line {lines[0][0]} opens a quote ({quote}) that swallows the rows after it. "
            "Close or remove that quote."
        )
