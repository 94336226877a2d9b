"""From f to a probability, by Platt's method on folds of the training rows."""

from dataclasses import dataclass

import numpy as np

from svm_core.arrays import Floats
from svm_core.errors import DataError
from svm_core.evaluation.learner import Learner
from svm_core.evaluation.study import Study, folds
from svm_core.numerics.measures import logistic_line, sigmoid

FOLDS = 3
_FEWEST = 5  # rows of a class


@dataclass(frozen=True)
class Calibration:
    slope: float
    intercept: float

    def __call__(self, f: Floats, side: int = 1) -> Floats:
        """Returns the probability of class +1, or of class −1 if `side` is 0."""
        return sigmoid((2 * side - 1) * (self.slope * f + self.intercept))


def calibrate(training: Study, learner: Learner) -> Calibration:
    counts = np.bincount(training.y, minlength=2)
    if len(counts) != 2 or counts.min() < _FEWEST:
        raise DataError(f"Probabilities need two classes, with {_FEWEST} training rows of each.")
    fold = folds(training, FOLDS, seed=0)
    if any(len(np.unique(fold[training.y == side])) < 2 for side in (0, 1)):
        raise DataError("Probabilities need each class in several groups of rows.")
    f = np.empty(len(fold))
    for is_left_out in fold == np.unique(fold)[:, None]:
        pipeline = learner.fitted(training.take(~is_left_out))
        f[is_left_out] = pipeline.decision_function(training.X[is_left_out])
    spread = float(f.std()) or 1.0
    # A light penalty keeps the slope finite where the folds make no mistake.
    slope, intercept = logistic_line(f / spread, training.y, 10)
    return Calibration(slope / spread, intercept)
