"""Whether a model beats always giving one answer, by a measure that suits the classes' sizes."""

from dataclasses import dataclass

import numpy as np
from scipy.stats import binomtest

from svm_core.arrays import Indices

_LOPSIDED = 0.6  # of an equal share


@dataclass(frozen=True)
class Verdict:
    measure: str
    score: float
    low: float  # a 95% interval
    high: float
    baseline: float

    def __str__(self) -> str:
        finding = "not clearly better than"
        if self.low > self.baseline or self.high < self.baseline:
            finding = "better than" if self.low > self.baseline else "worse than"
        return (
            f"{self.measure.capitalize()} is {self.score:.1%} (95% interval {self.low:.0%} to "
            f"{self.high:.0%}): {finding} the {self.baseline:.1%} of always giving one answer."
        )


def is_lopsided(y: Indices) -> bool:
    counts = np.unique(y, return_counts=True)[1]
    return bool(counts.min() < _LOPSIDED * counts.mean())


def judge(truth: Indices, predicted: Indices, training: Indices) -> Verdict:
    """Wilson's interval for each class's recall, or for all rows; their widths add in squares."""
    is_right, measure = truth == predicted, "accuracy"
    groups, baseline = [is_right], float(np.mean(truth == np.bincount(training).argmax()))
    if is_lopsided(training) and len(present := np.unique(truth)) > 1:
        groups, baseline = [is_right[truth == each] for each in present], 1 / len(present)
        measure = "balanced accuracy"
    rates = np.array([group.mean() for group in groups])
    ends = [binomtest(int(g.sum()), len(g)).proportion_ci(method="wilson") for g in groups]
    below, above = np.linalg.norm(np.array(ends) - rates[:, None], axis=0) / len(groups)
    score = float(rates.mean())
    return Verdict(measure, score, score - below, score + above, baseline)
