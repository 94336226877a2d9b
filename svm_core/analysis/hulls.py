"""Convex hulls in the plane."""

import numpy as np

from svm_core.arrays import Floats
from svm_core.numerics.shapes import hull_corners
from svm_core.scaling import Scaler


def hull_outline(X: Floats) -> Floats:
    """Returns the hull's corners in order, with the first repeated.

    Points on a line give its two ends.
    """
    corners = hull_corners(Scaler.standardising(X).to_fitted(X))
    outline: Floats = X[np.append(corners, corners[0])]
    return outline
