"""A sheet of an xlsx, xls or ods workbook to a Table."""

import json
import re
import subprocess
import sys
from dataclasses import dataclass, replace
from pathlib import Path

from svm_core.errors import DataError
from svm_core.files.assembly import assemble
from svm_core.files.cells import is_comment
from svm_core.files.delimited import read_delimited
from svm_core.files.extent import DAMAGED, check_archive
from svm_core.files.limits import MAX_SHEET_CELLS, check_sheet
from svm_core.files.phrases import at_lines, listed, quoted
from svm_core.files.records import Record, Records
from svm_core.files.table import ReadOptions, Table

_LOADER = Path(__file__).with_name("sheet_loader.py")
_PATIENCE = 120  # seconds
_TOO_MUCH = (
    "The workbook needs over 1 GB of memory, or two minutes, to open. Save one sheet as CSV."
)
_DECIMAL_COMMA = re.compile(r"-?\d+,(\d\d?|\d{4,})")

Value = str | float | bool


@dataclass(frozen=True)
class Sheet:
    """One sheet's values, with dates as text and error cells empty."""

    name: str
    names: tuple[str, ...]  # of all the workbook's sheets
    first_line: int
    rows: list[list[Value]]


def read_workbook(content: bytes, options: ReadOptions) -> Table:
    """The chosen sheet, or else the one with the longest table. A line is a row of the sheet."""
    sheet = load_sheet(content, options.sheet)
    skip = options.skip_lines or 0
    records = [record for record in sheet_records(sheet, options.decimal) if record.line > skip]
    if not records:
        raise DataError(f"The sheet {quoted(sheet.name)} has no values. Choose another sheet.")
    options = replace(options, format="workbook", sheet=sheet.name, encoding=None)
    if len(records[0].cells) == 1:
        # Text that a spreadsheet opened with the wrong separator lies whole in one column.
        texts = {line: cells[0].replace("\n", " ") for line, cells in records}
        text = "\n".join(texts.get(line, "") for line in range(1, records[-1].line + 1))
        table = read_delimited(text, options)
    else:
        table = _read_cells(records, replace(options, separator=None))
    others = [quoted(name) for name in sheet.names if name != sheet.name]
    notes = [f"Read the sheet {quoted(sheet.name)}, and not {listed(others, 4)}."] * bool(others)
    return replace(table, notes=(*notes, *table.notes), sheets=sheet.names)


def load_sheet(content: bytes, wanted: str | int | None, most_rows: int | None = None) -> Sheet:
    """A sheet by name, by 0-based position or by guess."""
    merged = check_archive(content) if content.startswith(b"PK") else {}
    request = json.dumps([wanted, MAX_SHEET_CELLS, most_rows])
    try:
        done = subprocess.run(
            [sys.executable, "-P", str(_LOADER), request],
            input=content,
            capture_output=True,
            timeout=_PATIENCE,
            check=True,
        )
    except subprocess.SubprocessError as error:
        is_memory = b"memory" in (getattr(error, "stderr", None) or b"").lower()
        is_slow = isinstance(error, subprocess.TimeoutExpired)
        raise DataError(_TOO_MUCH if is_memory or is_slow else DAMAGED) from error
    found = json.loads(done.stdout)
    if "name" not in found:
        names = listed([quoted(name) for name in found["names"]])
        raise DataError(f"There is no sheet {quoted(str(wanted))}. The workbook has {names}.")
    check_sheet(*found["size"])
    rows, (top, left) = found["rows"], found["start"]
    # A cell that is merged down a column belongs to each of those rows.
    for (first, column), (last, _) in found["merged"] or merged.get(found["name"], ()):
        for row in rows[first - top + 1 : last - top + 1] if first >= top else ():
            if 0 <= column - left < len(row):
                row[column - left] = rows[first - top][column - left]
    return Sheet(found["name"], tuple(found["names"]), top + 1, rows)


def sheet_records(sheet: Sheet, decimal: str | None) -> list[Record]:
    """The rows that hold anything, with true numbers spelled like those that were typed as text."""
    texts = (cell for row in sheet.rows[:1000] for cell in row if isinstance(cell, str))
    mark = decimal or ("," if any(map(_DECIMAL_COMMA.fullmatch, texts)) else ".")
    records = (
        Record(line, [_spelled(value, mark) for value in row])
        for line, row in enumerate(sheet.rows, sheet.first_line)
    )
    return [record for record in records if any(record.cells)]


def _spelled(value: Value, mark: str) -> str:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, bool):
        return str(value).upper()
    text = repr(value).removesuffix(".0")
    # A fourth decimal keeps 1.234 from being taken for thousands.
    padding = "0" if text[-4:-3] == "." and abs(value) >= 1 else ""
    return text.replace(".", mark) + padding


def _read_cells(records: list[Record], options: ReadOptions) -> Table:
    comments = [row.line for row in records if is_comment(row.cells[0]) and row.extent == 1]
    skipped = set(comments)
    table = assemble(Records.of(row for row in records if row.line not in skipped), options)
    notes = [f"Skipped comments on {at_lines(comments)}."] * bool(comments)
    return replace(table, notes=(*notes, *table.notes))
