"""Rows of cells to a Table, the same for text and for a workbook's sheet."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from svm_core.data.layout import arrange
from svm_core.data.numerals import read_columns
from svm_core.data.phrases import listed, quoted
from svm_core.data.records import SPACES, Record
from svm_core.data.table import ReadOptions, Table
from svm_core.errors import DataError

_BLOCK_CELLS = 50_000


def assemble(records: list[Record], options: ReadOptions) -> Table:
    """Find the header and read the numbers. The separator, if any, is already settled."""
    if not records:
        raise DataError("The file has no values. Load one with a row for each point.")
    layout = arrange(
        records,
        header=options.header,
        starts_at_top=options.skip_lines is not None,
        spaced=options.separator == SPACES,
    )
    if not layout.rows:
        raise DataError(
            "The file has no rows of values under its first line. "
            "Load a table with a row for each point."
        )
    lines = np.array([row.line for row in layout.rows])
    filled = [
        (name, cells)
        for name, cells in zip(layout.names, transposed(layout.rows), strict=True)
        if name or any(cells)
    ]
    names, name_notes = unique_names([name for name, _ in filled])
    named_cells = [(name, cells) for name, (_, cells) in zip(names, filled, strict=True)]
    columns, decimal, number_notes = read_columns(
        named_cells, lines, options.decimal, options.separator or ","
    )
    settled = replace(
        options,
        decimal=decimal,
        header=layout.header_line is not None,
        skip_lines=(layout.header_line or layout.rows[0].line) - 1,
    )
    notes = (*layout.notes, *name_notes, *number_notes)
    return Table(tuple(columns), lines, notes, settled, left_out=layout.left_out)


def transposed(rows: Sequence[Record]) -> list[list[str]]:
    """The columns of even rows, turned in blocks that fit the processor's cache."""
    columns: list[list[str]] = [[] for _ in rows[0].cells]
    step = _BLOCK_CELLS // max(len(columns), 1) + 1
    for start in range(0, len(rows), step):
        block = zip(*(row.cells for row in rows[start : start + step]), strict=True)
        for column, cells in zip(columns, block, strict=True):
            column.extend(cells)
    return columns


def unique_names(given: Sequence[str]) -> tuple[list[str], list[str]]:
    """A different name for each column, and a note on those that were repeated."""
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
