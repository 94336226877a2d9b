"""Labelled samples, for views that cannot take every point."""

import numpy as np

from svm_ui import compute
from svm_ui.scene import Points, Scene


def sampled(scene: Scene, most: int) -> tuple[Scene, str]:
    """The scene refitted on at most `most` points, and a sentence that says so if it was."""
    if len(scene.points) <= most:
        return scene, ""
    few = scene.points.sample(most)
    return compute.fitted(few, scene.kernel, scene.lam), sample_note(few, scene.points)


def by_class(points: Points, most: int) -> Points:
    """A sample in order of class and then of place, so that neighbours adjoin in a matrix."""
    few = points.sample(most)
    return few.take(np.lexsort((few.X[:, 0], few.signs)))


def sample_note(sample: Points, points: Points) -> str:
    if len(sample) == len(points):
        return ""
    return f" This uses a sample of {len(sample):,} of the {len(points):,} points."
