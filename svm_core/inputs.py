"""Turn what a caller passes into clean arrays, or say what is wrong with it."""

import math
from collections.abc import Hashable
from contextlib import suppress
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from svm_core.arrays import Floats
from svm_core.errors import DataError

Labels = tuple[Hashable, ...] | None

LAMBDA_RANGE = (1e-100, 1e100)  # squares of multipliers must stay finite
DEFAULT_LAM = np.float64(1).item()  # an object of its own, unlike a 1.0 that the caller passes


def as_points(points: ArrayLike, name: str) -> Floats:
    """Returns a new float64 matrix with one row of finite numbers for each point."""
    if hasattr(points, "toarray"):
        raise DataError(f"{name} is a sparse matrix. Give a dense one: {name}.toarray().")
    try:
        raw = np.asarray(points)
    except ValueError:
        raise DataError(
            f"The rows of {name} differ in length. Give every point the same features."
        ) from None
    if raw.ndim != 2 or raw.shape[1] == 0:
        raise DataError(
            f"{name} has the shape {raw.shape}. Give a dense table with one row a point and one "
            "column a feature; for a single feature, use reshape(-1, 1)."
        )
    not_numbers = DataError(
        f"{name} holds text or other values that are not real numbers. "
        "Convert those columns to numbers, or leave them out."
    )
    if raw.dtype.kind not in "biufO":
        raise not_numbers
    try:
        table = np.array(raw, dtype=float, order="C")
    except (TypeError, ValueError, OverflowError):
        if not _has_missing(raw.ravel()):
            raise not_numbers from None
        from pandas import isna

        table = np.where(isna(raw), np.nan, 0.0)
    if not np.isfinite(table).all():
        row, column = np.argwhere(~np.isfinite(table))[0]
        raise DataError(
            f"{name} has a missing (NaN) or infinite value in row {row}, column {column}. "
            "Drop such rows, or fill them in."
        )
    return table


def column_labels(points: object) -> Labels:
    """Returns a data frame's column labels, whether they are names or numbers."""
    return tuple(getattr(points, "columns", ())) or None


def as_names(labels: Labels) -> tuple[str, ...] | None:
    """Returns the labels as names for a picture's axes, or None for numbers, which would not
    explain them.
    """
    is_named = labels and all(isinstance(label, str) for label in labels)
    return tuple(map(str, labels)) if labels and is_named else None


def in_order(points: Any, labels: Labels) -> Any:
    """A data frame's columns are matched by label, if it shares any with the one that was fitted.

    Unless they are the same labels, 0, 1, 2, … are only positions, as in a frame made of an array.
    """
    given = column_labels(points)
    if labels is None or given is None or given == labels:
        return points
    if len(given) == len(set(labels)) and set(given) == set(labels):
        return points[list(labels)]
    positions = tuple(range(len(labels)))
    is_unrelated = set(given).isdisjoint(labels) or positions in (given, labels)
    if is_unrelated and len(given) == len(labels):
        return points
    raise DataError(
        f"The columns are {list(given)}, but the model was fitted on {list(labels)}. Give those."
    )


def as_signs(
    labels: ArrayLike, n_points: int, *, needs_both: bool = True
) -> tuple[NDArray[Any], Floats]:
    """Returns the two classes in sort order, and −1 or +1 for each point.

    Unless it `needs_both`, the labels may be all +1 or all −1, since those name their own side.
    """
    try:
        y = np.asarray(labels)
    except ValueError:
        raise DataError("y is ragged. Give a flat list with one label a point.") from None
    if y.shape != (n_points,):
        raise DataError(
            f"X has {n_points} points but y has the shape {y.shape}. "
            "Give a flat list with one label a point."
        )
    # NumPy turns a NaN in a list of text into the label "nan", so look at the originals.
    if _has_missing(np.asarray(labels, dtype=object) if y.dtype.kind in "US" else y):
        raise DataError("y has a missing label. Drop the points that have none.")
    try:
        classes, positions = np.unique(y, return_inverse=True)
    except TypeError:
        raise DataError("The labels in y cannot be sorted. Use all numbers or all text.") from None
    if len(classes) == 0:
        raise DataError("There are no points. Give at least one point of each of two classes.")
    if len(classes) == 1:
        (label,) = classes.tolist()
        if not needs_both and label in (-1, 1) and not isinstance(label, bool):
            return np.array([-1, 1], dtype=type(label)), np.full(n_points, float(label))
        or_else = "" if needs_both else ", or label them all +1 or all -1"
        raise DataError(f"y has only one class, {label!r}. Add points of a second class{or_else}.")
    if len(classes) > 2:
        raise DataError(
            f"y has {len(classes)} classes, and a fit separates two. "
            "Choose a pair, or set one class against the rest."
        )
    return classes, 2.0 * positions - 1


