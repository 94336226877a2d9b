"""Delimited text to a Table."""

import re
from dataclasses import replace

import numpy as np

from svm_core.arrays import Indices, Mask
from svm_core.files.formats.orange import split_roles, with_roles
from svm_core.files.limits import SPARE_LINES, check_rows
from svm_core.files.phrases import at_lines
from svm_core.files.table import LeftOut, ReadOptions, Table
from svm_core.files.text.assembly import assemble
from svm_core.files.text.cells import is_comment, is_number
from svm_core.files.text.dialect import guess_quote, guess_separator, sample_of
from svm_core.files.text.records import (
    SPACES,
    Line,
    Record,
    Records,
    filled_lines,
    split_lines,
    split_records,
    usual_length,
)
from svm_core.files.text.rules import without_rules
from svm_core.files.text.split_decimals import mend_split_decimals
from svm_core.files.text.transposing import is_transposed
from svm_core.numerics.texts import Texts, as_texts, matching

_EXCEL_HINT = re.compile(r'"?sep=([^"])"?[,;\t ]*', re.IGNORECASE)
_QUOTED_LINE = re.compile(r'^"((?:[^"\n]++|"")*+)"[,;\t ]*$', re.MULTILINE)


def read_delimited(text: str, options: ReadOptions) -> Table:
    """Reads text whose lines end in line feeds, and guesses the options that are None."""
    text = without_rules(_without_line_quotes(text))
    hint = _EXCEL_HINT.fullmatch(text[:100].partition("\n")[0])
    lines, texts = filled_lines(text, max(options.skip_lines or 0, bool(hint)))
    check_rows(len(lines) - SPARE_LINES)
    is_marked = matching(texts, r'^[ \t"]*(#|%|//)')
    is_marked[is_marked] = [is_comment(each) for each in texts.filter(is_marked).to_pylist()]
    sample = sample_of(texts.filter(~is_marked) if np.sum(~is_marked) > 1 else texts)
    separator, notes = options.separator or (hint[1] if hint else ""), list[str]()
    if not separator:
        separator, notes = guess_separator(sample)
    if separator == SPACES:
        texts = _with_aligned_cells_quoted(texts, sample)
    comments, names = _comments(lines, texts, is_marked, separator)
    is_kept = ~np.isin(lines, [line for line, _ in comments] + [row.line for row in names])
    records = split_lines(
        lines[is_kept], texts.filter(is_kept), separator, guess_quote(sample, separator)
    )
    if names:
        records = Records.of([*names, *records.listed()])
        notes.append(f"Line {names[0].line} begins like a comment, and is read as names.")
    notes += [f"Skipped comments on {at_lines([n for n, _ in comments])}."] * bool(comments)
    if separator == "," and not is_transposed(records, options):
        records, split_notes = mend_split_decimals(records, options.decimal)
        notes += split_notes
    records, roles = (records, {}) if options.header is False else split_roles(records)
    table = with_roles(assemble(records, replace(options, separator=separator)), roles)
    top = table.options.skip_lines or 0
    remarks = [LeftOut(line, "A comment", [text]) for line, text in comments if line > top]
    return replace(table, notes=(*notes, *table.notes), left_out=(*table.left_out, *remarks))


def _without_line_quotes(text: str) -> str:
    """Removes quotes around whole lines, which a spreadsheet saves after it opened a CSV in one
    column.
    """
    top = [line for line in text[:200_000].split("\n")[:200] if line.strip()]
    if sum(bool(_QUOTED_LINE.match(line)) for line in top) < 0.5 * len(top):
        return text
    return _QUOTED_LINE.sub(lambda found: found[1].replace('""', '"'), text)


def _split(text: str, separator: str) -> list[str]:
    return next(split_records([(0, text.replace('"', ""))], separator)).cells or [""]


def _comments(
    lines: Indices, texts: Texts, is_marked: Mask, separator: str
) -> tuple[list[Line], list[Record]]:
    """Gives the comments, and any row of names, among the lines that begin with a comment mark."""
    marked = list(zip(lines[is_marked].tolist(), texts.filter(is_marked).to_pylist(), strict=True))
    if not marked:
        return [], []
    plain = [_split(text, separator) for text in sample_of(texts.filter(~is_marked))]
    width = usual_length(Record(0, row) for row in plain or [_split(marked[-1][1], separator)])
    starts_with_number = sum(is_number(row[0]) for row in plain) > len(plain) / 2

    def is_row(text: str) -> bool:
        """Tells whether a row starts with an id such as #12, where ids are not plain numbers.
        "#9.5" is a row commented out.
        """
        cells = _split(text, separator)
        bare = cells[0][1:]
        is_id = not bare.startswith(" ") and (bare.isdecimal() or not is_number(bare))
        return (
            is_id and not starts_with_number and len(cells) == width and any(map(is_number, cells))
        )

    comments = [(line, text) for line, text in marked if not is_row(text)]
    body = np.flatnonzero(~np.isin(lines, [line for line, _ in comments]))
    first = _split(texts.take(body[:1]).to_pylist()[0], separator) if len(body) else []
    if not any(map(is_number, first)) or not body[0]:
        return comments, []
    # A header behind a comment mark, as NumPy writes it, or one whose first name is # or %.
    line, text = comments[body[0] - 1]
    for written in (text.lstrip("#/ "), text, text[1:]):
        cells = _split(written, separator)
        if (
            len(cells) == len(first)
            and cells[0] not in {"", "%"}
            and not any(map(is_number, cells))
        ):
            return [each for each in comments if each[0] != line], [Record(line, cells)]
    return comments, []


def _with_aligned_cells_quoted(texts: Texts, sample: list[str]) -> Texts:
    """Quotes the cells of aligned columns, where wide gaps separate cells and a single space may
    lie inside one.
    """
    width = usual_length(Record(0, text.split()) for text in sample)

    def mended(text: str) -> str:
        cells = re.split(r"\s{2,}|\t", text.strip()) if len(text.split()) > width else []
        return '"' + '" "'.join(cells) + '"' if len(cells) == width and '"' not in text else text

    return as_texts(list(map(mended, texts.to_pylist())))
