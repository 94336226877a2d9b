"""Which column is the label, and which are worth using as features."""

import re
from collections.abc import Sequence
from string import digits

import numpy as np

from svm_core.arrays import Floats
from svm_core.errors import DataError
from svm_core.files.columns.labels import has_label, is_measured, spellings, too_many_classes
from svm_core.files.phrases import listed, quoted
from svm_core.files.table import Column, Table
from svm_core.files.text.layout import ROW_NAMES

YEAR, TEXT, ID, ROW_COUNT = "a year", "text", "an ID or a code", "a row count"
_LABEL_WORDS = {
    *("label", "labels", "class", "classes", "target", "outcome", "species", "diagnosis"),
    *("survived", "klasse", "classe", "clase", "klasa", "soort", "类别", "标签"),
}
_LIKELY_LABEL_WORDS = {
    *("y", "category", "type", "group", "result", "variety", "cultivar", "status", "digit"),
}
_AMOUNT_WORDS = {"price", "prices", "saleprice", "cost", "charges", "sales", "strength", "response"}
_TRAIT_WORDS = {"sex", "gender", "geslacht", "geschlecht", "sexe", "sexo", "split", "fold"}
_YEAR_WORDS = {"year", "yr", "jaar", "jahr", "année", "annee", "año", "ano", "anno", "rok", "年份"}
_ID_WORDS = {
    *("id", "uid", "rowid", "rownames", "idx", "unnamed", "编号", "序号", "code", "zip", "zipcode"),
    *("postal", "postcode", "postalcode", "plz", "phone", "telephone", "ssn", "mrn"),
}
_ID_NAMES = {ROW_NAMES, "#", "index", "no", "no.", "nr", "nr.", "row", "obs", "serial no."}
_NUMBERING = re.compile(
    r"(\b|_)(number|num|no|nr)\.?$|#$|(?-i:[a-z](Number|Num|No|Nr))$", re.IGNORECASE
)
_CLOSE = 3.7  # in the label's score; a little more than the last place is worth


class RegressionDataError(DataError):
    """No column can be classes, and one looks like an amount to predict."""


def guess_label(table: Table, besides: Sequence[str | int] = ()) -> tuple[str, list[str]]:
    """Returns the column most like a label by name, place and values, and a note on any doubt."""
    scores = _label_scores(table, besides)
    best, *others = scores
    if target := _measured_target(table, list(scores)):
        said = f"This looks like regression data: {quoted(target.name)} holds measurements"
        count = _class_count(best)
        if count < 2 or too_many_classes(count, int(has_label(best).sum())):
            raise RegressionDataError(
                f"{said}, not classes. Name it as the label to predict it by regression, or "
                "choose or add a column of a few classes."
            )
        source = "each of its values" if best is target else f"each value of {quoted(best.name)}"
        return best.name, [f"{said}. For now, {source} is taken as a class."]
    ends = _ends(table, list(scores))
    close = [
        quoted(each.name) + (" (which has only one class)" if _class_count(each) == 1 else "")
        for each in others
        if scores[each] > scores[best] - _CLOSE and _is_rival(each, table, each in ends)
    ]
    # Many rivals of one standing are a table's categorical inputs, before its label.
    if not close or (best is ends[1] and len(close) > 3):
        return best.name, []
    return best.name, [
        f"The label is a close call: {quoted(best.name)} is taken, but it may be "
        f"{listed(close, 6, 'or')}."
    ]


def guess_target(table: Table) -> str | None:
    """Returns the column of measurements to predict, if the table looks like regression data."""
    target = _measured_target(table, list(_label_scores(table, ())))
    return target.name if target else None


def _label_scores(table: Table, besides: Sequence[str | int]) -> dict[Column, float]:
    """Scores the columns that could be the label, with the most likely first."""
    if len(table.columns) < 2:
        raise DataError(
            "Only one column was found, and a feature and a label take at least two. "
            "Choose another separator, or add the other columns."
        )
    taken = {table.column(key) for key in besides}
    free = [column for column in table.columns if column not in taken] or list(table.columns)
    if table.label and table.column(table.label) in free:
        return {table.column(table.label): 0}
    # An ID or a year at either end does not take the place of the first or last column.
    candidates = [
        column
        for column in free
        if _words(column) & _LABEL_WORDS
        or not (column.missing.all() or _is_id(column, table) or _is_year(column))
    ] or free
    places = {candidates[0]: 1.5, candidates[-1]: 2.6}
    scores = {c: places.get(c, 0) + _name_score(c) + _values_score(c) for c in reversed(candidates)}
    return dict(sorted(scores.items(), key=lambda each: -each[1]))


def _ends(table: Table, columns: list[Column]) -> tuple[Column, Column]:
    """Returns the first and the last of these columns in the file."""
    among = set(columns)
    ordered = [column for column in table.columns if column in among]
    return ordered[0], ordered[-1]


def _measured_target(table: Table, ranked: list[Column]) -> Column | None:
    """Finds a column of measurements with the name or the place of an outcome, if the best label
    lacks that.
    """
    best, (first, last) = ranked[0], _ends(table, ranked)
    is_usable = _class_count(best) > 1 and not is_measured(best)
    outcomes = _LABEL_WORDS | _AMOUNT_WORDS
    if "x" not in map(str.casefold, table.names):  # beside x, y is a coordinate
        outcomes |= {"y"}
    named = [c for c in ranked if _words(c) & outcomes and is_measured(c)]
    # A closing SalePrice outweighs an input such as MSSubClass, but not a column named class.
    is_named_label = _name_score(best) > (3 if last in named else 1)
    if is_usable and (is_named_label or (best is last and _class_count(best) == 2)):
        return None
    # Beside classes in the last column, a price is more likely an input, unless it leads the table.
    if named and (not is_usable or best is not last or first in named):
        return _ends(table, named)[1]
    return last if is_measured(last) and not (is_usable and best is first) else None


