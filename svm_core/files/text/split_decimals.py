"""Numbers cut in two, because unquoted commas are both the separator and the decimal mark."""

import re
from functools import cache

import numpy as np

from svm_core.files.phrases import quoted
from svm_core.files.table import AmbiguityError
from svm_core.files.text.cells import is_number
from svm_core.files.text.records import Record, Records, usual_length

Cells = tuple[str, ...]
_WHOLE, _PADDED = re.compile(r"[-+]?\d+", re.ASCII), re.compile(r"[-+]?0\d+")
_MOST_COLUMNS = 200


def mend_split_decimals(records: Records, decimal: str | None) -> tuple[Records, list[str]]:
    """Joins the halves of split numbers if the decimal mark is the comma.

    If it is unknown, asks or warns.
    """
    spread = records.spread(200)
    length = usual_length(spread)
    sample = [record for record in spread if len(record.cells) == length]
    if decimal == "." or not sample or length > _MOST_COLUMNS:
        return records, []
    columns = list(zip(*(record.cells for record in sample), strict=True))
    above = records.listed(np.arange(int(np.argmax(records.lengths == length)))[-1:])
    names = [
        row for row in above if 2 * len(row.cells) > length and not any(map(is_number, row.cells))
    ]
    starts = _pair_starts(columns, length - len(names[0].cells) if names else length)
    if not starts:
        return records, []
    if decimal == ",":
        rows = (_joined(r, starts) if len(r.cells) == length else r for r in records.listed())
        shown = quoted(" | ".join(_joined(sample[0], starts).cells))
        return Records.of(rows), [
            f"Whole numbers are joined in pairs, so line {sample[0].line} is read as {shown}. "
            "If those are the wrong pairs, save the file with semicolons."
        ]
    (line, cells), fractions = sample[0], [columns[start + 1] for start in starts]
    likeliest = min(starts, key=lambda start: _doubt(columns[start + 1]))
    example = f"{quoted(','.join(cells[likeliest : likeliest + 2]))} on line {line}"
    # Nobody writes -0 or 05 as a number of its own, except in dates and codes.
    if any("-0" in columns[start] for start in starts) or (
        len(starts) > 1 and all(any(map(_PADDED.fullmatch, column)) for column in fractions)
    ):
        raise AmbiguityError(
            f"Commas seem to be both the separator and the decimal mark: {example} may be one "
            "number or two. Choose the decimal mark: the comma for one, or the point for two."
        )
    is_close = _doubt(columns[likeliest + 1]) < 0.1 + 1.7 / len(sample) ** 0.5
    return records, is_close * [
        f"Every number is whole, and {example} is read as two. "
        "If it is one number, choose the comma as the decimal mark."
    ]


def _pair_starts(columns: list[Cells], most: int) -> tuple[int, ...]:
    """Returns the columns that hold whole-number parts: as many as possible, with the likeliest
    fractions.
    """
    whole = [all(map(_WHOLE.fullmatch, column)) for column in columns]
    if any(any(map(is_number, c)) and not w for c, w in zip(columns, whole, strict=True)):
        return ()
    if all(whole):  # one is the label, at the end with fewer values
        whole[0 if len(set(columns[0])) < len(set(columns[-1])) else -1] = False
    doubts = {
        at: _doubt(columns[at + 1])
        for at in range(len(columns) - 1)
        if whole[at]
        and whole[at + 1]
        and "".join(columns[at + 1]).isdecimal()
        and not any(map(_PADDED.fullmatch, columns[at]))
    }

    @cache
    def best(at: int, left: int) -> tuple[int, ...]:
        if left <= 0 or at >= len(columns):
            return ()
        ways = [best(at + 1, left), *[(at, *best(at + 2, left - 1))] * (at in doubts)]
        return min(ways, key=lambda way: (-len(way), sum(doubts[each] for each in way)))

    return best(0, most) if doubts else ()


def _doubt(column: Cells) -> float:
    """Measures the doubt that a column holds fractions.

    Fractions, whether halves or thousandths, spread evenly round a circle, which gives 0.
    """
    if any(map(_PADDED.fullmatch, column)):
        return 0.0
    return float(abs(np.mean(np.exp([2j * np.pi * float(f"0.{cell}") for cell in column]))))


def _joined(record: Record, starts: tuple[int, ...]) -> Record:
    cells = list(record.cells)
    for start in reversed(starts):
        cells[start : start + 2] = [",".join(cells[start : start + 2])]
    return Record(record.line, cells)
