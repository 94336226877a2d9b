"""Choosing among the points that break the margin with α = 0."""

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.gram import Gram

CROWD = 100
ALIKE = 0.9  # the cosine in feature space above which two slight violators would do the same job
MOST_COMPARED = 1200


def thinned(gram: Gram, violators: Indices, slopes: Floats, depth: float) -> Indices:
    """Where f runs flat along the margin, crowds violate it slightly, and a few will do for all."""
    is_slight = slopes[violators] > -depth
    slight = violators[is_slight]
    if len(slight) <= CROWD:
        return violators
    slight = np.random.default_rng(len(slight)).permutation(slight)[:MOST_COMPARED]
    slight = slight[np.argsort(slopes[slight])]
    lengths = gram.lengths[slight]
    is_unlike = gram.square(slight) <= ALIKE * np.outer(lengths, lengths)
    is_chosen = np.ones(len(slight), dtype=bool)
    for position, row in enumerate(is_unlike):
        if is_chosen[position]:
            is_chosen[position + 1 :] &= row[position + 1 :]
    return np.concatenate([violators[~is_slight], slight[is_chosen]])
