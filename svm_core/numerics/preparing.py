"""Fills gaps, encodes categories and finds principal axes, as scikit-learn does."""

from collections.abc import Sequence

import numpy as np

from svm_core.arrays import Floats
from svm_core.numerics import with_sklearn
from svm_core.numerics.choice import stands_in_for


@stands_in_for("sklearn", with_sklearn.medians)
def medians(X: Floats) -> Floats:
    """Returns each column's median without its gaps, or 0 if it has only gaps."""
    known = (column[~np.isnan(column)] for column in X.T)
    return np.array([np.median(each) if len(each) else 0.0 for each in known])


@stands_in_for("sklearn", with_sklearn.one_hot)
def one_hot(codes: Floats, known: Sequence[Floats]) -> Floats:
    """Returns a column of 0 and 1 for each known value of each column of codes."""
    return np.hstack(
        [each[:, None] == values for each, values in zip(codes.T, known, strict=True)], dtype=float
    )


@stands_in_for("sklearn", with_sklearn.principal_axes)
def principal_axes(X: Floats, count: int, is_exact: bool) -> tuple[Floats, Floats]:  # noqa: ARG001
    """Returns the leading axes, with their largest entries positive, and their shares of variance.

    Unless `is_exact`, the library may approximate them on a large table.
    """
    _, spreads, axes = np.linalg.svd(X - X.mean(axis=0), full_matrices=False)
    signs = np.sign(np.take_along_axis(axes, np.abs(axes).argmax(axis=1)[:, None], axis=1))
    return (signs * axes)[:count], spreads[:count] ** 2 / (spreads @ spreads or 1)