def _is_rival(column: Column, table: Table, is_at_end: bool) -> bool:
    """Tells whether the column looks like a label for more than having few values, as counts and
    pixels do too.
    """
    count = _class_count(column)
    if _name_score(column) > 0:
        return count > 1 or is_at_end
    stem = column.name.rstrip(digits)
    if stem != column.name and sum(name.rstrip(digits) == stem for name in table.names) > 2:
        return is_at_end and stem == "column " and count > 1
    return is_at_end or count == 2 or (count > 2 and not column.is_numeric)


def unfit_columns(table: Table, label: str | int) -> dict[str, str]:
    """Returns the columns besides the label that are not guessed to be numeric features, with the
    reasons.
    """
    others = [column for column in table.columns if column is not table.column(label)]
    faults = {column.name: _fault(column, table) for column in others}
    numeric = [faults[column.name] for column in others if column.is_numeric]
    # The worst fault that must be put up with, for there to be any feature.
    ladder = ["", ROW_COUNT, "mostly empty", YEAR, ID, "constant"]
    excused = ladder[: 1 + min((ladder.index(f) for f in numeric if f in ladder), default=0)]
    if numeric.count("") < 2 and sum(f in ladder[:4] for f in numeric) == 2:
        excused += ladder[1:3]  # in a small typed table, x may well run 1, 2, 3
    return {name: fault for name, fault in faults.items() if fault not in excused}


def guess_features(table: Table, label: str | int) -> tuple[tuple[str, ...], list[str]]:
    """Returns the numeric columns worth using, and a note on all the others."""
    unfit, label_name = unfit_columns(table, label), table.column(label).name
    names = tuple(name for name in table.numeric_names if name not in unfit and name != label_name)
    if not names:
        raise DataError(
            f"No column holds numbers besides the label {quoted(label_name)}. Choose another "
            "label, check the separator and the decimal mark, or use the app, which takes "
            "categories."
        )
    reasons = [f"{quoted(name)} ({why})" for name, why in unfit.items()]
    return names, [f"Not used as features: {listed(reasons, 20)}."] * bool(unfit)


def _fault(column: Column, table: Table) -> str:
    if table.inputs and column.name not in table.inputs:
        return "not among the file's inputs"
    if not column.is_numeric:
        return "empty" if column.missing.all() else TEXT
    faults = {
        "constant": np.ptp(_values(column) / 2) == 0,
        ID: _is_id(column, table),
        YEAR: _is_year(column),
        ROW_COUNT: _counts_rows(column),
        "mostly empty": column.is_number.mean() < 0.5,
    }
    return next((fault for fault, is_so in faults.items() if is_so), "")


def _words(column: Column) -> set[str]:
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", column.name)
    return set(re.findall(r"[^\W_]+", parted.casefold()))


def _values(column: Column) -> Floats:
    return column.numbers[column.is_number]


def _counts_rows(column: Column) -> bool:
    """Tells whether the values run 1, 2, 3, perhaps with some rows taken out or starting again."""
    values = _values(column)
    if len(values) < 4 or not column.is_whole or np.abs(values).max() > 2**53:
        return False
    steps = np.diff(values)
    shuffled = len(values) >= 20 and np.all(np.diff(np.sort(values)) == 1)
    only_restarts = len(values) >= 12 or np.all(steps > 0)
    return bool(shuffled or (only_restarts and np.mean(steps == 1) >= 0.8))


def _is_id(column: Column, table: Table) -> bool:
    if column.is_numeric and not column.is_whole:
        return False
    if column.name.casefold() in _ID_NAMES or _words(column) & _ID_WORDS:
        return "code" not in _words(column) or _class_count(column) > 2
    is_first = column is table.columns[0]
    if (
        not (is_first or _NUMBERING.search(column.name))
        or _class_count(column) < 0.9 * table.n_rows
    ):
        return False
    if not column.is_numeric or _NUMBERING.search(column.name):
        return True
    unnamed = column.name == "column 1" and bool(table.options.header)
    long_codes = _values(column).min() >= 5_000 and not table.options.header
    return unnamed or (table.n_rows >= 20 and (long_codes or _counts_rows(column)))


def _is_year(column: Column) -> bool:
    if not column.is_whole:
        return False
    values, earliest = _values(column), 1000 if _words(column) & _YEAR_WORDS else 1940
    return column.name.casefold() in _YEAR_WORDS or earliest <= values.min() <= values.max() <= 2050


def _name_score(column: Column) -> float:
    words = _words(column)
    if words & _LABEL_WORDS:
        return 6 if len(words) == 1 else 3
    if words & _LIKELY_LABEL_WORDS:
        return 2 if len(words) == 1 else 1
    return -1.5 if words & _TRAIT_WORDS else 0


def _class_count(column: Column) -> int:
    return len(np.unique(_values(column)) if column.is_numeric else set(spellings(column).values()))


def _values_score(column: Column) -> float:
    present, classes = has_label(column), _class_count(column)
    gaps = 4 * (1 - float(present.mean()))
    if too_many_classes(classes, int(present.sum())):
        return -20 - gaps
    if classes < 2:
        return -2.5 - gaps
    if not column.is_numeric:
        return (1 if classes <= 30 else -2) - gaps
    fewness = 1 if classes == 2 else 0 if classes <= 10 else -2 if classes <= 30 else -5
    return fewness - (0 if column.is_whole else 3) - gaps
