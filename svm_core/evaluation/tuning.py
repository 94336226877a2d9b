"""Cross-validation over λ and the kernel's main parameter. It is only ever given training rows."""

import warnings
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from sklearn.model_selection import StratifiedKFold, cross_val_score

from svm_core.arrays import Floats
from svm_core.checkpoints import checkpoint
from svm_core.dataset import stratified_sample
from svm_core.datasets.randomness import Stream
from svm_core.errors import DataError, SolverError, SVMError
from svm_core.evaluation.learner import Learner
from svm_core.evaluation.study import Study
from svm_core.kernels import Kernel
from svm_core.kernels.named import Parameter, parameters_of

MEASURES = {
    "accuracy": "accuracy",
    "balanced accuracy": "balanced_accuracy",
    "area under the ROC curve": "roc_auc",
    "mean F1": "f1_macro",
}
MOST_ROWS = 1000
FIT_SECONDS = 5.0

_LAMS = (0.001, 0.01, 0.1, 1.0, 10.0, 100.0, 1000.0)
_FINE_LAMS = (*(m * 10.0**e for e in range(-4, 4) for m in (1, 3)), 1e4)


@dataclass(frozen=True)
class Search:
    """The settings to try. `parameter` is empty for a kernel that has none."""

    kernels: tuple[Kernel, ...]
    lams: tuple[float, ...]
    parameter: str = ""
    folds: int = 5
    measure: str = "accuracy"

    @classmethod
    def around(cls, kernel: Any) -> "Search":
        for name, declared in parameters_of(kernel).items():
            if values := declared.tried:
                return cls(tuple(replace(kernel, **{name: v}) for v in values), _LAMS, name)
        return cls((kernel,), tuple(float(f"{lam:g}") for lam in _FINE_LAMS))

    @property
    def varied(self) -> Parameter | None:
        return parameters_of(self.kernels[0]).get(self.parameter)


@dataclass(frozen=True, eq=False)
class Tuning:
    search: Search
    scores: Floats  # kernels × λs × folds; NaN where a fit failed
    rows: int

    @property
    def mean(self) -> Floats:
        return np.asarray(self.scores.mean(axis=2))

    @property
    def spread(self) -> Floats:
        """The standard deviation over the folds."""
        return np.asarray(self.scores.std(axis=2, ddof=1))

    @property
    def best(self) -> tuple[int, int]:
        """Among equals, the simplest kernel and then the largest λ."""
        kernels, lams = np.nonzero(self.mean >= np.nanmax(self.mean) - 1e-12)
        return int(kernels[0]), int(lams[kernels == kernels[0]].max())

    @property
    def rivals(self) -> int:
        """How many other settings are within one standard error of the best."""
        error = self.spread[self.best] / np.sqrt(self.scores.shape[2])
        return int(np.sum(self.mean >= self.mean[self.best] - error - 1e-12)) - 1

    @property
    def is_on_edge(self) -> bool:
        """Whether a better setting may lie beyond those tried. No degree lies below 1."""
        (i, j), (kernels, lams) = self.best, self.mean.shape
        varied = self.search.varied
        is_outermost = varied is not None and (i == kernels - 1 or (i == 0 and not varied.is_whole))
        return j in (0, lams - 1) or is_outermost


def cross_validate(training: Study, learner: Learner, search: Search, seed: int) -> Tuning:
    rows = stratified_sample(training.y, MOST_ROWS, seed)
    study = training.take(rows[Stream(seed).permutation(len(rows))])
    count = min(search.folds, int(np.sort(np.bincount(study.y))[-2]))
    if count < 2:
        raise DataError("Cross-validation needs two training points of each class. Add more.")
    scoring = MEASURES[search.measure]
    if scoring == "roc_auc" and len(np.unique(study.y)) > 2:
        raise DataError("The area under the ROC curve needs two classes. Choose another measure.")
    scores = np.full((len(search.kernels), len(search.lams), count), np.nan)
    for done, (i, j) in enumerate(np.ndindex(scores.shape[:2])):
        checkpoint(done / scores[..., 0].size)
        pipeline = replace(learner, kernel=search.kernels[i], lam=search.lams[j]).pipeline(study)
        pipeline.set_params(svm__time_budget=FIT_SECONDS)
        try:
            with warnings.catch_warnings(action="ignore", category=UserWarning):  # of tiny classes
                scores[i, j] = cross_val_score(
                    pipeline,
                    study.X,
                    study.y,
                    cv=StratifiedKFold(count),
                    scoring=scoring,
                    error_score="raise",
                )
        except SVMError:
            continue
    if np.isnan(scores).all():
        raise SolverError("No setting could be fitted. Standardise the features.")
    return Tuning(search, scores, len(rows))
