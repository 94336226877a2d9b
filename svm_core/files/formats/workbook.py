"""A sheet of an xlsx, xls or ods workbook to a Table."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from svm_core.errors import DataError
from svm_core.files.confinement import refusing_damage
from svm_core.files.formats.delimited import read_delimited
from svm_core.files.formats.extent import DAMAGED, check_archive
from svm_core.files.limits import check_sheet, check_unpacked
from svm_core.files.phrases import at_lines, listed, quoted
from svm_core.files.table import ReadOptions, Table
from svm_core.files.text.assembly import assemble
from svm_core.files.text.cells import is_comment
from svm_core.files.text.records import Record, Records

_SAMPLE_ROWS = 100
_DECIMAL_COMMA = re.compile(r"-?\d+,(\d\d?|\d{4,})")

Value = object  # text, a number, a flag, a date or a time


@dataclass(frozen=True)
class Sheet:
    """Holds one sheet's values, with error cells empty."""

    name: str
    names: tuple[str, ...]  # of all the workbook's sheets
    first_line: int
    rows: list[list[Value]]


def read_workbook(content: bytes, options: ReadOptions) -> Table:
    """Reads the chosen sheet, or else the one with the longest table.

    A line is a row of the sheet.
    """
    sheet = load_sheet(content, options.sheet)
    skip = options.skip_lines or 0
    comments: list[int] = []
    is_one_column = bool(sheet.rows) and len(sheet.rows[0]) == 1

    def table_rows() -> Iterator[Record]:
        for row in sheet_records(sheet, options.decimal):
            if row.line <= skip:
                continue
            if not is_one_column and is_comment(row.cells[0]) and row.extent == 1:
                comments.append(row.line)
            else:
                yield row

    records = Records.of(table_rows())
    sheet.rows.clear()  # makes room for the table
    check_unpacked(records.cells.nbytes)
    if not records:
        raise DataError(f"The sheet {quoted(sheet.name)} has no values. Choose another sheet.")
    options = replace(options, format="workbook", sheet=sheet.name, encoding=None)
    if is_one_column:
        # Text that a spreadsheet opened with the wrong separator lies whole in one column.
        texts = {line: cells[0].replace("\n", " ") for line, cells in records.listed()}
        text = "\n".join(texts.get(line, "") for line in range(1, max(texts) + 1))
        table = read_delimited(text, options)
    else:
        table = assemble(records, replace(options, separator=None))
    others = [quoted(name) for name in sheet.names if name != sheet.name]
    notes = [f"Read the sheet {quoted(sheet.name)}, and not {listed(others, 4)}."] if others else []
    if comments:
        notes.append(f"Skipped comments on {at_lines(comments)}.")
    return replace(table, notes=(*notes, *table.notes), sheets=sheet.names)


def load_sheet(content: bytes, wanted: str | int | None, most_rows: int | None = None) -> Sheet:
    """Loads a sheet by name, by 0-based position or by guess.

    A damaged file can abort the process.
    """
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    merged = check_archive(content) if content.startswith(b"PK") else {}
    with refusing_damage(DAMAGED):
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        names = [sheet.name for sheet in sheets]
        if wanted is None:
            shown = [s.name for s in sheets if s.visible == SheetVisibleEnum.Visible] or names
            wanted = shown[0]
            if shown[1:]:
                wanted = max(shown, key=lambda name: _table_rows(book.get_sheet_by_name(name)))
        elif isinstance(wanted, int) and -len(names) <= wanted < len(names):
            wanted = names[wanted]
        if not isinstance(wanted, str) or wanted not in names:
            found = listed([quoted(name) for name in names])
            raise DataError(f"There is no sheet {quoted(str(wanted))}. The workbook has {found}.")
        sheet = book.get_sheet_by_name(wanted)
        check_sheet(sheet.height, sheet.width)
        rows: list[Any] = sheet.to_python(nrows=most_rows)
    top, left = sheet.start or (0, 0)
    # A cell that is merged down a column belongs to each of those rows.
    for (first, column), (last, _) in sheet.merged_cell_ranges or merged.get(wanted) or ():
        for row in rows[first - top + 1 : last - top + 1] if first >= top else ():
            if 0 <= column - left < len(row):
                row[column - left] = rows[first - top][column - left]
    return Sheet(wanted, tuple(names), top + 1, rows)


def _table_rows(sheet: Any) -> float:
    """Estimates how many rows hold several cells, with a number among them."""
    rows = sheet.to_python(nrows=_SAMPLE_ROWS)
    filled = ([str(cell) for cell in row if cell != ""] for row in rows)
    tabular = sum(
        len(cells) > 1 and any(cell.lstrip("-")[:1].isdecimal() for cell in cells)
        for cells in filled
    )
    return float(sheet.height * (tabular / max(len(rows), 1) + 1e-6))


def sheet_records(sheet: Sheet, decimal: str | None) -> Iterator[Record]:
    """Returns the rows that are not empty, with number cells written like the numbers typed as
    text.
    """
    texts = (cell for row in sheet.rows[:1000] for cell in row if isinstance(cell, str))
    mark = decimal or ("," if any(map(_DECIMAL_COMMA.fullmatch, texts)) else ".")
    records = (
        Record(line, [_spelled(value, mark) for value in row])
        for line, row in enumerate(sheet.rows, sheet.first_line)
    )
    return (record for record in records if any(record.cells))


def _spelled(value: Value, mark: str) -> str:
    if not isinstance(value, int | float):
        return str(value).strip()
    if isinstance(value, bool):
        return str(value).upper()
    text = repr(value).removesuffix(".0")
    # A fourth decimal keeps 1.234 from being taken for thousands.
    padding = "0" if text[-4:-3] == "." and abs(value) >= 1 else ""
    return text.replace(".", mark) + padding
