"""Reads rows to predict, as the app does. Exported scripts call this."""

from collections.abc import Sequence
from os import PathLike
from typing import NamedTuple

from svm_core.files.columns.matching import FirstFile, check_numbers, matched_columns
from svm_core.files.reading import content_of, read_table


class NewRows(NamedTuple):
    cells: dict[str, list[str]]  # every column of the file, as it is written
    features: list[list[float] | list[str]]  # the numbers, with NaN for a gap, and the categories
    notes: list[str]


def read_new_rows(
    source: str | PathLike[str] | bytes,
    numbers: Sequence[str],
    categories: Sequence[str] = (),
    *,
    columns: Sequence[str] = (),
    label: str = "",
    header: bool = True,
) -> NewRows:
    """Reads the columns that a model needs, and drops no row for a missing value.

    `columns`, `label` and `header` describe the file that the model learnt from. Where either file
    has no header, they serve to match the columns by place.
    """
    table, wanted = read_table(content_of(source)), [*numbers, *categories]
    found, notes = matched_columns(table, wanted, FirstFile(columns or wanted, label, header))
    notes += check_numbers(table, [found[name] for name in numbers])
    features = [found[n].numbers.tolist() for n in numbers] + [found[n].cells for n in categories]
    return NewRows(table.head(table.n_rows), features, [*table.notes, *notes])
