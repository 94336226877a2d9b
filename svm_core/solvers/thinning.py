"""Choosing among the points that break their optimality conditions."""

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
    return np.concatenate([violators[~is_slight], spread_out(gram, slight, slopes, ALIKE)])


def spread_out(gram: Gram, violators: Indices, slopes: Floats, alike: float) -> Indices:
    """The violators from the lowest slope up, skipping any that is much like one already taken."""
    rows = np.random.default_rng(len(violators)).permutation(violators)[:MOST_COMPARED]
    rows = rows[np.argsort(slopes[rows])]
    lengths = gram.lengths[rows]
    is_unlike = gram.square(rows) <= alike * np.outer(lengths, lengths)
    is_chosen = np.ones(len(rows), dtype=bool)
    for position, row in enumerate(is_unlike):
        if is_chosen[position]:
            is_chosen[position + 1 :] &= row[position + 1 :]
    return rows[is_chosen]
