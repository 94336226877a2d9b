"""The learning curve: how one model's scores change with the number of rows that it learns from."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from svm_core.arrays import Floats
from svm_core.dataset import stratified_sample
from svm_core.errors import SolverError, SVMError
from svm_core.evaluation.learner import Learner
from svm_core.evaluation.plane import Suggestion
from svm_core.evaluation.study import Study, folds
from svm_core.evaluation.validation import Fitter, Fold

SHARES = (0.1, 0.2, 0.35, 0.5, 0.75, 1.0)  # of the rows outside a fold
_FEWEST_ROWS = 4


@dataclass(frozen=True, eq=False)
class LearningCurve:
    """Holds the means over the folds, at each size at which all the folds could be fitted."""

    rows: Floats
    training: Floats
    validation: Floats


@dataclass(frozen=True, eq=False)
class Learning:
    """Runs the fits of a learning curve, in an order that can be paused and resumed."""

    study: Study  # training rows only
    learner: Learner
    measure: str
    folds: int
    seed: int
    suggestion: Suggestion | None = None  # if the features are a pair that may have been suggested

    @property
    def shape(self) -> tuple[int, int]:
        """Returns the number of fits, and the number of values that each gives."""
        return len(SHARES) * self.folds, 4

    def results(self, start: int = 0) -> Iterator[tuple[float, ...]]:
        """Yields each fit's number of rows, its score on them, its score on its fold, and that
        fold's size.
        """
        y, fold_of = self.study.y, folds(self.study, self.folds, self.seed)
        for place in range(start, self.shape[0]):
            step, number = divmod(place, self.folds)
            left_out, others = np.flatnonzero(fold_of == number), np.flatnonzero(fold_of != number)
            size = max(_FEWEST_ROWS, round(SHARES[step] * len(others)))
            rows = others[stratified_sample(y[others], size, self.seed + number)]
            study = self.suggestion.without(self.study, left_out) if self.suggestion else self.study
            try:
                model = Fitter(len(y)).fit(Fold.of(study, self.learner, rows), self.learner)
                scores = [model.score(each, self.measure) for each in (rows, left_out)]
            except SVMError:
                scores = [np.nan, np.nan]
            yield len(rows), *scores, len(left_out)

    def summary(self, results: Floats) -> LearningCurve | None:
        """Returns the learning curve of the sizes that are complete, or None if none is."""
        if len(results) < self.folds:
            return None
        whole = results[: len(results) // self.folds * self.folds].reshape(-1, self.folds, 4)
        rows, training, validation, sizes = np.moveaxis(whole, 2, 0)
        pooled = np.average(validation, axis=1, weights=sizes)
        if not (is_fitted := ~np.isnan(pooled)).any():
            raise SolverError(
                "This model could not be scored on every fold. Use a soft margin, standardise "
                "the features, or use fewer folds."
            )
        means = rows.mean(axis=1), training.mean(axis=1), pooled
        return LearningCurve(*(each[is_fitted] for each in means))
