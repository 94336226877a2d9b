"""What can be told of a file that gives no table, so that its reader can correct the guesses."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from svm_core.data.decoding import decode
from svm_core.data.delimited import find_separator
from svm_core.data.formats import Format, binary_format, text_format
from svm_core.data.limits import check_bytes
from svm_core.data.records import Line, numbered_lines
from svm_core.data.table import FORMATS, ReadOptions
from svm_core.data.workbook import load_sheet, sheet_records
from svm_core.errors import DataError

_LINES = 50
_LINE_LENGTH = 300
_SAMPLE_CHARACTERS = 200_000


@dataclass(frozen=True)
class Survey:
    """The options that could be settled, a workbook's sheets, and the first lines as written."""

    options: ReadOptions
    sheets: tuple[str, ...] = ()
    top: tuple[Line, ...] = ()


def survey(content: bytes, options: ReadOptions) -> Survey:
    """Never raises: what cannot be told is left out."""
    is_workbook = binary_format(content) is Format.WORKBOOK
    with suppress(DataError):
        check_bytes(len(content))
        return _of_workbook(content, options) if is_workbook else _of_text(content, options)
    return Survey(replace(options, format="workbook") if is_workbook else options)


def _of_workbook(content: bytes, options: ReadOptions) -> Survey:
    sheet = load_sheet(content, options.sheet, _LINES)
    records = sheet_records(sheet, options.decimal)
    top = tuple((line, " | ".join(cells)[:_LINE_LENGTH]) for line, cells in records)
    return Survey(replace(options, format="workbook", sheet=sheet.name), sheet.names, top)


def _of_text(content: bytes, options: ReadOptions) -> Survey:
    text, encoding = decode(content, options.encoding)
    kind = options.format or text_format(text).name.lower()
    known = replace(options, encoding=encoding, format=kind if kind in FORMATS else None)
    if kind == "delimited":
        with suppress(DataError):
            known = replace(known, separator=find_separator(text[:_SAMPLE_CHARACTERS], options))
    top = tuple((line, row[:_LINE_LENGTH]) for line, row in islice(numbered_lines(text), _LINES))
    return Survey(known, top=top)
