"""What can be told of a file that gives no table, so that its reader can correct the guesses."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from svm_core.errors import DataError
from svm_core.files.confinement import confined
from svm_core.files.formats.archives import unpacked
from svm_core.files.formats.recognising import binary_format, text_format
from svm_core.files.formats.workbook import load_sheet, sheet_records
from svm_core.files.limits import check_bytes
from svm_core.files.reading import read_table
from svm_core.files.table import ReadOptions
from svm_core.files.text.decoding import decode
from svm_core.files.text.dialect import guess_separator, sample_of
from svm_core.files.text.records import Line, filled_lines

_LINES, _LINE_LENGTH = 50, 300


@dataclass(frozen=True)
class Survey:
    """Holds the options that could be settled, the file's sheets and the first lines as written."""

    options: ReadOptions
    sheets: tuple[str, ...] = ()
    top: tuple[Line, ...] = ()


def survey(content: bytes, options: ReadOptions) -> Survey:
    """Returns what can be found out about a file, and leaves out the rest. It never raises."""
    found = Survey(options)
    with suppress(DataError):
        check_bytes(len(content))
        look = partial(_survey, content, options)
        found = confined(look, unused_modules=["pandas"]) if binary_format(content) else look()
        if options.sheet is not None and not found.sheets:  # the guess may read, and list the rest
            found = replace(found, sheets=read_table(content, replace(options, sheet=None)).sheets)
    return found


def _survey(content: bytes, options: ReadOptions) -> Survey:
    top, sheets = list[Line](), tuple[str, ...]()
    with suppress(DataError):
        kind = binary_format(content := unpacked(content)[0])
        options = replace(options, format=kind or options.format)
        if kind == "workbook":
            sheet = load_sheet(content, options.sheet, _LINES)
            top = [(line, " | ".join(row)) for line, row in sheet_records(sheet, options.decimal)]
            options, sheets = replace(options, sheet=sheet.name), sheet.names
        elif not kind:
            text, encoding = decode(content, options.encoding, options.code_pages)
            top = list(enumerate(text.split("\n", _LINES)[:_LINES], 1))
            options = replace(
                options, encoding=encoding, format=options.format or text_format(text)
            )
            if options.format == "delimited" and not options.separator:
                sample = sample_of(filled_lines(text[:200_000], options.skip_lines or 0)[1])
                options = replace(options, separator=guess_separator(sample)[0])
    return Survey(options, sheets, tuple((line, row[:_LINE_LENGTH]) for line, row in top))
