"""A second table's columns and classes, matched to those that a model learnt from."""

from collections.abc import Sequence

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.errors import DataError
from svm_core.evaluation.study import Study, spelling_key
from svm_core.files.columns.labels import SIGNS, folded, has_label
from svm_core.files.phrases import counted, listed, quoted
from svm_core.files.table import Column, Table
from svm_core.numerics.texts import as_texts


def matched(
    study: Study, first: Sequence[str], label: str, table: Table, *, by_place: bool
) -> tuple[Floats, Column | None, list[str]]:
    """Returns the features' values with NaN for gaps, the label if it is there, and notes.

    `first` has the names of all the first table's columns.
    """
    wanted, notes = [each.name for each in study.features], []
    names: Sequence[str] = table.names
    if by_place:
        layouts = {
            "the features alone": [name for name in first if name in wanted],
            "the first file without its label": [name for name in first if name != label],
            "the first file": list(first),
        }
        fitting = [key for key, each in layouts.items() if len(each) == len(table.columns)]
        if not fitting:
            raise DataError(
                f"Without names, its {counted(len(table.columns), 'column')} cannot be "
                "matched to the "
                f"first file's {len(first)}. Give it the same columns, or give both a header."
            )
        names = layouts[fitting[-1]]
        notes.append(f"Columns are matched by place, as in {fitting[-1]}.")
    columns = dict(zip(names, table.columns, strict=True))
    columns = {folded(name): column for name, column in columns.items()} | columns
    if table.options.format == "libsvm":  # a feature that is 0 on every row is never written
        zeros = np.zeros(table.n_rows)
        columns = (
            dict.fromkeys(wanted, Column("", as_texts(["0"] * len(zeros)), zeros, zeros > 0))
            | columns
        )
    found = {name: columns.get(name) or columns.get(folded(name)) for name in (*wanted, label)}
    if absent := [quoted(name) for name in wanted if found[name] is None]:
        raise DataError(
            f"The file has no column {listed(absent, 6)}. "
            "Give it the same header as the file that the model learned from."
        )
    X = np.column_stack([f.read(column) for f in study.features if (column := found[f.name])])
    if found[label] is None:
        known = set(map(folded, first))
        notes.append(_why_not_scored(label, [each for each in names if folded(each) not in known]))
    return X, found[label], notes + _strangeness(study, X)


def classes_of(column: Column, names: Sequence[str], others: int = -1) -> Indices:
    """Returns each row's position in `names`, or `others`. A row with no label gets −1."""
    keys = {_class_key(name): place for place, name in enumerate(names)}
    exact = {name: place for place, name in enumerate(names)}
    places = {
        cell: exact.get(cell, keys.get(_class_key(cell), others)) for cell in set(column.cells)
    }
    return np.where(has_label(column), [places[cell] for cell in column.cells], -1)


def is_same_class(name: str, other: str) -> bool:
    """Tells whether two names mean the same class, however each is spelt."""
    return _class_key(name) == _class_key(other)


def _class_key(name: str) -> str | float:
    return SIGNS.get(name) or spelling_key(name)


def _why_not_scored(label: str, new_names: Sequence[str]) -> str:
    cause = f"It is not scored, because it has no column {quoted(label)}."
    if not new_names:
        return cause
    others = " or ".join(map(quoted, new_names[-3:]))
    return f"{cause} If {others} holds its classes, give that column this name."


def _strangeness(study: Study, X: Floats) -> list[str]:
    low, high = np.fmin.reduce(study.X), np.fmax.reduce(study.X)
    is_strange = ((low > X) | (high < X)).mean(axis=0) > 0.5
    names = [
        quoted(f.name) for f, strange in zip(study.features, is_strange, strict=True) if strange
    ]
    note = (
        f"Most values of {listed(names, 4)} are unlike any that the model learnt from. Check the "
        "columns and units."
    )
    return [note] * bool(names and len(X) >= 5)
