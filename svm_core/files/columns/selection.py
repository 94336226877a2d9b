"""Chosen columns of a Table to a Dataset."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from svm_core.dataset import Dataset
from svm_core.errors import DataError
from svm_core.files.columns.labels import (
    has_label,
    is_measured,
    read_labels,
    too_many_classes,
    whole_if_possible,
)
from svm_core.files.phrases import at_lines, counted, listed, quoted
from svm_core.files.table import Column, Table
from svm_core.numerics.texts import encoded


def select(
    table: Table, features: Sequence[str | int], label: str | int, *, may_be_measured: bool = False
) -> Dataset:
    """Returns the rows that have all the chosen values.

    Columns are given by name or by 0-based position.
    """
    columns = [table.column(feature) for feature in features]
    label_column = table.column(label)
    _check_features(table, columns, label_column)

    is_amount = may_be_measured and is_measured(label_column)
    labelled = label_column.is_number if is_amount else has_label(label_column)
    usable = [column.is_number for column in columns] + [labelled]
    complete = np.logical_and.reduce(usable)
    lacking = [
        quoted(column.name)
        for column, mask in zip([*columns, label_column], usable, strict=True)
        if not mask.all()
    ]
    rows = np.flatnonzero(complete)
    if not len(rows):
        raise DataError(f"Every row lacks a value in {listed(lacking)}. Choose other columns.")

    if is_amount:
        y = whole_if_possible(label_column.numbers[rows])
        label_notes = [f"{quoted(label_column.name)} holds measurements, so it suits regression."]
    else:
        y, label_notes = read_labels(label_column, rows)
    data = Dataset(
        X=np.column_stack([column.numbers[rows] for column in columns]),
        y=y,
        feature_names=tuple(column.name for column in columns),
        label_name=label_column.name,
        lines=table.lines[rows],
    )
    if not is_amount:
        _check_classes(data, label_column)
        kept = [d.sentence for d in table.decisions if d.value and d.column == label_column.name]
        label_notes += [*kept, *_missing_class_notes(label_column), *_rare_class_notes(data)]

    notes = list(table.notes)
    if dropped := table.lines[~complete].tolist():
        notes.append(
            f"Dropped {counted(len(dropped), 'row')} with a missing value in {listed(lacking, 4)}: "
            f"{at_lines(dropped)}."
        )
    return replace(data, notes=(*notes, *unreadable_notes(table, columns), *label_notes))


def unreadable_notes(table: Table, columns: Iterable[Column]) -> list[str]:
    """Counts and quotes the cells that are no numbers, in each of these columns that has any."""
    return [
        f"{quoted(column.name)} has {counted(int(column.is_text.sum()), 'cell')} of text, counted "
        f"as missing, such as {texts_in(table, column, 3)}."
        for column in columns
        if column.is_text.any()
    ]


def dropped_rows(
    table: Table, is_number: Mapping[str, bool], label: str, *, only_if_empty: bool = False
) -> list[tuple[int, str]]:
    """Returns each line that gives no point, with the reason. `is_number` is keyed by feature."""
    columns = {name: table.column(name) for name in is_number}
    usable = {name: c.is_number if is_number[name] else has_label(c) for name, c in columns.items()}
    if only_if_empty and usable:
        usable = {next(iter(usable)): np.logical_or.reduce(list(usable.values()))}
    usable[label] = has_label(table.column(label))
    reasons = {each.line: each.why for each in table.left_out}
    for name, mask in reversed(usable.items()):
        cells = table.column(name).cells
        for row in np.flatnonzero(~mask).tolist():
            found = f"has {quoted(cells[row])}" if cells[row] else "is empty"
            reasons[int(table.lines[row])] = f"{quoted(name)} {found}"
    return sorted(reasons.items())


def _check_features(table: Table, columns: list[Column], label: Column) -> None:
    if not columns:
        raise DataError("No feature is chosen. Choose at least one column of numbers.")
    for place, column in enumerate(columns):
        name = quoted(column.name)
        if column is label:
            raise DataError(f"{name} is both a feature and the label. Choose another column.")
        if column in columns[:place]:
            raise DataError(f"{name} is chosen twice. Choose different columns as features.")
        if not column.is_numeric:
            found = f"has {texts_in(table, column, 1)}" if column.is_text.any() else "is empty"
            raise DataError(
                f"{name} is not a column of numbers: it {found}. "
                "Choose another feature, or check the decimal mark and the header."
            )


def texts_in(table: Table, column: Column, most: int) -> str:
    rows = np.flatnonzero(column.is_text)
    firsts = np.sort(np.unique(encoded(column.texts.take(rows))[1], return_index=True)[1])
    rows = rows[firsts[:most]]
    found = zip(column.texts.take(rows).to_pylist(), table.lines[rows].tolist(), strict=True)
    return listed([f"{quoted(cell)} on line {line}" for cell, line in found])


def _missing_class_notes(label: Column) -> list[str]:
    """Notes the labels read as missing, as NA may be North America, and null a kind of result."""
    if label.is_numeric:
        return []
    gaps = (label.cells[row] for row in np.flatnonzero(~has_label(label)).tolist())
    words = sorted({cell for cell in gaps if any(map(str.isalpha, cell))})
    if not words:
        return []
    return [
        f"In the label {quoted(label.name)}, {listed([*map(quoted, words)], 4, 'or')} is read as a "
        "missing value. If it is a class, keep NA as a value, or give it another name in the file."
    ]


def _check_classes(data: Dataset, label: Column) -> None:
    name, classes = quoted(data.label_name), len(data.class_names)
    if classes == 1:
        fault = (
            f"The label {name} has only one class, {quoted(data.class_names[0])}, in the rows "
            "that are complete. Choose another label, or add rows of a second class."
        )
        raise DataError(" ".join([fault, *_missing_class_notes(label)]))
    if too_many_classes(classes, len(data.y)):
        held, other = ("measurements", ", or use regression") if label.is_numeric else ("names", "")
        raise DataError(
            f"The label {name} has {classes:,} different values in {len(data.y):,} rows, so it "
            f"holds {held}, not classes. Choose or add a column of a few classes{other}."
        )


def _rare_class_notes(data: Dataset) -> list[str]:
    counts = np.bincount(data.class_index)
    if counts.max() < 5:  # in a tiny file every class is small
        return []
    rare = np.flatnonzero(counts <= 2)
    notes = [
        f"The class {quoted(data.class_names[index])} has only {counted(counts[index], 'row')} "
        f"({at_lines(data.lines[data.class_index == index].tolist())}), and may be a typo."
        for index in rare[:5]
    ]
    if len(rare) > 5:
        notes.append(f"{len(rare):,} classes in all have only one or two rows.")
    return notes
