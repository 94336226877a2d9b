"""What a table's columns are used as, and which of its rows must stay together."""

from dataclasses import replace

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.evaluation.columns import CATEGORY, UNUSED, Use, column_uses
from svm_core.evaluation.repeats import equal_by_chance, equal_rows, joined
from svm_core.evaluation.study import BY_HAND, Feature, Study
from svm_core.files.phrases import counted, quoted
from svm_core.numerics.texts import encoded
from svm_ui.compute.data import label_of, table
from svm_ui.compute.store import Store
from svm_ui.settings import DataSettings, Settings
from svm_ui.settings.presets import is_table

_FEWEST_GROUPS = 4

_columns = Store(32)


def uses(settings: Settings) -> dict[str, Use]:
    """Returns how each column except the label is used, when all features are used."""
    data, chosen = settings.data, settings.evaluation
    kinds = (*chosen.kinds, *((name, UNUSED) for name in chosen.left_out))
    label = label_of(data)
    found = _columns.get(
        ("uses", data.table, label, kinds), lambda: column_uses(table(data), label, kinds)
    )
    return found | {data.group: Use(UNUSED, "the group")} if data.group in found else found


def group_candidates(data: DataSettings) -> list[str]:
    """Returns the columns that could be an id that repeats."""

    def find() -> list[str]:
        rows = table(data)
        return [
            column.name
            for column in rows.columns
            if (column.is_whole or not column.is_numeric)
            and _FEWEST_GROUPS <= len(encoded(column.texts)[0]) < rows.n_rows
        ]

    return [name for name in _columns.get(("ids", data.table), find) if name != label_of(data)]


def grouped(settings: Settings, study: Study) -> Study:
    """Returns the study with its groups, and with notes that count them."""
    data = settings.data
    if is_table(data):
        of_table, repeats, is_chance = _groups_of_table(settings)
        lines, own = table(data).lines, np.arange(len(study.y)) + len(of_table)
        rows = np.searchsorted(lines, study.lines).clip(max=len(lines) - 1)
        is_read = (study.lines != BY_HAND) & (lines[rows] == study.lines)
        groups, repeats = (np.where(is_read, each[rows], own) for each in (of_table, repeats))
    else:
        groups, repeats, is_chance = _groups_of_values(study.X)
    notes = []
    if copies := len(repeats) - len(np.unique(repeats)):
        notes.append(
            f"Repeated rows: {copies:,} of {len(repeats):,}. "
            + (
                "With values like these that is chance, so they are split like any others."
                if is_chance
                else "Each stays with its original in every split."
            )
        )
    if data.group:
        count = counted(len(np.unique(groups)), "group")
        notes.append(f"Rows with the same {quoted(data.group)} stay together: {count}.")
    return replace(study, groups=groups, notes=(*study.notes, *notes))


def _groups_of_values(X: Floats) -> tuple[Indices, Indices, bool]:
    """Returns each row's group, the number that it shares with equal rows, and whether they are
    equal by chance.
    """
    repeats = equal_rows(X)
    is_chance = len(np.unique(repeats)) < len(X) and equal_by_chance(X, repeats)
    return np.arange(len(X)) if is_chance else repeats, repeats, is_chance


def _groups_of_table(settings: Settings) -> tuple[Indices, Indices, bool]:
    """A repeat equals another row in every column that could be a feature, whatever its id."""
    data = settings.data
    kinds = tuple((name, use.kind) for name, use in uses(settings).items() if use.kind != UNUSED)

    def find() -> tuple[Indices, Indices, bool]:
        rows = table(data)

        def values(name: str, kind: str) -> Floats:
            column = rows.column(name)
            return (Feature.of_categories(column) if kind == CATEGORY else Feature(name)).read(
                column
            )

        X = np.array([values(*each) for each in kinds]).reshape(-1, rows.n_rows).T
        groups, repeats, is_chance = _groups_of_values(X)
        if data.group:
            ids = values(data.group, CATEGORY)
            alone = -1 - np.arange(rows.n_rows)  # a row without an id
            groups = joined(groups, np.where(np.isnan(ids), alone, ids).astype(int))
        return groups, repeats, is_chance

    return _columns.get(("groups", data.table, kinds, data.group), find)
