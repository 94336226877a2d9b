"""The rows to learn from and to be tested on, with any mix of numbers and categories."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from svm_core.arrays import Floats, Indices, Mask
from svm_core.datasets.randomness import Stream
from svm_core.errors import DataError
from svm_core.evaluation.columns import CATEGORY
from svm_core.files.columns.labels import folded, has_label, read_labels, shown_class, spellings
from svm_core.files.table import Column, Table
from svm_core.files.text.cells import is_missing, parse_number
from svm_core.numerics.texts import encoded

MAX_CLASSES = 20
UNKNOWN, BLANK = -1, -2  # the codes of a category that was never seen, and of a gap
BY_HAND = 0  # the line of a point that was placed or moved
SHARE, FILE, NOTHING = "share", "file", "nothing"  # what a model is tested on
FOLDS, ONE_OUT = "folds", "one"  # how settings are compared, if not on a FILE


def spelling_key(cell: str) -> str | float:
    """Returns a key that is the same for every spelling of a class or a category, such as 2, 2.0
    and 2,0.
    """
    numbers = (parse_number(cell, mark) for mark in ".,")
    return next((number for number in numbers if not np.isnan(number)), folded(cell))


@dataclass(frozen=True)
class Feature:
    name: str
    categories: tuple[str, ...] = ()  # none for a number
    codes: Mapping[str | float, int] = field(
        default_factory=dict, compare=False
    )  # of every spelling

    @classmethod
    def of_categories(cls, column: Column) -> "Feature":
        spelt = spellings(column)
        places = {name: i for i, name in enumerate(sorted(set(spelt.values())))}
        codes = {cell: places[name] for cell, name in spelt.items()}
        by_key = {spelling_key(cell): code for cell, code in codes.items()}
        return cls(column.name, tuple(places), by_key | codes)

    def code(self, cell: str) -> int:
        return self.codes.get(cell, self.codes.get(spelling_key(cell), UNKNOWN))

    def read(self, column: Column) -> Floats:
        """Returns the column as numbers or codes, with NaN for a gap."""
        if not self.categories:
            return column.numbers
        written, places = encoded(column.texts)
        is_blank = np.bincount(places, ~has_label(column), len(written)) > 0
        # Whether NA is a category was settled by the table that the categories came from.
        codes = [
            self.codes.get(cell, np.nan if blank or is_missing(cell) else self.code(cell))
            for cell, blank in zip(written.to_pylist(), is_blank, strict=True)
        ]
        return np.take(np.array(codes, dtype=float), places)

    def shown(self, value: float) -> float | str:
        if np.isnan(value) or (self.categories and value < 0):
            return ""
        return self.categories[int(value)] if self.categories else float(value)


@dataclass(frozen=True, eq=False)
class Study:
    """Holds the rows to study. Numbers come before categories in `X`, and a gap is NaN.

    `y` holds positions in the class names.
    """

    X: Floats
    y: Indices
    features: tuple[Feature, ...]
    class_names: tuple[str, ...]  # as the file spells them
    lines: Indices  # each in its own file
    is_held: Mask
    groups: Indices  # rows of one group stay on one side of every split and fold
    notes: tuple[str, ...] = ()
    unused_classes: tuple[str, ...] = ()
    test: str = SHARE
    cautions: tuple[str, ...] = ()  # notes that a score must not be shown without
    relation: str = ""  # a sentence on rows that belong together, if many do
    leading: tuple[str, ...] = ()  # the classes that are −1 and +1 in a picture of two

    def take(self, rows: Indices | Mask) -> "Study":
        by_row = ("X", "y", "lines", "is_held", "groups")
        return replace(self, **{name: getattr(self, name)[rows] for name in by_row})

    @property
    def tests_on_file(self) -> bool:
        """Tells whether the held-out rows come from a second file."""
        return self.test == FILE

    @property
    def remarks(self) -> list[str]:
        """Returns all that is to be said about these rows, the most important first."""
        return [each for each in (self.relation, *self.cautions, *self.notes) if each]

    @property
    def training(self) -> "Study":
        return self.take(~self.is_held)

    @property
    def places(self) -> list[int | str]:
        """Returns each row's line in its file."""
        return [line if line != BY_HAND else "by hand" for line in self.lines.tolist()]

    def relabelled(self, positions: Indices, names: Sequence[str]) -> "Study":
        """Returns the study with `positions` as the classes, and without the rows whose position is
        negative.
        """
        return replace(self, y=positions, class_names=tuple(names)).take(positions >= 0)

    def typical_row(self) -> Floats:
        """Returns the median of each numeric feature, and the most common value of each categorical
        one.
        """
        row = np.zeros(len(self.features))
        for place, (feature, values) in enumerate(zip(self.features, self.X.T, strict=True)):
            if len(known := values[~np.isnan(values)]):
                is_category = feature.categories
                row[place] = (
                    np.bincount(known.astype(int)).argmax() if is_category else np.median(known)
                )
        return row

    def check(self) -> None:
        """Refuses a study that cannot be scored."""
        if len(np.unique(self.training.y)) < 2:
            raise DataError("Scoring needs points of two classes. Add some on the Playground.")
        if len(self.class_names) > MAX_CLASSES:
            raise DataError(
                f"There are {len(self.class_names)} classes, and the limit is {MAX_CLASSES}. "
                "Use two."
            )
        if self.test == SHARE and not self.is_held.any():
            raise DataError("No class has a point to spare for testing. Add more points.")


