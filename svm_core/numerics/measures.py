"""Measures a classifier, and fits Platt's line, as scikit-learn does."""

import numpy as np

from svm_core.arrays import Floats, Indices, Mask
from svm_core.numerics import with_sklearn
from svm_core.numerics.choice import stands_in_for

_NEWTON_STEPS = 100


@stands_in_for("sklearn", with_sklearn.balanced_accuracy)
def balanced_accuracy(y: Indices, said: Indices) -> float:
    return float(np.mean([np.mean(said[y == each] == each) for each in np.unique(y)]))


@stands_in_for("sklearn", with_sklearn.mean_f1)
def mean_f1(y: Indices, said: Indices) -> float:
    pairs = ((y == each, said == each) for each in np.union1d(y, said))
    return float(
        np.mean([2 * np.sum(true & called) / (true.sum() + called.sum()) for true, called in pairs])
    )


@stands_in_for("sklearn", with_sklearn.roc_curve)
def roc_curve(is_wanted: Mask, scores: Floats) -> tuple[Floats, Floats]:
    """Returns the false and the true positive rates at the curve's corners, from (0, 0)."""
    false, true = _counts_above(is_wanted, scores)
    is_corner = np.ones(len(true), dtype=bool)
    is_corner[1:-1] = (np.diff(false, 2) != 0) | (np.diff(true, 2) != 0)
    return np.append(0, false[is_corner]) / false[-1], np.append(0, true[is_corner]) / true[-1]


def area_under_roc(is_wanted: Mask, scores: Floats) -> float:
    """Returns NaN if the rows are all of one kind."""
    if is_wanted.all() or not is_wanted.any():
        return np.nan
    across, up = roc_curve(is_wanted, scores)
    return float(np.diff(across) @ (up[1:] + up[:-1]) / 2)


@stands_in_for("sklearn", with_sklearn.precision_recall_curve)
def precision_recall_curve(is_wanted: Mask, scores: Floats) -> tuple[Floats, Floats]:
    """Returns the precision and the recall at each threshold, from the highest down."""
    false, true = _counts_above(is_wanted, scores)
    return true / (true + false), true / true[-1]


def _counts_above(is_wanted: Mask, scores: Floats) -> tuple[Floats, Floats]:
    places = np.unique(-scores, return_inverse=True)[1]
    return np.bincount(places, ~is_wanted).cumsum(), np.bincount(places, is_wanted).cumsum()


@stands_in_for("sklearn", with_sklearn.reliability)
def reliability(is_wanted: Mask, chances: Floats, bins: int) -> tuple[Floats, Floats]:
    """Returns the share that came true and the mean probability, in bins of equally many rows."""
    edges = np.percentile(chances, np.linspace(0, 1, bins + 1) * 100)
    places = np.unique(np.searchsorted(edges[1:-1], chances), return_inverse=True)[1]
    sizes = np.bincount(places)
    return np.bincount(places, is_wanted) / sizes, np.bincount(places, chances) / sizes


def sigmoid(z: Floats) -> Floats:
    return np.asarray(np.exp(-np.logaddexp(0, -z)))


@stands_in_for("sklearn", with_sklearn.logistic_line)
def logistic_line(x: Floats, y: Indices, C: float) -> tuple[float, float]:
    """Returns the slope and intercept that minimise C·(logistic loss) + slope²/2, by Newton."""
    A, line, ridge = np.column_stack([x, np.ones(len(x))]), np.zeros(2), np.array([1 / C, 0])

    def cost(at: Floats) -> float:
        return float(np.logaddexp(0, (1 - 2 * y) * (A @ at)).sum() + ridge @ at**2 / 2)

    for _ in range(_NEWTON_STEPS):
        chances = sigmoid(A @ line)
        curvature = A.T * (chances * (1 - chances)) @ A + np.diag(ridge)
        step = np.linalg.solve(curvature, A.T @ (chances - y) + ridge * line)
        while cost(line - step) > cost(line) + 1e-9:
            step /= 2
        line -= step
        if np.abs(step).max() < 1e-10:
            break
    return float(line[0]), float(line[1])
