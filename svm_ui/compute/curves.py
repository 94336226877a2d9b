"""The points for regression: along a curve, drawn, or two columns of a table."""

from dataclasses import replace

import numpy as np

from svm_core.datasets.curves import CURVES
from svm_core.errors import DataError
from svm_core.files.columns.features import unfit_columns
from svm_core.files.columns.guessing import guess_target
from svm_core.files.columns.labels import is_measured
from svm_core.files.phrases import at_lines
from svm_core.limits import MAX_POINTS
from svm_core.scaling import Scaler
from svm_ui.compute.data import points, table
from svm_ui.compute.pictures import remembered
from svm_ui.compute.recipe import unlabelled
from svm_ui.compute.scene import Points
from svm_ui.settings import DataSettings, Settings
from svm_ui.settings.presets import is_table
from svm_ui.settings.values import MOST_ON_A_CURVE, TABLE

MOST_FITTED = min(MOST_ON_A_CURVE, MAX_POINTS)


def curve_of(settings: Settings) -> DataSettings | None:
    """Returns the curve's settings, or None when the points come from a table."""
    if settings.curve.source not in ("", TABLE):
        return settings.curve
    return None if is_table(settings.wanted) else replace(settings.curve, source=next(iter(CURVES)))


def chosen_columns(settings: Settings) -> tuple[int, int]:
    """Returns two positions among the numeric columns.

    The default is the last two, as an ID is often first.
    """
    count, chosen = len(table(settings.wanted).numeric_names), settings.relatives.columns
    if count < 2:
        raise DataError(
            "Regression needs two columns of numbers. Choose another table, or a curve."
        )
    return chosen if chosen and max(chosen) < count else (count - 2, count - 1)


def target_of(data: DataSettings) -> str | None:
    """Returns the label if it holds measurements, or with none chosen, the likely such column."""

    def find() -> str | None:
        rows = table(data)
        if data.label:
            return data.label if is_measured(rows.column(data.label)) else None
        return guess_target(rows)

    return remembered(("target", data.table, data.label), find)


def columns_for_target(data: DataSettings) -> tuple[int, int] | None:
    """Returns the input that is most correlated with the column to predict, and that column."""
    if not is_table(data) or (target := target_of(data)) is None:
        return None
    if len((rows := table(data)).numeric_names) < 2:
        return None
    names, unfit, y = rows.numeric_names, unfit_columns(rows, target), rows.column(target).numbers

    def merit(name: str) -> tuple[bool, float]:
        x = rows.column(name).numbers
        known = ~np.isnan(x) & ~np.isnan(y)
        if known.sum() < 2:
            return False, -1
        with np.errstate(all="ignore"):
            correlation = np.corrcoef(x[known], y[known])[0, 1]
        return name not in unfit and name not in data.unused, abs(np.nan_to_num(correlation))

    best = max((name for name in names if name != target), key=merit)
    return names.index(best), names.index(target)


def curve_points(settings: Settings) -> tuple[Points, str]:
    """Returns the points, with x and y as their two coordinates, and a sentence on anything that is
    left out.
    """
    if curve := curve_of(settings):
        is_stand_in = settings.curve.source == TABLE
        note = " This was set for a table that is not here, so a wave stands in." * is_stand_in
        return replace(points(curve), feature_names=("x", "y")), note
    data, places = settings.wanted, chosen_columns(settings)
    return remembered(("columns", data.table, places), lambda: _from_table(data, places))


def _from_table(data: DataSettings, places: tuple[int, int]) -> tuple[Points, str]:
    rows = table(data)
    names = tuple(rows.numeric_names[place] for place in places)
    X = np.column_stack([rows.column(name).numbers for name in names])
    is_whole = np.isfinite(X).all(axis=1)
    if not is_whole.any():
        raise DataError(f"No row has both “{names[0]}” and “{names[1]}”. Choose other columns.")
    X, origin = X[is_whole], repr((data.table, names))
    every = unlabelled(X, rows.lines[is_whole], names, Scaler.standardising(X), origin)
    note = ""
    if not is_whole.all():
        note += f" Left out for lack of a number: {at_lines(rows.lines[~is_whole].tolist())}."
    if len(every) > MOST_FITTED:
        note += f" This uses a sample of {MOST_FITTED:,} of the {len(every):,} rows."
    return every.sample(MOST_FITTED), note
