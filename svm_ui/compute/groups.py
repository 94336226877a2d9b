"""Decides what a table's columns are used as, and which of its rows must stay together."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from functools import partial

import numpy as np

from svm_core.evaluation.belonging import Belonging, Rows, belonging
from svm_core.evaluation.columns import CATEGORY, UNUSED, Use, column_uses
from svm_core.evaluation.ids import could_be_ids
from svm_core.evaluation.study import BY_HAND, Feature, Study, spelling_key
from svm_core.files.columns.labels import spellings
from svm_core.files.phrases import counted, listed, quoted
from svm_core.files.table import Column
from svm_ui.compute.data import group_of, label_of, table
from svm_ui.compute.jobs import GROUPING
from svm_ui.compute.store import Store
from svm_ui.settings import DataSettings, Settings
from svm_ui.settings.presets import is_table
from svm_ui.settings.values import UPLOAD

_WORTH_A_LINE = 0.02  # the share of rows that follow another of their group

_columns = Store(32)


def uses(data: DataSettings) -> dict[str, Use]:
    """Returns the use of every column but the label, when all features are used."""
    label, group = label_of(data), group_of(data)
    key = "uses", data.table, label, data.kinds
    found = _columns.get(key, lambda: column_uses(table(data), label, data.kinds))
    return found | {group: Use(UNUSED, "keeps rows together")} if group in found else found


def group_candidates(data: DataSettings) -> list[str]:
    """Lists the columns that could be an id that repeats."""
    found = _columns.get(
        ("ids", data.table), lambda: [c.name for c in table(data).columns if could_be_ids(c)]
    )
    return [name for name in found if name != label_of(data)]


def grouped(settings: Settings, study: Study) -> Study:
    """Returns the study with its groups, and with a sentence on them."""
    data, group = settings.data, group_of(settings.data)
    if is_table(data):
        found, lines = belonging_of_table(data), table(data).lines
        rows = np.searchsorted(lines, study.lines).clip(max=len(lines) - 1)
        is_read = (study.lines != BY_HAND) & (lines[rows] == study.lines)
    else:
        found = belonging(rows_of_study(study), seeks_copies=False)
        rows, is_read = np.arange(len(study.y)), np.ones(len(study.y), dtype=bool)
    alone = np.arange(len(study.y)) + len(found.groups)
    groups, repeats, copies = (
        np.where(is_read, each[rows], alone) for each in (found.groups, found.repeats, found.copies)
    )
    size, count, distinct, unlike = (len(np.unique(e)) for e in (alone, groups, repeats, copies))
    notes = list(study.notes)
    if found.is_chance and distinct < size:
        notes.append(
            f"Repeated rows: {size - distinct:,} of {size:,}. With values like these that is "
            "chance, so they are split like any others."
        )
    ways = {
        f"have the same {quoted(group or '')}": bool(group),
        "are near copies": not group and unlike < distinct,
        "are repeated": not (group or found.is_chance) and distinct < size,
    }
    is_apart, said = settings.evaluation.splits_twins, ""
    if count < size:
        which = listed([way for way, is_so in ways.items() if is_so] or ["are alike"], joint="or")
        fate = "stay on one side of every split"
        if is_apart:
            fate = "are split like any others, so the score may be too good"
        said = f"Rows that {which} {fate}: {size:,} rows form {counted(count, 'group')}."
    if said and size - count < _WORTH_A_LINE * size:
        said, notes = "", [*notes, said]
    return replace(study, groups=alone if is_apart else groups, notes=tuple(notes), relation=said)


def rows_of_study(study: Study) -> Rows:
    return Rows(study.X, study.y, np.full(len(study.y), -1))


def comparable(data: DataSettings, *others: Mapping[str, Column]) -> list[Rows]:
    """Returns the table's rows and then each other table's, in the columns that they all have.

    Those are all that could be features, whichever the model uses.
    """
    own, label, group = (
        {each.name: each for each in table(data).columns},
        label_of(data),
        group_of(data),
    )
    features = [
        Feature.of_categories(own[name]) if use.kind == CATEGORY else Feature(name)
        for name, use in uses(data).items()
        if use.kind != UNUSED and all(name in each for each in others)
    ]
    classes, ids, found = Feature.of_categories(own[label]), dict[object, int](), []
    for columns in (own, *others):
        count = len(next(iter(columns.values())).numbers)
        X = np.array([each.read(columns[each.name]) for each in features]).reshape(-1, count).T
        y, whose = np.full((2, count), -1)
        if label in columns:
            y = np.nan_to_num(classes.read(columns[label]), nan=-1).astype(int)
        if group and group in columns:
            keys = {cell: spelling_key(cell) for cell in spellings(columns[group])}
            cells = columns[group].cells
            whose = np.array(
                [ids.setdefault(keys[c], len(ids)) if c in keys else -1 for c in cells]
            )
        found.append(Rows(X, y, whose))
    return found


def key_of_columns(data: DataSettings) -> Hashable:
    return data.table, label_of(data), data.kinds, group_of(data)


def belonging_of_table(data: DataSettings) -> Belonging:
    if (found := table(data).findings).keys() >= {"groups", "repeats", "copies", "is_chance"}:
        return Belonging(
            found["groups"], found["repeats"], found["copies"], bool(found["is_chance"][0])
        )
    # The bundled samples are known to have one row for each specimen.
    return _columns.work(
        ("groups", key_of_columns(data)),
        GROUPING,
        lambda: partial(belonging, comparable(data)[0], seeks_copies=data.source == UPLOAD),
    )
