"""Labelled samples, for views that cannot take every point."""

import numpy as np

from svm_ui.compute.scene import Points


def by_class(points: Points, most: int) -> Points:
    """A sample in order of class and then of place, so that neighbours adjoin in a matrix."""
    few = points.sample(most)
    return few.take(np.lexsort((few.X[:, 0], few.signs)))


def sample_note(sample: Points, points: Points) -> str:
    if len(sample) == len(points):
        return ""
    return f" This uses a sample of {len(sample):,} of the {len(points):,} points."
