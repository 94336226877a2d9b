"""Delimited text to a Table."""

import re
from dataclasses import replace
from itertools import islice

from svm_core.data.assembly import assemble
from svm_core.data.cells import is_comment, is_number, is_word
from svm_core.data.dialect import guess_quote, guess_separator
from svm_core.data.layout import arrange
from svm_core.data.limits import MAX_ROWS, SPARE_LINES, check_columns, check_rows
from svm_core.data.phrases import at_lines
from svm_core.data.records import SPACES, Line, Record, numbered_lines, split_records, usual_length
from svm_core.data.split_decimals import mend_split_decimals
from svm_core.data.table import ReadOptions, Table
from svm_core.errors import DataError

_END_LINES = 200
_WIDTH_CHARACTERS = 100_000
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t ]*', re.IGNORECASE)


def read_delimited(text: str, options: ReadOptions) -> Table:
    """Read text whose lines end in line feeds, guessing the options that are None."""
    lines, hinted = _table_lines(text, options.skip_lines or 0)
    plain = [line for line in lines if not is_comment(line[1])]
    separator = options.separator or hinted or guess_separator(plain or lines)
    _check_width(plain, separator)
    check_rows(_least_rows(plain, separator, options.header))
    records, comments = _records(lines, plain, separator)
    notes = [f"Skipped comments on {at_lines(comments)}."] if comments else []
    if separator == ",":
        records, split_notes = mend_split_decimals(records, options.decimal)
        notes += split_notes
    table = assemble(records, replace(options, separator=separator))
    header_line = (table.options.skip_lines or 0) + 1 if table.options.header else None
    if any(line == header_line and is_comment(text) for line, text in lines[:1000]):
        notes.append(f"Line {header_line} begins like a comment, and is read as names.")
    return replace(table, notes=(*notes, *table.notes))


def find_separator(text: str, options: ReadOptions) -> str:
    """The separator that `read_delimited` would use."""
    lines, hinted = _table_lines(text, options.skip_lines or 0)
    plain = [line for line in lines if not is_comment(line[1])]
    return options.separator or hinted or guess_separator(plain or lines)


def _table_lines(text: str, skip: int) -> tuple[list[Line], str | None]:
    """The lines that hold anything, and the separator that Excel's `sep=` line names."""
    filled = (line for line in numbered_lines(text, skip) if line[1].strip(" \t,;"))
    lines = list(islice(filled, MAX_ROWS + SPARE_LINES + 1))
    check_rows(len(lines) - SPARE_LINES)
    hint = _EXCEL_HINT.fullmatch(text[:100].partition("\n")[0])
    if not hint or hint[1] == '"':
        return lines, None
    return [line for line in lines if line[0] > 1], hint[1]


def _check_width(lines: list[Line], separator: str) -> None:
    """Refuse a table that is too wide before all of it is split."""
    text = lines[len(lines) // 2][1] if lines else ""
    if text.count('"') % 2:
        return
    bare = re.sub(r'"[^"]*"', "q", text[:_WIDTH_CHARACTERS]).partition('"')[0]
    check_columns(sum(record.extent for record in split_records([(0, bare)], separator)))


def _least_rows(lines: list[Line], separator: str, header: bool | None) -> int:
    """Near the limit, the rows at both ends and the lines between that look like them."""
    if len(lines) <= MAX_ROWS or any(text.count('"') % 2 for _, text in lines):
        return 0
    ends = dict(lines[:_END_LINES] + lines[-_END_LINES:])
    records = list(split_records(ends.items(), separator))
    if not records:
        return 0
    try:
        layout = arrange(records, header=header, starts_at_top=False, spaced=separator == SPACES)
    except DataError:
        return 0

    def length(text: str) -> int:
        return len(text.split()) if separator == SPACES else text.count(separator)

    lengths, names = (
        {length(ends[row.line]) for row in layout.rows},
        ends.get(layout.header_line or 0),
    )
    between = lines[_END_LINES:-_END_LINES]
    return len(layout.rows) + sum(text != names and length(text) in lengths for _, text in between)


def _records(
    lines: list[Line], plain: list[Line], separator: str
) -> tuple[list[Record], list[int]]:
    """The rows, and the numbers of the lines that are comments."""
    quote = guess_quote(plain, separator)
    if len(plain) == len(lines):
        return _mend_spaced_names(
            list(split_records(lines, separator, quote)), lines, separator
        ), []
    marked = [line for line in lines if is_comment(line[1])]
    length = usual_length(_split_each(plain[-200:] or marked[-200:], separator))
    rowlike = [
        record.line
        for record in _split_each(marked, separator)
        if len(record.cells) == length and _starts_with_value(record)
    ]
    # Many rows that begin like "#12" hold values.
    kept = set(rowlike) if len(rowlike) > max(2, len(plain) / 5) else set()
    comments = [line for line in marked if line[0] not in kept]
    skipped = {number for number, _ in comments}
    records = list(split_records([x for x in lines if x[0] not in skipped], separator, quote))
    if records and (names := _commented_names(comments, records, separator)):
        records.insert(0, names)
        skipped.remove(names.line)
    return _mend_spaced_names(records, lines, separator), sorted(skipped)


def _split_each(lines: list[Line], separator: str) -> list[Record]:
    return [record for line in lines for record in split_records([line], separator)]


def _starts_with_value(record: Record) -> bool:
    """Whether a row that begins with a comment mark may be a point, and not one commented out."""
    first = record.cells[0][1:]
    word_or_count = first.isdecimal() or is_word(first)
    return word_or_count and not first.startswith(" ") and any(map(is_number, record.cells))


def _commented_names(comments: list[Line], records: list[Record], separator: str) -> Record | None:
    """A header behind a comment mark, as NumPy writes it, or one whose first name is # or %."""
    above = [line for line in comments if line[0] < records[0].line]
    if not above or not any(map(is_number, records[0].cells)):
        return None
    number, text = above[-1]
    bare = text.lstrip("#/ ") if text.startswith(("#", "/")) else text
    for record in _split_each([(number, bare), (number, text), (number, text[1:])], separator):
        fits = len(record.cells) == len(records[0].cells) and record.cells[0] not in {"", "%"}
        if fits and not any(map(is_number, record.cells)):
            return record
    return None


def _mend_spaced_names(records: list[Record], lines: list[Line], separator: str) -> list[Record]:
    """In aligned columns, a single space may lie inside a cell while wider gaps part the cells."""
    if separator != SPACES:
        return records
    length, texts = usual_length(records), dict(lines)
    for place, record in enumerate(records):
        if len(record.cells) > length:
            cells = re.split(r"\s{2,}|\t", texts[record.line].strip())
            if len(cells) == length:
                records[place] = Record(record.line, cells)
    return records
