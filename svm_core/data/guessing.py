"""Which column is the label, and which are worth using as features."""

import re
from collections.abc import Sequence

import numpy as np

from svm_core.arrays import Floats
from svm_core.data.labels import has_label, too_many_classes
from svm_core.data.layout import ROW_NAMES
from svm_core.data.phrases import listed, quoted
from svm_core.data.table import Column, Table
from svm_core.errors import DataError

_LABEL_WORDS = {
    *("label", "labels", "class", "classes", "target", "outcome", "species", "diagnosis"),
    *("survived", "klasse", "classe", "clase", "klasa", "soort", "类别", "标签"),
}
_LIKELY_LABEL_WORDS = {"y", "category", "type", "group", "result", "variety", "cultivar", "status"}
_TRAIT_WORDS = {"sex", "gender", "geslacht", "geschlecht", "sexe", "sexo", "split", "fold"}
_YEAR_WORDS = {"year", "yr", "jaar", "jahr", "année", "annee", "año", "ano", "anno", "rok", "年份"}
_ID_WORDS = {"id", "uid", "rowid", "rownames", "idx", "unnamed", "编号", "序号"}
_ID_NAMES = {ROW_NAMES, "#", "index", "no", "no.", "nr", "nr.", "row", "obs", "serial no."}
_PAIR_ROWS = 5_000


def guess_label(table: Table, besides: Sequence[str | int] = ()) -> str:
    """The column most like a label, by its name, its place and its number of values."""
    _check_numbers(table)
    taken = {table.column(key) for key in besides}
    free = [column for column in table.columns if column not in taken] or list(table.columns)
    if table.label and table.column(table.label) in free:
        return table.label
    # An ID or a year at either end does not take the place of the first or last column.
    candidates = [
        column
        for column in free
        if _words(column) & _LABEL_WORDS
        or not (column.missing.all() or _is_id(column, table) or _is_year(column))
    ] or free

    def score(column: Column) -> float:
        place = 2.6 * (column is candidates[-1]) or 1.5 * (column is candidates[0])
        return place + _name_score(column) + _values_score(column)

    return max(reversed(candidates), key=score).name


def guess_features(table: Table, label: str | int) -> tuple[str, ...]:
    """The numeric columns, without IDs, row numbers, years, constants and mostly empty ones."""
    numeric = _numeric_besides(table, label)
    numeric = [column for column in numeric if column.name in table.inputs] or numeric
    varied = [column for column in numeric if not _is_constant(column)]
    plausible = [column for column in varied if not _is_id(column, table)]
    good = [
        column
        for column in plausible
        if not (_is_year(column) or _counts_rows(column) or column.is_number.mean() < 0.5)
    ]
    # In a small typed table, x may well run 1, 2, 3.
    if len(good) < 2 and len(plausible) == 2:
        good = [column for column in plausible if not _is_year(column)]
    return tuple(column.name for column in good or plausible or varied or numeric)


def guess_pair(table: Table, label: str | int) -> tuple[str, str]:
    """Two features that together show the classes well, in the file's order."""
    numeric = [column.name for column in _numeric_besides(table, label)]
    if len(numeric) < 2:
        raise DataError(
            f"Only {quoted(numeric[0])} holds numbers besides the label, and a picture needs two "
            "such columns. Add one, or check the separator and the decimal mark."
        )
    names = list(guess_features(table, label))
    if len(names) < 2:
        names.append(next(name for name in numeric if name not in names))
    if len(names) > 2:
        names = [names[place] for place in _telling_pair(table, names, table.column(label))]
    first, second = sorted(names, key=numeric.index)
    return first, second


def _check_numbers(table: Table) -> None:
    if len(table.columns) < 2:
        raise DataError(
            "Only one column was found, and a feature and a label take at least two. "
            "Choose another separator, or add the other columns."
        )
    if not table.numeric_names:
        raise DataError(
            f"No column holds numbers: {listed([quoted(name) for name in table.names], 4)} are "
            "text or empty. Load a file with numeric features, or check the separator and "
            "the decimal mark."
        )


def _numeric_besides(table: Table, label: str | int) -> list[Column]:
    _check_numbers(table)
    label_column = table.column(label)
    numeric = [c for c in table.columns if c.is_numeric and c is not label_column]
    if not numeric:
        raise DataError(
            f"No column holds numbers besides the label {quoted(label_column.name)}. "
            "Choose another label, or load a file with numeric features."
        )
    return numeric


