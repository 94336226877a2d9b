"""Delimited text to a Table."""

import io
import re
from collections import Counter
from dataclasses import replace
from itertools import islice

import numpy as np

from svm_core.data.cells import is_comment, is_number, is_word
from svm_core.data.dialect import guess_quote, guess_separator
from svm_core.data.layout import Layout, arrange
from svm_core.data.limits import MAX_ROWS, check_columns, check_rows
from svm_core.data.numerals import read_columns
from svm_core.data.phrases import at_lines, listed, quoted
from svm_core.data.records import SPACES, Line, Record, split_records, usual_length
from svm_core.data.table import ReadOptions, Table
from svm_core.errors import DataError

# Room for titles, comments and repeated headers, which are not rows.
_SPARE_LINES = 10_000
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t ]*', re.IGNORECASE)


def read_delimited(text: str, options: ReadOptions) -> Table:
    """Read text whose lines end in line feeds, guessing the options that are None."""
    lines, hinted = _table_lines(text, options.skip_lines or 0)
    plain = [line for line in lines if not is_comment(line[1])]
    separator = options.separator or hinted or guess_separator(plain or lines)
    _check_width(plain, separator)
    records, comments = _records(lines, plain, separator)
    if not records:
        raise DataError("The file has no values. Load one with a row for each point.")
    layout = arrange(
        records,
        header=options.header,
        starts_at_top=options.skip_lines is not None,
        spaced=separator == SPACES,
    )
    if not layout.rows:
        raise DataError(
            "The file has no rows of values under its first line. "
            "Load a table with a row for each point."
        )
    row_lines = np.array([row.line for row in layout.rows])
    named_cells, name_notes = _named_cells(layout)
    columns, decimal, number_notes = read_columns(
        named_cells, row_lines, options.decimal, separator
    )
    comment_notes = [f"Skipped comments on {at_lines(comments)}."] if comments else []
    if any(line == layout.header_line and is_comment(text) for line, text in lines[:1000]):
        comment_notes.append(
            f"Line {layout.header_line} begins like a comment, and is read as names."
        )
    settled = replace(
        options,
        separator=separator,
        decimal=decimal,
        header=layout.header_line is not None,
        skip_lines=(layout.header_line or layout.rows[0].line) - 1,
    )
    notes = (*comment_notes, *layout.notes, *name_notes, *number_notes)
    return Table(tuple(columns), row_lines, notes, settled)


def _table_lines(text: str, skip: int) -> tuple[list[Line], str | None]:
    """The lines that hold anything, and the separator that Excel's `sep=` line names."""
    numbered = islice(enumerate(io.StringIO(text), start=1), min(skip, len(text)), None)
    filled = ((number, line.rstrip("\n")) for number, line in numbered if line.strip(" \t\n,;"))
    lines = list(islice(filled, MAX_ROWS + _SPARE_LINES + 1))
    check_rows(len(lines) - _SPARE_LINES)
    hint = _EXCEL_HINT.fullmatch(text[:100].partition("\n")[0])
    if not hint or hint[1] == '"':
        return lines, None
    return [line for line in lines if line[0] > 1], hint[1]


def _check_width(lines: list[Line], separator: str) -> None:
    """Refuse a table that is too wide before all of it is split."""
    middle = lines[len(lines) // 2 :][:1]
    if middle and '"' not in middle[0][1]:
        check_columns(sum(record.extent for record in split_records(middle, separator)))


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


def _named_cells(layout: Layout) -> tuple[list[tuple[str, list[str]]], list[str]]:
    """Each column's cells under a unique name. Columns with neither name nor cells are left out."""
    columns = [
        (" ".join(name.split()), [row.cells[place] for row in layout.rows])
        for place, name in enumerate(layout.names)
    ]
    columns = [(name, cells) for name, cells in columns if name or any(cells)]
    written = [name or f"column {place}" for place, (name, _) in enumerate(columns, start=1)]
    taken, seen = set(written), Counter[str]()
    named, renamed = [], []
    for name, (_, cells) in zip(written, columns, strict=True):
        seen[name] += 1
        unique = name
        if seen[name] > 1:
            while (unique := f"{name} ({seen[name]})") in taken:
                seen[name] += 1
            taken.add(unique)
            renamed.append(quoted(unique))
        named.append((unique, cells))
    return named, [f"Repeated column names are numbered: {listed(renamed)}."] if renamed else []
