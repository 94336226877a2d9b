"""Guesses which columns are worth using as features."""

import numpy as np

from svm_core.arrays import Floats
from svm_core.errors import DataError
from svm_core.files.columns.disguises import disguises_among
from svm_core.files.columns.labels import class_count
from svm_core.files.columns.names import ID_WORDS, NUMBERING, YEAR_WORDS, names_a_being, words_in
from svm_core.files.phrases import listed, quoted
from svm_core.files.table import Column, Table
from svm_core.files.text.layout import ROW_NAMES

YEAR, TEXT, ID, ROW_COUNT = "a year", "text", "an ID or a code", "a row count"
_ID_NAMES = {ROW_NAMES, "#", "index", "no", "no.", "nr", "nr.", "row", "obs", "serial no."}


def unfit_columns(table: Table, label: str | int) -> dict[str, str]:
    """Returns the columns besides the label that are not guessed to be numeric features, with the
    reasons.
    """
    others = [column for column in table.columns if column is not table.column(label)]
    faults = {column.name: _fault(column, table) for column in others}
    numeric = [faults[column.name] for column in others if column.is_numeric]
    # The worst fault that must be put up with, for there to be any feature.
    ladder = ["", ROW_COUNT, "mostly empty", YEAR, ID, "constant"]
    excused = ladder[: 1 + min((ladder.index(f) for f in numeric if f in ladder), default=0)]
    if numeric.count("") < 2 and sum(f in ladder[:4] for f in numeric) == 2:
        excused += ladder[1:3]  # in a small typed table, x may well run 1, 2, 3
    faults = {name: "" if fault in excused else fault for name, fault in faults.items()}
    usable = [column for column in others if faults[column.name] in ("", TEXT, YEAR)]
    disguises = disguises_among(usable, table.column(label))
    faults |= disguises if len(disguises) < len(usable) else {}
    return {name: fault for name, fault in faults.items() if fault}


def guess_features(table: Table, label: str | int) -> tuple[tuple[str, ...], list[str]]:
    """Returns the numeric columns worth using, and a note on all the others."""
    unfit, label_name = unfit_columns(table, label), table.column(label).name
    names = tuple(name for name in table.numeric_names if name not in unfit and name != label_name)
    if not names:
        raise DataError(
            f"No column holds numbers besides the label {quoted(label_name)}. Choose another "
            "label, check the separator and the decimal mark, or use the app, which takes "
            "categories."
        )
    reasons = [f"{quoted(name)} ({why})" for name, why in unfit.items()]
    return names, [f"Not used as features: {listed(reasons, 20)}."] * bool(unfit)


def _fault(column: Column, table: Table) -> str:
    if table.inputs and column.name not in table.inputs:
        return "not among the file's inputs"
    if not column.is_numeric:
        return "empty" if column.missing.all() else TEXT
    faults = {
        "constant": np.ptp(_values(column) / 2) == 0,
        ID: is_id(column, table),
        YEAR: is_year(column),
        ROW_COUNT: _counts_rows(column),
        "mostly empty": column.is_number.mean() < 0.5,
    }
    return next((fault for fault, is_so in faults.items() if is_so), "")


def _values(column: Column) -> Floats:
    return column.numbers[column.is_number]


def _counts_rows(column: Column) -> bool:
    """Tells whether the values run 1, 2, 3, perhaps with some rows taken out or starting again."""
    values = _values(column)
    if len(values) < 4 or not column.is_whole or np.abs(values).max() > 2**53:
        return False
    steps = np.diff(values)
    shuffled = len(values) >= 20 and np.all(np.diff(np.sort(values)) == 1)
    only_restarts = len(values) >= 12 or np.all(steps > 0)
    return bool(shuffled or (only_restarts and np.mean(steps == 1) >= 0.8))


def is_id(column: Column, table: Table) -> bool:
    if column.is_numeric and not column.is_whole:
        return False
    if column.name.casefold() in _ID_NAMES or words_in(column.name) & ID_WORDS:
        return "code" not in words_in(column.name) or class_count(column) > 2
    if names_a_being(column.name) and class_count(column) >= max(10, 0.9 * table.n_rows):
        return True
    is_first = column is table.columns[0]
    if not (is_first or NUMBERING.search(column.name)) or class_count(column) < 0.9 * table.n_rows:
        return False
    if not column.is_numeric or NUMBERING.search(column.name):
        return True
    unnamed = column.name == "column 1" and bool(table.options.header)
    long_codes = _values(column).min() >= 5_000 and not table.options.header
    return unnamed or (table.n_rows >= 20 and (long_codes or _counts_rows(column)))


def is_year(column: Column) -> bool:
    if not column.is_whole:
        return False
    values, earliest = _values(column), 1000 if words_in(column.name) & YEAR_WORDS else 1940
    return column.name.casefold() in YEAR_WORDS or earliest <= values.min() <= values.max() <= 2050
