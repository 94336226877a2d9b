"""Guesses which column is the label."""

from collections.abc import Sequence

from svm_core.errors import DataError
from svm_core.files.columns.features import is_id, is_year
from svm_core.files.columns.labels import (
    class_count,
    folded,
    has_label,
    is_measured,
    spellings,
    too_many_classes,
)
from svm_core.files.columns.names import (
    AMOUNT_WORDS,
    LABEL_WORDS,
    LIKELY_LABEL_WORDS,
    TRAIT_WORDS,
    is_label_name,
    words_in,
)
from svm_core.files.phrases import listed, quoted
from svm_core.files.table import Column, Table

_ANSWERS = {"yes", "no", "y", "n", "true", "false", "t", "f"}
_MOST_NAMED = 5  # of the other columns that could be the label


class RegressionDataError(DataError):
    """The column to predict holds amounts, and not classes."""


def guess_label(table: Table, besides: Sequence[str | int] = ()) -> tuple[str, list[str]]:
    """Returns the likeliest label. Unless its name leaves no doubt, a note names the others."""
    best, *others = likeliest_labels(table, besides)
    if target := guess_target(table, besides):
        said = f"This looks like regression data, so the label is {quoted(target)}."
    elif best == table.label or [name for name in table.names if is_label_name(name)] == [best]:
        return best, []
    else:
        said = f"The label is taken to be {quoted(best)}."
    offered = listed([quoted(name) for name in others[:_MOST_NAMED]], joint="or")
    return best, [f"{said} It may instead be {offered}."] if others else [said] * bool(target)


def likeliest_labels(table: Table, besides: Sequence[str | int] = ()) -> list[str]:
    """Ranks the columns that could be predicted, as classes or as amounts."""
    scores = _label_scores(table, besides)
    ranked, ends = list(scores), _ends(table, list(scores))
    first = _measured_target(table, ranked) or ranked[0]

    def merit(column: Column) -> float:
        if is_measured(column):
            is_named = bool(words_in(column.name) & (LABEL_WORDS | AMOUNT_WORDS | {"y"}))
            return 3 * is_named + 2.5 * (column in ends) - 1
        return scores[column] + 0.5 * (class_count(column) == 2)

    others = [each for each in ranked if each is not first and merit(each) > -10]
    return [each.name for each in (first, *sorted(others, key=merit, reverse=True))]


def guess_classes(table: Table) -> str:
    """Returns the column that is most like classes, even in regression data."""
    return next(iter(_label_scores(table, ()))).name


def guess_target(table: Table, besides: Sequence[str | int] = ()) -> str | None:
    """Returns the column of measurements to predict, if the table looks like regression data."""
    target = _measured_target(table, list(_label_scores(table, besides)))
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
        if words_in(column.name) & LABEL_WORDS
        or not (column.missing.all() or is_id(column, table) or is_year(column))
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
    is_usable = class_count(best) > 1 and not is_measured(best)
    outcomes = LABEL_WORDS | AMOUNT_WORDS
    if "x" not in map(str.casefold, table.names):  # beside x, y is a coordinate
        outcomes |= {"y"}
    named = [c for c in ranked if words_in(c.name) & outcomes and is_measured(c)]
    # A closing SalePrice outweighs an input such as MSSubClass, but not a column named class.
    is_named_label = _name_score(best) > (3 if last in named else 1)
    # A leading price outweighs a closing yes or no, but not a closing column of kinds.
    is_plain_end = _names_classes(best) if first in named else class_count(best) == 2
    if is_usable and (is_named_label or (best is last and is_plain_end)):
        return None
    # Beside classes in the last column, a price is more likely an input, unless it leads the table.
    if named and (not is_usable or best is not last or first in named):
        return _ends(table, named)[1]
    return last if is_measured(last) and not (is_usable and best is first) else None


def _names_classes(column: Column) -> bool:
    """Tells whether a column holds names of kinds, and not numbers or answers such as yes."""
    return not column.is_numeric and bool(set(map(folded, spellings(column))) - _ANSWERS)


def _name_score(column: Column) -> float:
    words = words_in(column.name)
    if words & LABEL_WORDS:
        return 6 if len(words) == 1 else 3
    if words & LIKELY_LABEL_WORDS:
        return 2 if len(words) == 1 else 1
    return -1.5 if words & TRAIT_WORDS else 0


def _values_score(column: Column) -> float:
    present, classes = has_label(column), class_count(column)
    gaps = 4 * (1 - float(present.mean()))
    if too_many_classes(classes, int(present.sum())):
        return -20 - gaps
    if classes < 2:
        return -2.5 - gaps
    if not column.is_numeric:
        return (1 if classes <= 30 else -2) - gaps
    fewness = 1 if classes == 2 else 0 if classes <= 10 else -2 if classes <= 30 else -5
    return fewness - (0 if column.is_whole else 3) - gaps
