"""Numbers cut in two, because unquoted commas are both the separator and the decimal mark."""

import math
import re
from collections import Counter
from itertools import groupby, takewhile
from statistics import fmean

from svm_core.data.cells import is_number
from svm_core.data.phrases import quoted
from svm_core.data.records import Record, usual_length
from svm_core.data.table import AmbiguityError

Column = tuple[str, ...]

_WHOLE = re.compile(r"[-+]?\d+", re.ASCII)
_PADDED = re.compile(r"[-+]?0\d+")
_SAMPLE_ROWS = 200
_LITTLE_DOUBT = 0.35  # as even as seven digits in equal shares


def mend_split_decimals(
    records: list[Record], decimal: str | None
) -> tuple[list[Record], list[str]]:
    """Join the halves if the decimal mark is the comma. If it is unknown, ask or warn."""
    if decimal == ".":
        return records, []
    length = usual_length(records)
    usual = [record for record in records if len(record.cells) == length]
    sample = usual[:: len(usual) // _SAMPLE_ROWS + 1]
    columns = list(zip(*(record.cells for record in sample), strict=True))
    starts = _pair_starts(columns, _cells_beyond_names(records, length))
    if not starts:
        return records, []
    if decimal == ",":
        joined = [_joined(row, starts) if len(row.cells) == length else row for row in records]
        shown = quoted(" | ".join(_joined(sample[0], starts).cells))
        return joined, [
            f"Whole numbers are joined in pairs, so line {sample[0].line} is read as {shown}. "
            "If those are the wrong pairs, save the file with semicolons."
        ]

    line, cells = sample[0]
    likeliest = min(starts, key=lambda start: _doubt(columns[start + 1]))
    example = f"{quoted(','.join(cells[likeliest : likeliest + 2]))} on line {line}"
    fractions = [columns[start + 1] for start in starts]
    # Nobody writes -0 or 05 as a number of its own, except in dates and codes.
    telling = any("-0" in columns[start] for start in starts) or (
        len(starts) > 1 and all(any(map(_PADDED.fullmatch, column)) for column in fractions)
    )
    if telling:
        raise AmbiguityError(
            f"Commas seem to be both the separator and the decimal mark: {example} may be one "
            "number or two. Choose the decimal mark: the comma for one, or the point for two."
        )
    all_spread = len(starts) > 1 and all(map(_spreads_like_fractions, fractions))
    if all_spread or _doubt(columns[likeliest + 1]) < _LITTLE_DOUBT:
        return records, [
            f"Every number is whole, and {example} is read as two. "
            "If it is one number, choose the comma as the decimal mark."
        ]
    return records, []


def _pair_starts(columns: list[Column], most: int | None) -> list[int]:
    """The columns that could hold whole parts, each with its fraction in the next."""
    whole = [all(map(_WHOLE.fullmatch, column)) for column in columns]
    if any(
        any(map(is_number, c)) for c, is_whole in zip(columns, whole, strict=True) if not is_whole
    ):
        return []
    if whole and all(whole):  # one is the label, at the end with fewer values
        whole[0 if len(set(columns[0])) < len(set(columns[-1])) else -1] = False
    doubts = {
        start: _doubt(columns[start + 1])
        for start in range(len(columns) - 1)
        if whole[start]
        and whole[start + 1]
        and all(map(str.isdecimal, columns[start + 1]))
        and not any(map(_PADDED.fullmatch, columns[start]))
    }
    starts: list[int] = []
    for _, group in groupby(enumerate(doubts), key=lambda pair: pair[1] - pair[0]):
        starts += _likeliest_pairs([start for _, start in group], doubts)
    if most is None or most >= len(starts):
        return starts
    chosen: set[int] = set()
    for start in sorted(doubts, key=doubts.__getitem__):
        if len(chosen) < most and not chosen & {start - 1, start + 1}:
            chosen.add(start)
    return sorted(chosen)


def _likeliest_pairs(run: list[int], doubts: dict[int, float]) -> list[int]:
    """As many pairs as fit among neighbouring starts, wherever that leaves an odd column out."""
    if len(run) % 2:
        return run[::2]
    ways = (run[:gap:2] + run[gap + 1 :: 2] for gap in range(len(run), -1, -2))
    return min(ways, key=lambda starts: sum(map(doubts.__getitem__, starts)))


def _doubt(column: Column) -> float:
    """How unlike a fraction's the first digits are: their divergence from ten equal shares."""
    if any(map(_PADDED.fullmatch, column)):
        return 0.0
    shares = (count / len(column) for count in Counter(cell[0] for cell in column).values())
    return sum(share * math.log(10 * share) for share in shares)


def _cells_beyond_names(records: list[Record], length: int) -> int | None:
    """The number of pairs, if a header tells it."""
    above = [record.cells for record in takewhile(lambda r: len(r.cells) != length, records)]
    if (
        above
        and 2 * len(above[-1]) > length > len(above[-1])
        and not any(map(is_number, above[-1]))
    ):
        return length - len(above[-1])
    return None


def _spreads_like_fractions(column: Column) -> bool:
    varied = len({cell[0] for cell in column}) >= min(6, len(column) / 3)
    return varied and 0.3 < fmean(float(f"0.{cell}") for cell in column) < 0.7


def _joined(record: Record, starts: list[int]) -> Record:
    cells = list(record.cells)
    for start in reversed(starts):
        cells[start : start + 2] = [",".join(cells[start : start + 2])]
    return Record(record.line, cells)