def _words(column: Column) -> set[str]:
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", column.name)
    return set(re.findall(r"[^\W_]+", parted.casefold()))


def _values(column: Column) -> Floats:
    return column.numbers[column.is_number]


def _is_whole(column: Column) -> bool:
    values = _values(column)
    return column.is_numeric and np.array_equal(values, np.floor(values))


def _is_constant(column: Column) -> bool:
    return bool(_values(column).min() == _values(column).max())


def _counts_rows(column: Column) -> bool:
    """Whether the values run 1, 2, 3, perhaps with some rows taken out."""
    values = _values(column)
    if len(values) < 4 or not _is_whole(column) or np.abs(values).max() > 2**53:
        return False
    steps = np.diff(values)
    shuffled = len(values) >= 20 and np.all(np.diff(np.sort(values)) == 1)
    return bool(shuffled or (np.all(steps > 0) and np.mean(steps == 1) >= 0.8))


def _is_id(column: Column, table: Table) -> bool:
    if column.is_numeric and not _is_whole(column):
        return False
    if _words(column) & _ID_WORDS or column.name.casefold() in _ID_NAMES:
        return True
    if column is not table.columns[0] or len(set(column.cells)) < 0.9 * table.n_rows:
        return False
    if not column.is_numeric:
        return True
    unnamed = column.name == "column 1" and bool(table.options.header)
    long_codes = _values(column).min() >= 5_000 and not table.options.header
    return unnamed or (table.n_rows >= 20 and (long_codes or _counts_rows(column)))


def _is_year(column: Column) -> bool:
    if not _is_whole(column):
        return False
    values = _values(column)
    earliest = 1000 if _words(column) & _YEAR_WORDS else 1940
    return column.name.casefold() in _YEAR_WORDS or earliest <= values.min() <= values.max() <= 2050


def _name_score(column: Column) -> float:
    words = _words(column)
    if words & _LABEL_WORDS:
        return 6 if len(words) == 1 else 3
    if words & _LIKELY_LABEL_WORDS:
        return 2 if len(words) == 1 else 1
    return -1.5 if words & _TRAIT_WORDS else 0


def _values_score(column: Column) -> float:
    present = has_label(column)
    if column.is_numeric:
        classes = len(np.unique(_values(column)))
    else:
        classes = len(
            {cell.casefold() for cell, has in zip(column.cells, present, strict=True) if has}
        )
    gaps = 4 * (1 - float(present.mean()))
    if too_many_classes(classes, int(present.sum())):
        return -20 - gaps
    if classes < 2:
        return -2.5 - gaps
    if not column.is_numeric:
        return (1 if classes <= 30 else -2) - gaps
    fractions = 0 if _is_whole(column) else 3
    fewness = 1 if classes == 2 else 0 if classes <= 10 else -2 if classes <= 30 else -5
    return fewness - fractions - gaps


def _telling_pair(table: Table, names: list[str], label: Column) -> tuple[int, int]:
    """The pair with the least Wilks' lambda: spread within classes over spread in all."""
    rows = np.flatnonzero(has_label(label))[:: table.n_rows // _PAIR_ROWS + 1]
    columns = [table.column(name) for name in names]
    if len(rows) < 3:
        return 0, 1
    X = np.column_stack([_centred(column.numbers[rows]) for column in columns])
    classes = np.unique([label.cells[row][:50].casefold() for row in rows], return_inverse=True)[1]
    sums = np.zeros((classes.max() + 1, len(names)))
    np.add.at(sums, classes, X)
    residuals = X - (sums / np.bincount(classes)[:, None])[classes]
    within, total = _pair_determinants(residuals), _pair_determinants(X)
    wilks = np.where(total > 1e-6, within / np.maximum(total, 1e-6), 2.0)
    # A column of few values draws stripes, and one with gaps loses points.
    flaws = np.array(
        [
            (len(np.unique(x)) < 6) + 1 - c.is_number.mean()
            for x, c in zip(X.T, columns, strict=True)
        ]
    )
    cost = wilks + flaws[:, None] + flaws
    np.fill_diagonal(cost, np.inf)
    first, second = divmod(int(cost.argmin()), len(names))
    return first, second


def _centred(values: Floats) -> Floats:
    """The values with mean 0 and length 1, and gaps at the mean."""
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
