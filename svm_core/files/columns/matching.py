"""Matches a second table's columns to those of the table that a model learnt from."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from svm_core.errors import DataError
from svm_core.files.columns.labels import folded
from svm_core.files.columns.selection import texts_in, unreadable_notes
from svm_core.files.phrases import counted, listed, quoted
from svm_core.files.table import Column, Table
from svm_core.numerics.texts import as_texts


@dataclass(frozen=True)
class FirstFile:
    columns: Sequence[str]  # the names of them all
    label: str
    has_header: bool


def matched_columns(
    table: Table, wanted: Sequence[str], first: FirstFile
) -> tuple[dict[str, Column], list[str]]:
    """Returns the table's columns by the first file's names, and notes on the matching."""
    names: Sequence[str] = table.names
    notes = []
    if table.options.header is False or not first.has_header:
        layout, names = _layout(len(names), wanted, first)
        notes.append(f"Columns are matched by place, as in {layout}.")
    exact = dict(zip(names, table.columns, strict=True))
    columns = {folded(name): column for name, column in exact.items()} | exact
    if table.options.format == "libsvm":  # a feature that is 0 on every row is never written
        zeros = np.zeros(table.n_rows)
        unwritten = Column("", as_texts(["0"] * len(zeros)), zeros, zeros > 0)
        columns = dict.fromkeys(wanted, unwritten) | columns
    every = (*first.columns, *wanted)
    found = {n: each for n in every if (each := columns.get(n) or columns.get(folded(n)))}
    if absent := [quoted(name) for name in wanted if name not in found]:
        raise DataError(
            f"The file has no column {listed(absent, 6)}. "
            "Give it the same header as the file that the model learnt from."
        )
    return found, notes


def _layout(count: int, wanted: Sequence[str], first: FirstFile) -> tuple[str, Sequence[str]]:
    layouts = {
        "the first file": first.columns,
        "the first file without its label": [n for n in first.columns if n != first.label],
        "the features alone": [name for name in first.columns if name in wanted],
    }
    for title, names in layouts.items():
        if len(names) == count:
            return title, names
    raise DataError(
        f"Without names, its {counted(count, 'column')} cannot be matched to the first file's "
        f"{len(first.columns)}. Give it the same columns, or give both a header."
    )


def check_numbers(table: Table, columns: Sequence[Column]) -> list[str]:
    """Refuses a column that has text and no number. Returns notes on other unreadable cells."""
    for column in columns:
        if column.is_text.any() and not column.is_number.any():
            raise DataError(
                f"The model needs numbers in {quoted(column.name)}, but it holds only text, such "
                f"as {texts_in(table, column, 2)}. Write numbers there."
            )
    return unreadable_notes(table, columns)
