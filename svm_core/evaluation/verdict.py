"""Whether a model beats always giving one answer, by a measure that suits the classes' sizes."""

from dataclasses import dataclass

import numpy as np

from svm_core.analysis.generalising import is_lopsided
from svm_core.arrays import Floats, Indices

_Z = 1.959963984540054  # standard deviations, within which lie 95% of a normal distribution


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


def judge(
    truth: Indices, predicted: Indices, training: Indices, groups: Indices | None = None
) -> Verdict:
    """Judges the score by Wilson's interval, for all rows or for each class's recall.

    The widths add in squares.
    """
    is_right, measure = truth == predicted, "accuracy"
    groups = np.arange(len(truth)) if groups is None else groups
    parts = [np.ones(len(truth), dtype=bool)]
    baseline = float(np.bincount(truth).max() / len(truth))
    if is_lopsided(training) and len(present := np.unique(truth)) > 1:
        parts, baseline = [truth == each for each in present], 1 / len(present)
        measure = "balanced accuracy"
    rates = np.array([is_right[rows].mean() for rows in parts])
    sizes = np.array([_effective_size(groups[rows]) for rows in parts])
    below, above = np.linalg.norm(_wilson(rates, sizes) - rates, axis=1) / len(parts)
    score = float(rates.mean())
    return Verdict(measure, score, score - below, score + above, baseline)


def _effective_size(groups: Indices) -> float:
    """Returns Kish's count of independent rows, assuming that a group's rows are all right or all
    wrong.
    """
    sizes = np.unique(groups, return_counts=True)[1]
    return float(sizes.sum() ** 2 / np.sum(sizes**2))


def _wilson(rates: Floats, sizes: Floats) -> Floats:
    """Returns Wilson's intervals as a row of lower ends and one of upper ends.

    SciPy's version takes only whole counts.
    """
    pull = _Z**2 / sizes
    reach = np.sqrt(pull * rates * (1 - rates) + pull**2 / 4)
    ends: Floats = np.clip((rates + pull / 2 + np.array([-reach, reach])) / (1 + pull), 0, 1)
    return ends
