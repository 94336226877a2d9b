"""As many points as a matrix can show."""

from dataclasses import replace

import numpy as np

from svm_core.dataset import stratified_sample
from svm_ui.scene import Points


def by_class(points: Points, most: int) -> Points:
    """A stratified sample, class by class and then left to right, so that neighbours adjoin."""
    rows = stratified_sample((points.signs > 0).astype(int), most, seed=0)
    rows = rows[np.lexsort((points.X[rows, 0], points.signs[rows]))]
    return replace(
        points, X=points.X[rows], signs=points.signs[rows], ids=points.ids[rows], home=points.frame
    )


def sample_note(sample: Points, points: Points) -> str:
    if len(sample) == len(points):
        return ""
    return f" This uses a sample of {len(sample):,} of the {len(points):,} points."
