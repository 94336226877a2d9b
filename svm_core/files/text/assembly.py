"""Rows of cells to a Table, the same for text and for a workbook's sheet."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from svm_core.errors import DataError
from svm_core.files.phrases import listed, quoted
from svm_core.files.table import ReadOptions, Table
from svm_core.files.text.layout import arrange
from svm_core.files.text.numerals import read_columns
from svm_core.files.text.records import SPACES, Records
from svm_core.files.text.transposing import NOTE, is_transposed, transposed
from svm_core.numerics.texts import are_filled


def assemble(records: Records, options: ReadOptions) -> Table:
    """Finds the header and reads the numbers. The separator, if any, is already settled."""
    if not records:
        raise DataError("The file has no values. Load one with a row for each point.")
    is_turned = is_transposed(records, options)
    records = transposed(records) if is_turned else records
    layout = arrange(
        records, options.header, options.skip_lines is not None, options.separator == SPACES
    )
    lines = layout.rows.lines
    if not len(lines):
        raise DataError(
            "The file has no rows of values under its first line. "
            "Load a table with a row for each point."
        )
    every = ((name, layout.rows.column(place)) for place, name in enumerate(layout.names))
    filled = [(n, cells) for n, cells in every if n or are_filled(cells).any()]
    names, name_notes = unique_names([name for name, _ in filled])
    named = {name: cells for name, (_, cells) in zip(names, filled, strict=True)}
    columns, decimal, number_notes = read_columns(named, lines, options.decimal, options.separator)
    settled = replace(
        options,
        decimal=decimal,
        transposed=is_turned,
        header=layout.header_line is not None,
        skip_lines=int(layout.header_line or lines[0]) - 1,
    )
    notes = (*[NOTE] * is_turned, *layout.notes, *name_notes, *number_notes)
    return Table(columns, lines, notes, settled, left_out=layout.left_out)


def unique_names(given: Sequence[str]) -> tuple[list[str], list[str]]:
    """Returns a different name for each column, and a note on those that were repeated."""
    written = [" ".join(name.split()) or f"column {place}" for place, name in enumerate(given, 1)]
    taken, seen = set(written), Counter[str]()
    names, renamed = [], []
    for name in written:
        seen[name] += 1
        unique = name
        if seen[name] > 1:
            while (unique := f"{name} ({seen[name]})") in taken:
                seen[name] += 1
            taken.add(unique)
            renamed.append(quoted(unique))
        names.append(unique)
    return names, [f"Repeated column names are numbered: {listed(renamed)}."] if renamed else []