def split(study: Study, share: float, seed: int) -> Mask:
    """Marks the rows to hold out: whole groups, near that share of each class, but never a whole
    class.
    """
    group_of, classes, order = _shuffled_groups(study, seed)
    sizes, is_held = np.bincount(group_of), np.zeros(len(order), dtype=bool)
    for position in np.unique(classes):
        groups = order[classes[order] == position]
        middles = np.cumsum(sizes[groups]) - sizes[groups] / 2
        wanted = int(np.sum(middles < round(share * int(sizes[groups].sum()))))
        is_held[groups[: min(len(groups) - 1, max(1, wanted))]] = True
    return is_held[group_of]


def folds(study: Study, count: int, seed: int) -> Indices:
    """Returns each row's fold. The groups of each class are dealt to the folds in turn."""
    group_of, classes, order = _shuffled_groups(study, seed)
    dealt = order[np.argsort(classes[order], kind="stable")]
    return np.argsort(dealt)[group_of] % count


def _shuffled_groups(study: Study, seed: int) -> tuple[Indices, Indices, Indices]:
    """Returns each row's group, from 0; the rarest class in each group; and the groups in random
    order.
    """
    _, firsts, group_of = np.unique(study.groups, return_index=True, return_inverse=True)
    by_rarity = np.lexsort((study.y, np.bincount(study.y)[study.y]))
    classes = study.y[by_rarity[np.unique(group_of[by_rarity], return_index=True)[1]]]
    places = np.argsort(Stream(seed).permutation(len(study.y)))
    return group_of, classes, np.argsort(places[firsts])


def study_of(table: Table, kinds: Mapping[str, str], label: str) -> tuple[Study, tuple[str, ...]]:
    """Returns a study of every labelled row, with none held out, and the class names as a `Dataset`
    has them.
    """
    column, rows = table.column(label), np.flatnonzero(has_label(table.column(label)))
    labels, firsts, y = np.unique(
        read_labels(column, rows)[0], return_index=True, return_inverse=True
    )
    features = tuple(
        Feature.of_categories(table.column(name)) if kinds[name] == CATEGORY else Feature(name)
        for name in sorted(kinds, key=lambda name: kinds[name] == CATEGORY)
    )
    X = np.array([each.read(table.column(each.name))[rows] for each in features])
    spelt = spellings(column)
    names = tuple(
        map(shown_class, (spelt[column.cells[row]] for row in rows[firsts]), labels.tolist())
    )
    none, alone = np.zeros(len(y), bool), np.arange(len(y))
    study = Study(X.reshape(-1, len(rows)).T, y, features, names, table.lines[rows], none, alone)
    return study, tuple(map(str, labels.tolist()))
