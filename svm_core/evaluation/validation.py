"""Many fits on overlapping rows, each scored on rows that it has not seen."""

import time
import warnings
from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from sklearn import metrics

from svm_core.arrays import Floats, Indices
from svm_core.errors import DataError
from svm_core.estimator.classifier import class_scores
from svm_core.evaluation.learner import Learner
from svm_core.evaluation.study import Study
from svm_core.fitting import fit
from svm_core.limits import FEW_COORDINATES
from svm_core.model import Model
from svm_core.solvers.trail import Trail, following

SAMPLE_ROWS = 1000
FIT_SECONDS, LARGE_FIT_SECONDS = 5.0, 60.0  # on up to `SAMPLE_ROWS` rows, and on more
_FEW_ERRORS = 0.05
AREA = "area under the ROC curve"

# Each takes the true classes, the predicted ones, and f.
MEASURES: dict[str, Callable[[Indices, Indices, Floats], float]] = {
    "accuracy": lambda y, said, _: float(np.mean(y == said)),
    "balanced accuracy": lambda y, said, _: metrics.balanced_accuracy_score(y, said),
    AREA: lambda y, _, f: metrics.roc_auc_score(y, f),
    "mean F1": lambda y, said, _: metrics.f1_score(y, said, average="macro"),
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
        prepare = learner.pipeline(study)[:-1].fit(study.X[rows])
        return cls(prepare.transform(study.X), study.y, rows)


@dataclass(frozen=True, eq=False)
class FoldModel:
    fold: Fold
    classes: Indices
    models: dict[tuple[int, int], Model]

    def score(self, rows: Indices, measure: str) -> float:
        X = self.fold.X[rows]
        if len(self.classes) == 2:
            f = self.models[0, 1].decision_function(X)
            said = (f > 0).astype(int)
        else:
            f = class_scores(self.models, X)
            said = f.argmax(axis=1)
        with warnings.catch_warnings(action="ignore", category=UserWarning):  # of tiny classes
            return MEASURES[measure](self.fold.y[rows], self.classes[said], f)


class Fitter:
    """Fits as `Learner.pipeline` does, but may start from the α of the same learner's last fold.

    Nothing leaks through the start: each fit is certified as the optimum of its own rows.
    """

    def __init__(self, size: int) -> None:
        self._shares: dict[Hashable, Floats] = defaultdict(lambda: np.zeros(size))
        self._seconds = FIT_SECONDS if size <= SAMPLE_ROWS else LARGE_FIT_SECONDS

    def fit(self, fold: Fold, learner: Learner) -> FoldModel:
        classes, positions, counts = np.unique(
            fold.y[fold.rows], return_inverse=True, return_counts=True
        )
        if len(classes) < 2:
            raise DataError("A fold has only one class to learn from.")
        own = np.array(learner.weights)[classes] if learner.weights else np.ones(len(classes))
        weights = counts.mean() / counts if learner.balanced else own
        deadline, models = time.monotonic() + self._seconds, {}
        for i, j in combinations(range(len(classes)), 2):
            in_pair = (positions == i) | (positions == j)
            rows, shares = fold.rows[in_pair], self._shares[learner, classes[i], classes[j]]
            trail = Trail(shares[rows] if shares.any() else None)
            with following(trail):
                models[i, j] = fit(
                    fold.X[rows],
                    fold.y[rows],
                    learner.kernel,
                    learner.lam,
                    weights=weights[positions[in_pair]],
                    offset=learner.has_offset,
                    time_budget=max(deadline - time.monotonic(), 1e-3),
                )
            if trail.shares is not None and _is_worth_following(models[i, j]):
                shares[rows] = trail.shares
        return FoldModel(fold, classes, models)


def _is_worth_following(model: Model) -> bool:
    """Tells whether the next fold should start from this α.

    Where classes overlap or φ is long, folds differ in so many roles that cvxopt is quicker.
    """
    dimension = model.kernel.dimension(model.X.shape[1]) or np.inf
    return bool(dimension <= FEW_COORDINATES and np.mean(model.margins <= 0) <= _FEW_ERRORS)
