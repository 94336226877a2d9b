"""Reads the files that a model is tested on, predicts, or is tuned by."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from svm_core.arrays import Floats, Indices, Mask
from svm_core.errors import DataError
from svm_core.evaluation.belonging import Rows, twins_among
from svm_core.evaluation.matching import classes_of, matched
from svm_core.evaluation.study import FILE, Study
from svm_core.files.columns.labels import has_label
from svm_core.files.columns.matching import FirstFile, check_numbers
from svm_core.files.phrases import counted, listed, quoted
from svm_core.files.table import Column, Table
from svm_ui.compute.data import key_of, label_of, read, table
from svm_ui.compute.groups import comparable, key_of_columns, rows_of_study
from svm_ui.compute.recipe import REST
from svm_ui.compute.store import Store
from svm_ui.settings import Settings
from svm_ui.settings.presets import is_table
from svm_ui.settings.values import TO_TEST, TO_VALIDATE

_NOUNS = {TO_TEST: "test", TO_VALIDATE: "validation"}

_twins = Store(16)


class Matched(NamedTuple):
    table: Table
    X: Floats  # the study's features, with NaN for a gap
    columns: dict[str, Column]  # by the first file's names
    labels: Column | None
    notes: list[str]
    cautions: list[str]


def first_file(settings: Settings, study: Study) -> FirstFile:
    if not is_table(data := settings.data):
        return FirstFile(
            (*(each.name for each in study.features), "class"), "class", has_header=True
        )
    return FirstFile(table(data).names, label_of(data), table(data).options.header is not False)


def other_table(settings: Settings, role: str) -> Table:
    if (file := settings.evaluation.file(role)) is None:
        raise DataError("No file has been uploaded.")
    pages = settings.data.reading.code_pages
    return read(file, replace(settings.evaluation.reading(role), code_pages=pages))


def matched_file(settings: Settings, study: Study, role: str) -> Matched:
    """Returns the file's columns, as those that the study learns from."""
    rows, first = other_table(settings, role), first_file(settings, study)
    X, columns, notes = matched(study, first, rows)
    numbers = {each.name: columns[each.name] for each in study.features if not each.categories}
    cautions = check_numbers(rows, list(numbers.values()))
    for name, column in numbers.items() if is_table(settings.data) else ():
        unit = table(settings.data).column(name).unit
        if unit and column.unit not in ("", unit):
            cautions.append(
                f"{quoted(name)} is in {quoted(column.unit)}, but the model learnt it in "
                f"{quoted(unit)}, and nothing is converted."
            )
    return Matched(rows, X, columns, columns.get(first.label), notes, cautions)


def classes_in(found: Matched, study: Study) -> Indices:
    """Returns each row's class in the study, or −1 if it has none of them."""
    if found.labels is None:
        return np.full(len(found.X), -1)
    names = study.class_names
    return classes_of(found.labels, names, others=0 if names[0] == REST else -1)


def twins_of(settings: Settings, study: Study, *roles: str) -> tuple[Mask, Indices]:
    """Marks and groups the rows of the last of these files. A row is marked if it has a twin in
    the data, or in an earlier one of the files.
    """
    data, chosen = settings.data, settings.evaluation
    files = [matched_file(settings, study, role) for role in roles]
    if chosen.splits_twins:
        return np.zeros(len(files[-1].X), dtype=bool), np.arange(len(files[-1].X))
    if len(roles) == 1 and (found := files[0].table.findings).keys() >= {"has_twin", "twins"}:
        return found["has_twin"] > 0, found["twins"]
    key = (
        key_of_columns(data) if is_table(data) else key_of(data),
        tuple((chosen.file(role), chosen.reading(role)) for role in roles),
        tuple(files[-1].columns),
    )

    def prepare() -> Callable[[], tuple[Mask, Indices]]:
        if is_table(data):
            return partial(twins_among, comparable(data, *(each.columns for each in files)))
        own = rows_of_study(study.training if study.tests_on_file else study)
        others = (Rows(f.X, classes_in(f, study), np.full(len(f.X), -1)) for f in files)
        return partial(twins_among, [own, *others])

    return _twins.work(key, "Looking for rows that the model has seen", prepare)


def with_rows_of(settings: Settings, study: Study, *roles: str) -> Study:
    """Returns the study's training rows, and as held-out ones those of the last of these files."""
    found, noun = matched_file(settings, study, roles[-1]), _NOUNS[roles[-1]]
    if found.labels is None:
        label = first_file(settings, study).label
        raise DataError(f"It has no column {quoted(label)}. Give its label that name.")
    y, gaps = classes_in(found, study), np.isnan(found.X)
    has_gaps = gaps.all(axis=1) if settings.evaluation.impute else gaps.any(axis=1)
    causes = {
        "of another class": np.sum((y < 0) & has_label(found.labels)),
        "with no label": np.sum((y < 0) & ~has_label(found.labels)),
        "with gaps": np.sum((y >= 0) & has_gaps),
        "unreadable": len(found.table.left_out),
    }
    unused = listed([f"{count:,} {cause}" for cause, count in causes.items() if count], 4)
    if not (is_usable := (y >= 0) & ~has_gaps).any():
        raise DataError(f"None of its rows can be used: {unused}.")
    has_twin, groups = twins_of(settings, study, *roles)
    where = "the training data" + " or the test file" * (len(roles) > 1)
    is_used, twins = is_usable & ~has_twin, int(np.sum(is_usable & has_twin))
    if not is_used.any():
        raise DataError(f"All {twins:,} of its rows have a twin in {where}. Use rows that are new.")
    cautions = [f"In the {noun} file, {each}" for each in found.cautions]
    if twins:
        cautions.append(
            f"{twins:,} of {counted(int(is_usable.sum()), f'{noun} row')} have a twin in {where}, "
            "so they are not scored."
        )
    notes = [*found.notes, *[f"{noun.capitalize()} rows not used: {unused}."] * bool(unused)]
    own = study.training
    return replace(
        own,
        X=np.vstack([own.X, found.X[is_used]]),
        y=np.concatenate([own.y, y[is_used]]),
        lines=np.concatenate([own.lines, found.table.lines[is_used]]),
        is_held=np.arange(len(own.y) + is_used.sum()) >= len(own.y),
        groups=np.concatenate([own.groups, -1 - groups[is_used]]),
        notes=(*own.notes, *notes),
        cautions=(*own.cautions, *cautions),
        test=FILE,
    )


def table_of_test(settings: Settings, study: Study) -> Table | None:
    """Returns the table that the test rows come from, unless they are generated or drawn."""
    if study.tests_on_file:
        return other_table(settings, TO_TEST)
    return table(settings.data) if is_table(settings.data) else None
