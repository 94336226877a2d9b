"""The rows to learn from and to be tested on, with any mix of numbers and categories."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from svm_core.arrays import Floats, Indices, Mask
from svm_core.data.guessing import guess_features
from svm_core.data.labels import has_label
from svm_core.data.phrases import at_lines, counted, listed, quoted
from svm_core.data.randomness import Stream
from svm_core.data.selection import select
from svm_core.data.table import Column, Table
from svm_core.errors import DataError

MAX_CATEGORIES = 50
MAX_CLASSES = 20


@dataclass(frozen=True)
class Feature:
    name: str
    categories: tuple[str, ...] = ()  # none for a number

    def code(self, cell: str) -> int:
        """A category's position, or −1 for one that is not known."""
        folded = [_fold(name) for name in self.categories]
        return folded.index(_fold(cell)) if _fold(cell) in folded else -1

    def read(self, column: Column) -> Floats:
        """The column as numbers or codes, with NaN for a gap."""
        if not self.categories:
            return column.numbers
        codes = {cell: self.code(cell) for cell in set(column.cells)}
        return np.where(_is_gap(column), np.nan, [codes[cell] for cell in column.cells])

    def shown(self, value: float) -> float | str:
        return self.categories[int(value)] if self.categories else float(value)


@dataclass(frozen=True, eq=False)
class Study:
    """Numbers come before categories in `X`. `y` holds positions in `class_names`."""

    X: Floats
    y: Indices
    features: tuple[Feature, ...]
    class_names: tuple[str, ...]
    lines: Indices
    notes: tuple[str, ...] = ()

    def take(self, rows: Indices | Mask) -> "Study":
        return replace(self, X=self.X[rows], y=self.y[rows], lines=self.lines[rows])

    def relabelled(self, positions: Indices, names: Sequence[str]) -> "Study":
        """With `positions` as the classes, and without the rows where that is negative."""
        return replace(self, y=positions, class_names=tuple(names)).take(positions >= 0)

    def typical_row(self) -> Floats:
        """The median of each number, and the commonest of each category."""
        return np.array(
            [
                np.bincount(values.astype(int)).argmax()
                if feature.categories
                else np.median(values)
                for feature, values in zip(self.features, self.X.T, strict=True)
            ]
        )

    def split(self, share: float, seed: int) -> Mask:
        """Which rows are held out: the same share of each class, but never its last row."""
        counts = np.bincount(self.y, minlength=len(self.class_names))
        if np.count_nonzero(counts) < 2:
            raise DataError("Scoring needs points of two classes. Add some on the Playground.")
        if len(counts) > MAX_CLASSES:
            raise DataError(
                f"There are {len(counts)} classes, and the limit is {MAX_CLASSES}. Use two."
            )
        shuffled, is_held = Stream(seed).permutation(len(self.y)), np.zeros(len(self.y), dtype=bool)
        for position, count in enumerate(counts.tolist()):
            wanted = min(count - 1, max(1, round(share * count)))
            is_held[shuffled[self.y[shuffled] == position][: max(0, wanted)]] = True
        if not is_held.any():
            raise DataError("No class has a point to spare for testing. Add more points.")
        return is_held


def usable_columns(table: Table, label: str) -> list[str]:
    """The numeric columns worth using, then the columns of a few categories."""
    most = min(MAX_CATEGORIES, table.n_rows // 2)
    categorical = [
        column.name
        for column in table.columns
        if column.name != label
        and not column.is_numeric
        and _is_gap(column).mean() < 0.5
        and len(set(column.cells)) <= 4 * MAX_CATEGORIES
        and 2 <= len(_categories(column)) <= most
    ]
    return [*guess_features(table, label), *categorical]


def study_of(table: Table, names: Sequence[str], label: str) -> Study:
    columns = [table.column(name) for name in names]
    data = select(table, [column.name for column in columns if column.is_numeric], label)
    texts = [column for column in columns if not column.is_numeric]
    encoded = [Feature(column.name, _categories(column)) for column in texts]
    rows = np.searchsorted(table.lines, data.lines)
    codes = [feature.read(column)[rows] for feature, column in zip(encoded, texts, strict=True)]
    X = np.column_stack([data.X, *codes])
    has_gap, notes = np.asarray(np.isnan(X).any(axis=1)), data.notes
    if has_gap.any():
        lacking = [
            quoted(f.name) for f, code in zip(encoded, codes, strict=True) if np.isnan(code).any()
        ]
        dropped = data.lines[has_gap].tolist()
        notes += (
            f"Dropped {counted(len(dropped), 'row')} with no category in {listed(lacking, 4)}: "
            f"{at_lines(dropped)}.",
        )
    features = (*map(Feature, data.feature_names), *encoded)
    return Study(X, data.class_index, features, data.class_names, data.lines, notes).take(~has_gap)


def rows_to_predict(features: Sequence[Feature], table: Table) -> Floats:
    """Another table's values of the same features, matched by name. Gaps are NaN."""
    by_name = {_fold(column.name): column for column in table.columns}
    if absent := [quoted(each.name) for each in features if _fold(each.name) not in by_name]:
        raise DataError(
            f"The file has no column {listed(absent, 6)}. "
            "Give it the same header as the file that the model learned from."
        )
    return np.column_stack([each.read(by_name[_fold(each.name)]) for each in features])


def _fold(cell: str) -> str:
    return " ".join(cell.casefold().split())


def _is_gap(column: Column) -> Mask:
    return ~has_label(column)


def _categories(column: Column) -> tuple[str, ...]:
    """One spelling of each, in order."""
    cells = {cell for cell, is_gap in zip(column.cells, _is_gap(column), strict=True) if not is_gap}
    return tuple(sorted({_fold(cell): cell for cell in sorted(cells, reverse=True)}.values()))