def as_values(values: ArrayLike, n_points: int) -> Floats:
    """Returns the numbers that a regression is to predict."""
    column = np.asarray(values, dtype=object)
    if column.shape != (n_points,):
        raise DataError(
            f"X has {n_points} points but y has the shape {column.shape}. "
            "Give a flat list with one number a point."
        )
    numbers = as_points(column[:, None], "y")[:, 0]
    if np.abs(numbers).max() > LAMBDA_RANGE[1]:
        raise DataError(f"y has values beyond {LAMBDA_RANGE[1]:g}. Give it in larger units.")
    return numbers


def as_nu(nu: object) -> float:
    if isinstance(nu, Real) and not isinstance(nu, bool) and 1e-12 <= float(nu) <= 1:
        return float(nu)
    raise DataError(f"nu is {nu!r}. Give a share of the points, from 1e-12 to 1.")


def as_offset(offset: object) -> bool:
    if isinstance(offset, Real | np.bool_) and offset in (0, 1):
        return bool(offset)
    raise DataError(f"offset is {offset!r}. Give True to fit θ₀, or False to hold it at 0.")


def as_epsilon(epsilon: object) -> float:
    if isinstance(epsilon, Real) and 0 <= float(epsilon) <= LAMBDA_RANGE[1]:
        return float(epsilon)
    raise DataError(f"epsilon is {epsilon!r}. Give half the tube's height, a number of 0 or more.")


def as_penalty(lam: object, C: object) -> tuple[float, float]:
    """Returns λ and C = 1/λ, from whichever was given. If neither was, both are 1."""
    if C is None:
        value = _as_lambda(lam)
        return value, 1 / value if value else math.inf
    if lam is not DEFAULT_LAM:
        raise DataError("Both lam and C are given. They are one setting, C = 1/lam: give one.")
    smallest, largest = LAMBDA_RANGE
    if isinstance(C, Real) and not isinstance(C, bool):
        with suppress(OverflowError):
            if (cap := float(C)) == math.inf or smallest <= cap <= largest:
                return 1 / cap, cap
    raise DataError(
        f"C is {C!r}. Give a number from {smallest:g} to {largest:g}, or inf for a hard margin."
    )


def _as_lambda(lam: object) -> float:
    smallest, largest = LAMBDA_RANGE
    if isinstance(lam, Real) and not isinstance(lam, bool):
        try:
            value = float(lam)
        except OverflowError:
            value = math.inf
        if value == 0 or smallest <= value <= largest:
            return abs(value)
    raise DataError(
        f"lam is {lam!r}. Give 0 for a hard margin, or a positive number "
        f"from {smallest:g} to {largest:g} for a soft one."
    )


def as_weights(weights: ArrayLike | None, n_points: int) -> Floats:
    if weights is None:
        return np.ones(n_points)
    try:
        factors = np.asarray(weights, dtype=float)
    except (TypeError, ValueError, OverflowError):
        factors = np.empty(0)
    if factors.shape != (n_points,) or not (np.isfinite(factors) & (factors > 0)).all():
        raise DataError(
            f"weights must be {n_points} positive numbers, one a point. "
            "Leave out the points whose weight is zero."
        )
    return factors


def as_seconds(budget: object) -> float | None:
    if budget is None:
        return None
    if isinstance(budget, Real) and float(budget) > 0:
        return float(budget)
    raise DataError(f"time_budget is {budget!r}. Give a positive number of seconds, or None.")


def _has_missing(y: NDArray[Any]) -> bool:
    try:
        is_nan = np.not_equal(y, y)
    except (TypeError, ValueError):  # pandas' NA refuses to be a truth value
        return True
    return bool(is_nan.any()) or (y.dtype == object and any(label is None for label in y))
