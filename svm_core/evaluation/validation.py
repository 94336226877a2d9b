"""Many fits on overlapping rows, each scored on rows that it has not seen."""

import time
from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.errors import DataError
from svm_core.evaluation.learner import Learner
from svm_core.evaluation.study import Study
from svm_core.fitting import fit
from svm_core.limits import FEW_COORDINATES
from svm_core.model import Model
from svm_core.numerics.measures import area_under_roc, balanced_accuracy, mean_f1
from svm_core.solvers.trail import Trail, following
from svm_core.voting import Voters, fit_pairs

SAMPLE_ROWS = 1000
FIT_SECONDS, LARGE_FIT_SECONDS = 5.0, 60.0  # on up to `SAMPLE_ROWS` rows, and on more
_FEW_ERRORS = 0.05
AREA = "area under the ROC curve"

# Each takes the true classes, the predicted ones, and f.
MEASURES: dict[str, Callable[[Indices, Indices, Floats], float]] = {
    "accuracy": lambda y, said, _: float(np.mean(y == said)),
    "balanced accuracy": lambda y, said, _: balanced_accuracy(y, said),
    AREA: lambda y, _, f: area_under_roc(y == y.max(), f),
    "mean F1": lambda y, said, _: mean_f1(y, said),
}


def usable_folds(study: Study, wanted: int, measure: str) -> int:
    """Counts the folds to use: at most as many as the second largest class has groups."""
    groups = sorted(len(np.unique(study.groups[study.y == each])) for each in np.unique(study.y))
    if len(groups) < 2 or groups[-2] < 2:
        raise DataError("Cross-validation needs two training points of each class. Add more.")
    if measure == AREA and len(groups) > 2:
        raise DataError("The area under the ROC curve needs two classes. Choose another measure.")
    return min(wanted, groups[-2])


@dataclass(frozen=True, eq=False)
class Fold:
    """Holds a study whose gap fillers, scales, categories and components were all learnt from
    `rows` alone.
    """

    X: Floats
    y: Indices
    rows: Indices

    @classmethod
    def of(cls, study: Study, learner: Learner, rows: Indices) -> "Fold":
        return cls(learner.inputs(study.take(rows)).seen(study.X), study.y, rows)


@dataclass(frozen=True, eq=False)
class FoldModel:
    fold: Fold
    svm: Voters

    def score(self, rows: Indices, measure: str) -> float:
        f = self.svm.decision_function(self.fold.X[rows])
        said = (f > 0).astype(int) if f.ndim == 1 else f.argmax(axis=1)
        return MEASURES[measure](self.fold.y[rows], self.svm.classes[said], f)


class Fitter:
    """Fits as `Learner.fitted` does, but may start from the α of the same learner's last fold.

    Nothing leaks through the start: each fit is certified as the optimum of its own rows.
    """

    def __init__(self, size: int) -> None:
        self._shares: dict[Hashable, Floats] = defaultdict(lambda: np.zeros(size))
        self._seconds = FIT_SECONDS if size <= SAMPLE_ROWS else LARGE_FIT_SECONDS

    def fit(self, fold: Fold, learner: Learner) -> FoldModel:
        y, deadline = fold.y[fold.rows], time.monotonic() + self._seconds
        if len(np.unique(y)) < 2:
            raise DataError("A fold has only one class to learn from.")
        weights = learner.row_weights(y)

        def fit_rows(own: Indices) -> Model:
            rows, shares = fold.rows[own], self._shares[learner, y[own].min(), y[own].max()]
            trail = Trail(shares[rows] if shares.any() else None)
            with following(trail):
                model = fit(
                    fold.X[rows],
                    y[own],
                    learner.kernel,
                    learner.lam,
                    weights=weights[own],
                    offset=learner.has_offset,
                    time_budget=max(deadline - time.monotonic(), 1e-3),
                )
            if trail.shares is not None and _is_worth_following(model):
                shares[rows] = trail.shares
            return model

        return FoldModel(fold, fit_pairs(y, weights, fit_rows))


def _is_worth_following(model: Model) -> bool:
    """Tells whether the next fold should start from this α.

    Where classes overlap or φ is long, folds differ in so many roles that cvxopt is quicker.
    """
    dimension = model.kernel.dimension(model.X.shape[1]) or np.inf
    return bool(dimension <= FEW_COORDINATES and np.mean(model.margins <= 0) <= _FEW_ERRORS)
