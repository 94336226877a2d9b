"""What each column of a table is used as, and why one is not."""

from collections.abc import Iterable
from typing import NamedTuple

from svm_core.files.columns.features import TEXT, YEAR, unfit_columns
from svm_core.files.columns.labels import spellings
from svm_core.files.table import Column, Table

NUMBER, CATEGORY, UNUSED = "number", "category", "unused"
MAX_CATEGORIES, MAX_CATEGORIES_ASKED = 50, 500


class Use(NamedTuple):
    kind: str
    why_not: str = ""


def column_uses(table: Table, label: str, chosen: Iterable[tuple[str, str]] = ()) -> dict[str, Use]:
    """Returns the use of each column except the label.

    `chosen` gives kinds in place of the guesses.
    """
    unfit, kinds = unfit_columns(table, label), dict(chosen)
    return {
        column.name: _use(column, unfit.get(column.name, ""), kinds.get(column.name))
        for column in table.columns
        if column.name != label
    }


def _use(column: Column, fault: str, kind: str | None) -> Use:
    if kind == UNUSED:
        return Use(UNUSED, "your choice")
    if kind == NUMBER and column.is_number.any():
        return Use(NUMBER)
    if kind == CATEGORY or fault == TEXT:
        count, rows = len(set(spellings(column).values())), len(column.numbers)
        if count > (MAX_CATEGORIES_ASKED if kind else min(MAX_CATEGORIES, max(2, rows // 2))):
            return Use(UNUSED, f"{count:,} different values")
        return Use(CATEGORY) if count + column.missing.any() > 1 else Use(UNUSED, "constant")
    # A year makes a poor axis, but it may well decide the label.
    return Use(NUMBER) if fault in {"", YEAR} else Use(UNUSED, fault)
