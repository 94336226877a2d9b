"""Rows of uneven length to a rectangle of cells under a row of names."""

import re
from dataclasses import dataclass

import numpy as np

from svm_core.errors import DataError
from svm_core.files.limits import check_cells, check_columns, check_rows
from svm_core.files.phrases import at_lines, counted, quoted
from svm_core.files.table import LeftOut
from svm_core.files.text.cells import is_number, is_word
from svm_core.files.text.header import Shape, find_start, measure
from svm_core.files.text.records import Record, Records
from svm_core.numerics.texts import equal_to

ROW_NAMES = "row names"
UNEVEN = "The wrong number of cells"

_REPEAT, _TOTAL, _REMARK = (
    "A repeat of the header",
    "A summary row",
    "Text that is no part of the table",
)
_MEND_UNEVEN = (
    "Choose another separator, put cells that contain it in quotes, or write NA in empty cells."
)
_SUMMARY = re.compile(r"(grand )?(totals?|sum|mean|average|summe|gesamt|totaal):?", re.IGNORECASE)


@dataclass(frozen=True)
class Layout:
    names: list[str]  # as written; all empty without a header
    rows: Records
    header_line: int | None
    notes: list[str]
    left_out: tuple[LeftOut, ...]


def arrange(every: Records, header: bool | None, starts_at_top: bool, spaced: bool) -> Layout:
    """Finds the names and the rows of values, and notes every row that is left out.

    With `starts_at_top`, no titles are looked for. With `spaced`, a gap cannot hold a cell's place.
    """
    shape = measure(every)
    records = every.listed(slice(shape.top_rows))
    top, start = _locate(records, shape, header, starts_at_top)
    names = None if top is None else _fit_names(records[top], records[start:], shape, spaced)
    if names is None:
        if header and top is not None:
            raise _misfit(records[top], shape)
        top = None

    notes = []
    if titles := [record.line for i, record in enumerate(records[:start]) if i != top]:
        notes.append(f"Skipped {at_lines(titles)}, above the table's values.")
    if top is not None and header is None and any(map(is_number, records[top].cells)):
        notes.append(
            f"Line {records[top].line} is read as column names, though it holds numbers. "
            "If it is a point, choose no header."
        )
    if top is not None and names and len(names) > len(records[top].cells):
        first = "is read as row names" if names[0] else "is taken to be the one without a name"
        notes.append(f"The header is one name short, so the first column {first}.")
    names = names or [""] * shape.width
    heading = None if top is None else records[top]
    check_cells(len(every) - start, len(names))
    rows, row_notes, left_out = _square(every, start, heading, len(names), shape, spaced)
    check_rows(len(rows))
    return Layout(names, rows, heading.line if heading else None, notes + row_notes, left_out)


def _locate(
    records: list[Record], shape: Shape, header: bool | None, starts_at_top: bool
) -> tuple[int | None, int]:
    top, start = find_start(records, shape)
    if starts_at_top:
        has_header = top == 0 if header is None else header
        return (0, start if top == 0 else 1) if has_header else (None, 0)
    if header is False:
        return None, start if top is None else top
    if header and top is None:
        return start, start + 1
    return top, start


def _fit_names(heading: Record, body: list[Record], shape: Shape, spaced: bool) -> list[str] | None:
    """Returns one name for each column, or None if the row is only a title."""
    cells = heading.cells
    if len(cells) == shape.width - 1 and _has_row_names(body):
        return [ROW_NAMES, *cells]
    if spaced:
        return cells if len(cells) == shape.width else None
    if len(cells) == shape.width - 1 and _starts_with_classes(shape):
        return ["", *cells]
    if len(cells) < shape.width:
        raise _misfit(heading, shape)
    check_columns(heading.extent)
    return cells[: max(heading.extent, shape.width)]


def _has_row_names(body: list[Record]) -> bool:
    firsts = [record.cells[0] for record in body]
    measured = any(is_number(cell) and not cell.isdecimal() for cell in firsts[:100])
    return not measured and len(set(firsts)) > 0.95 * len(firsts)


