"""Cover's theorem: how many labellings of n points a plane can separate, by dimension."""

import math
from bisect import bisect_left

import numpy as np

from svm_core.arrays import Floats, Mask
from svm_core.datasets.randomness import Stream
from svm_core.errors import NotSeparableError
from svm_core.fitting import fit


def separable_share(n: int, dimensions: int) -> float:
    """Returns the share of labellings that a plane separates, for points in general position.

    The plane need not pass through the origin.
    """
    return float(sum(math.comb(n - 1, k) for k in range(dimensions + 1)) / 2 ** (n - 1))


def separable_experiment(n: int, trials: int, seed: int) -> Floats:
    """Returns the share of random labellings that had a hard margin, in 1 to n − 1 dimensions."""
    X = Stream(seed).normal(n * (n - 1)).reshape(n, n - 1)
    labellings = Stream(seed + 1).uniform(trials * n).reshape(trials, n) < 0.5
    needed = np.array([_dimensions_needed(X, labels) for labels in labellings])
    return np.asarray((needed[:, None] <= np.arange(1, n)).mean(axis=0))


def _dimensions_needed(X: Floats, labels: Mask) -> int:
    """Returns the fewest dimensions that separate the classes.

    Bisection works, since an extra coordinate never spoils a separation.
    """

    def separates(dimensions: int) -> bool:
        try:
            return labels.min() == labels.max() or bool(fit(X[:, :dimensions], labels, lam=0).norm)
        except NotSeparableError:
            return False

    return 1 + bisect_left(range(1, len(X)), True, key=separates)
