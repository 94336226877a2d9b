"""From f to a probability, by Platt's method on folds of the training rows."""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import PredefinedSplit, cross_val_predict

from svm_core.arrays import Floats
from svm_core.errors import DataError
from svm_core.evaluation.learner import Learner
from svm_core.evaluation.study import Study, folds

FOLDS = 3
_FEWEST = 5  # rows of a class


@dataclass(frozen=True)
class Calibration:
    slope: float
    intercept: float

    def __call__(self, f: Floats, side: int = 1) -> Floats:
        """Returns the probability of class +1, or of class −1 if `side` is 0."""
        return np.asarray(expit((2 * side - 1) * (self.slope * f + self.intercept)))


def calibrate(training: Study, learner: Learner) -> Calibration:
    counts = np.bincount(training.y, minlength=2)
    if len(counts) != 2 or counts.min() < _FEWEST:
        raise DataError(f"Probabilities need two classes, with {_FEWEST} training rows of each.")
    fold = folds(training, FOLDS, seed=0)
    if any(len(np.unique(fold[training.y == side])) < 2 for side in (0, 1)):
        raise DataError("Probabilities need each class in several groups of rows.")
    parts = PredefinedSplit(fold)
    pipeline = learner.pipeline(training)
    f = cross_val_predict(pipeline, training.X, training.y, cv=parts, method="decision_function")
    spread = float(f.std()) or 1.0
    # A light penalty keeps the slope finite where the folds make no mistake.
    curve = LogisticRegression(C=10).fit(f[:, None] / spread, training.y)
    return Calibration(float(curve.coef_[0, 0]) / spread, float(curve.intercept_[0]))