def _starts_with_classes(shape: Shape) -> bool:
    """Tells whether the first column repeats a few values, and the last one holds measurements."""
    firsts, lasts = ({row.cells[place] for row in shape.rows} for place in (0, shape.width - 1))
    if shape.width - 1 not in shape.numeric or not 1 < len(firsts) <= len(shape.rows) / 2:
        return False
    # Among whole numbers alone, the extra cell may as well come from a decimal comma.
    has_points = any("." in cell for cell in lasts)
    return len(lasts) > len(firsts) and (has_points or 0 not in shape.numeric)


def _misfit(heading: Record, shape: Shape) -> DataError:
    return DataError(
        f"Line {heading.line} has {counted(heading.extent, 'name')}, but the rows under it have "
        f"{counted(shape.width, 'cell')}. If it is a title, set the lines to skip to "
        f"{heading.line}. If numbers or names contain the separator, put them in quotes or save "
        "the file with semicolons. If commas are decimal marks too, choose that decimal mark."
    )


def _square(
    every: Records, start: int, heading: Record | None, width: int, shape: Shape, spaced: bool
) -> tuple[Records, list[str], tuple[LeftOut, ...]]:
    names, firsts = heading.cells[: heading.extent] if heading else [], every.column(0)
    is_row = np.arange(len(every)) >= start
    is_odd = (every.lengths != width) | (every.extents == 1) | equal_to(firsts, [*names, ""][0])
    is_odd[-3:] = True
    odd, left_out, short = np.flatnonzero(is_odd & is_row), [], []
    for row, record in zip(odd.tolist(), every.listed(odd), strict=True):
        line, cells = record
        # "Total" at the foot of a sheet, unless that word also names a class.
        is_total = row >= len(every) - 3 and _SUMMARY.fullmatch(cells[0])
        if cells[: record.extent] == names and any(map(is_word, names)):
            why = _REPEAT
        elif is_total and equal_to(firsts, cells[0]).sum() == 1:
            why = _TOTAL
        elif width > 1 and _is_remark(record, shape):
            why = _REMARK
        elif record.extent > width or (spaced and len(cells) != width):
            why = UNEVEN
        else:
            short += [line] * (len(cells) < width)
            continue
        is_row[row] = False
        left_out.append(LeftOut(line, why, cells))
    notes = [
        f"Skipped {why.lower()} on {at_lines(lines)}."
        for why in (_REPEAT, _TOTAL, _REMARK)
        if (lines := [each.line for each in left_out if each.why == why])
    ]
    if short:
        notes.append(f"Cells are lacking on {at_lines(short)}; the last ones count as missing.")
    uneven = [Record(each.line, each.cells) for each in left_out if each.why == UNEVEN]
    notes += drop_uneven(uneven, int(is_row.sum()), width, _MEND_UNEVEN)
    return every.take(is_row), notes, tuple(left_out)


def _is_remark(record: Record, shape: Shape) -> bool:
    """Tells whether the record is a remark.

    An id with empty cells after it is a row, though it has no values.
    """
    is_full = len(record.cells) == shape.width
    if record.extent == 1:
        return is_word(record.cells[0]) and (0 in shape.numeric or not is_full)
    return not is_full and bool(shape.numeric) and not any(map(is_number, record.cells))


def drop_uneven(uneven: list[Record], kept: int, width: int, remedy: str) -> list[str]:
    """Returns a note on a few rows of the wrong length.

    Raises if there are many, as the file is then misread.
    """
    if not uneven:
        return []
    if len(uneven) > max(1, kept / 10):
        first = uneven[0]
        raise DataError(
            f"Line {first.line} ({quoted(' | '.join(first.cells))}) has "
            f"{counted(first.extent, 'cell')} where the table has {width}, and "
            f"{counted(len(uneven), 'row')} are uneven. {remedy}"
        )
    where = at_lines([record.line for record in uneven])
    return [f"Dropped {counted(len(uneven), 'row')} without exactly {width} cells: {where}."]
