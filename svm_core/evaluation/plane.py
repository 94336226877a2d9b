"""Two columns to draw a table in. The choice learns from the labels, so a score must not see it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from svm_core.arrays import Floats, Indices, Mask
from svm_core.errors import DataError
from svm_core.evaluation.columns import CATEGORY, column_uses
from svm_core.evaluation.study import BY_HAND, Feature, Study
from svm_core.files.columns.features import unfit_columns
from svm_core.files.columns.labels import has_label
from svm_core.files.phrases import quoted
from svm_core.files.table import Column, Table
from svm_core.lazy import cached_property
from svm_core.numerics.texts import as_texts

_MOST_ROWS, _MOST_COMPARED, _MOST_INDICATORS = 5000, 1000, 300
# A column of zeros. Saved work that names no features shows a lone column against it.
NO_SECOND = "(no second feature)"


def drawing_aids(table: Table, label: str) -> tuple[Column, ...]:
    """Returns a column of 0 and 1 for each category, if the table lacks two columns of numbers."""
    if len(set(table.numeric_names) - {label}) >= 2:
        return ()
    made: dict[str, Floats] = {}
    for name, use in column_uses(table, label).items():
        if use.kind == CATEGORY and len(made) < _MOST_INDICATORS:
            feature = Feature.of_categories(table.column(name))
            codes = feature.read(table.column(name))
            made |= {
                f"{name} = {each}": 1.0 * (codes == i) for i, each in enumerate(feature.categories)
            }
    if not made and not set(table.numeric_names) - {label}:
        raise DataError(
            f"No column holds numbers or categories besides the label {quoted(label)}. "
            "Choose another label, or check the separator and the header."
        )
    none = np.zeros(table.n_rows, dtype=bool)
    return tuple(
        Column(name, as_texts(["0", "1"]).take(values.astype(int)), values, none)
        for name, values in (made or {NO_SECOND: np.zeros(table.n_rows)}).items()
    )


def guess_pair(table: Table, label: str, among: Mask | bool = True) -> tuple[str, ...]:
    """Gives two features that together show the classes well on those rows, or the only feature."""
    numeric, unfit = (
        [name for name in table.numeric_names if name != label],
        unfit_columns(table, label),
    )
    names = [name for name in numeric if name not in unfit]
    names += [name for name in numeric if name in unfit][: max(0, 2 - len(names))]
    if len(names) > 2:
        names = [names[place] for place in _telling_pair(table, names, table.column(label), among)]
    return tuple(sorted(names, key=numeric.index))


def unprompted(shown: Sequence[str], seen: Sequence[str], blind: Sequence[str]) -> tuple[str, ...]:
    """Returns `shown`, replacing any column that all labels suggest (`seen`) and the training
    labels do not.
    """
    spare = (name for name in blind if name not in shown)
    return tuple(next(spare) if name in seen and name not in blind else name for name in shown)


@dataclass(frozen=True, eq=False)
class Suggestion:
    """Records how a pair of columns was suggested, so each fold can have it suggested again."""

    table: Table
    label: str
    is_known: Mask  # the rows of the table whose labels it has seen

    @cached_property
    def pair(self) -> tuple[str, ...]:
        return guess_pair(self.table, self.label, self.is_known)

    def without(self, study: Study, left_out: Indices) -> Study:
        """Returns the study of two features, without any feature that only the rows `left_out`
        suggest.
        """
        shown = [feature.name for feature in study.features]
        if set(shown).isdisjoint(self.pair):
            return study
        among = self.is_known & ~np.isin(self.table.lines, study.lines[left_out])
        names = unprompted(shown, self.pair, guess_pair(self.table, self.label, among))
        X, rows = study.X.copy(), np.searchsorted(self.table.lines, study.lines)
        for place, name in enumerate(names):
            if name != shown[place]:
                cells = self.table.column(name).numbers[rows]
                X[:, place] = np.where(study.lines == BY_HAND, np.nan, cells)
        return replace(study, X=X, features=tuple(map(Feature, names)))


def _telling_pair(table: Table, names: list[str], label: Column, among: Mask | bool) -> list[int]:
    """Returns the pair with the least Wilks' lambda: the spread within classes over the total
    spread.
    """
    rows = np.flatnonzero(has_label(label) & among)[:: table.n_rows // _MOST_ROWS + 1]
    columns = [table.column(name) for name in names]
    if len(rows) < 3:
        return [0, 1]
    X = np.column_stack([_centred(column.numbers[rows]) for column in columns])
    classes = np.unique([label.cells[row][:50].casefold() for row in rows], return_inverse=True)[1]
    sums = np.zeros((classes.max() + 1, len(names)))
    np.add.at(sums, classes, X)
    residuals = X - (sums / np.bincount(classes)[:, None])[classes]
    best = np.sort(np.argsort((residuals**2).sum(axis=0) + ~X.any(axis=0))[:_MOST_COMPARED])
    within, total = _pair_determinants(residuals[:, best]), _pair_determinants(X[:, best])
    wilks = np.where(total > 1e-6, within / np.maximum(total, 1e-6), 2.0)
    # A column of few values draws stripes, and one with gaps loses points.
    flaws = np.array(
        [(len(np.unique(X[:, i])) < 6) + 1 - columns[i].is_number.mean() for i in best]
    )
    cost = wilks + flaws[:, None] + flaws
    np.fill_diagonal(cost, np.inf)
    return [int(best[place]) for place in divmod(int(cost.argmin()), len(best))]


def _centred(values: Floats) -> Floats:
    """Returns the values with mean 0 and length 1, and with gaps set to the mean."""
    known = ~np.isnan(values)
    centred = np.zeros(len(values))
    if known.any():
        scaled = values[known] / (np.abs(values[known]).max() or 1)
        centred[known] = scaled - scaled.mean()
    return centred / (np.linalg.norm(centred) or 1)


def _pair_determinants(X: Floats) -> Floats:
    scatter = X.T @ X
    determinants: Floats = np.outer(np.diag(scatter), np.diag(scatter)) - scatter**2
    return determinants
