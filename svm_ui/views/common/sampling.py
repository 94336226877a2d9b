"""Labelled samples, for views that cannot take every point."""

import numpy as np

from svm_ui.compute.scene import Points


def by_class(points: Points, most: int) -> Points:
    """Returns a sample sorted by class and then by place, so that neighbours are next to each other
    in a matrix.
    """
    few = points.sample(most)
    return few.take(np.lexsort((few.X[:, 0], few.signs)))


def sample_note(sample: Points, points: Points) -> str:
    if len(sample) == len(points):
        return ""
    return f" This uses a sample of {len(sample):,} of the {len(points):,} points."
