"""Numbers cut in two, because unquoted commas are both the separator and the decimal mark."""

import re
from itertools import groupby
from statistics import fmean

from svm_core.data.cells import is_number
from svm_core.data.phrases import quoted
from svm_core.data.records import Record, usual_length
from svm_core.data.table import AmbiguityError

_WHOLE = re.compile(r"[-+]?\d+", re.ASCII)
_PADDED = re.compile(r"[-+]?0\d+")
_SAMPLE_ROWS = 200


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
    starts = _pair_starts(columns)
    if not starts:
        return records, []
    if decimal == ",":
        joined = [_joined(row, starts) if len(row.cells) == length else row for row in records]
        return joined, ["Whole numbers are joined in pairs, as the two sides of a decimal comma."]

    line, cells = sample[0]
    example = f"{quoted(','.join(cells[starts[0] : starts[0] + 2]))} on line {line}"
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
    if len(starts) > 1 and all(map(_spreads_like_fractions, fractions)):
        return records, [
            f"Every number is whole, and {example} is read as two. "
            "If it is one number, choose the comma as the decimal mark."
        ]
    return records, []


def _pair_starts(columns: list[tuple[str, ...]]) -> list[int]:
    """The columns that could hold whole parts, each with its fraction in the next."""
    whole = [all(map(_WHOLE.fullmatch, column)) for column in columns]
    if any(
        any(map(is_number, c)) for c, is_whole in zip(columns, whole, strict=True) if not is_whole
    ):
        return []
    starts: list[int] = []
    for is_whole, group in groupby(range(len(columns)), key=whole.__getitem__):
        run = list(group)
        if len(run) % 2 and len(set(columns[run[0]])) < len(set(columns[run[-1]])):
            run = run[1:]  # the odd one out is the label, at the end with fewer values
        starts += run[:-1:2] * is_whole
    fits = all(
        all(map(str.isdecimal, columns[start + 1]))
        and not any(map(_PADDED.fullmatch, columns[start]))
        for start in starts
    )
    return starts if fits else []


def _spreads_like_fractions(column: tuple[str, ...]) -> bool:
    varied = len({cell[0] for cell in column}) >= min(6, len(column) / 3)
    return varied and 0.3 < fmean(float(f"0.{cell}") for cell in column) < 0.7


def _joined(record: Record, starts: list[int]) -> Record:
    cells = list(record.cells)
    for start in reversed(starts):
        cells[start : start + 2] = [",".join(cells[start : start + 2])]
    return Record(record.line, cells)
