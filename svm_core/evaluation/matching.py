"""A second table's columns and classes, matched to those that a model learnt from."""

from collections.abc import Sequence

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.evaluation.study import Study, spelling_key
from svm_core.files.columns.labels import SIGNS, has_label
from svm_core.files.columns.matching import FirstFile, matched_columns
from svm_core.files.phrases import listed, quoted
from svm_core.files.table import Column, Table


def matched(
    study: Study, first: FirstFile, table: Table
) -> tuple[Floats, dict[str, Column], list[str]]:
    """Returns the features' values with NaN for gaps, the columns by name, and notes."""
    found, notes = matched_columns(table, [each.name for each in study.features], first)
    X = np.column_stack([each.read(found[each.name]) for each in study.features])
    if first.label not in found:
        others = [each.name for each in table.columns if each not in found.values()]
        notes.append(_why_not_scored(first.label, others))
    return X, found, notes + _strangeness(study, X)


def classes_of(column: Column, names: Sequence[str], others: int = -1) -> Indices:
    """Returns each row's position in `names`, or `others`. A row with no label gets −1."""
    keys = {_class_key(name): place for place, name in enumerate(names)}
    exact = {name: place for place, name in enumerate(names)}
    places = {
        cell: exact.get(cell, keys.get(_class_key(cell), others)) for cell in set(column.cells)
    }
    is_named = has_label(column) | np.array([cell in exact for cell in column.cells])
    return np.where(is_named, [places[cell] for cell in column.cells], -1)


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
