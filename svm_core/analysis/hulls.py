"""Convex hulls in the plane."""

import numpy as np

from svm_core.arrays import Floats
from svm_core.scaling import Scaler


def hull_outline(X: Floats) -> Floats:
    """The hull's corners in order, with the first repeated. Points on a line give its two ends."""
    from scipy.spatial import ConvexHull, QhullError

    try:
        corners = ConvexHull(Scaler.standardising(X).to_fitted(X)).vertices
    except QhullError:
        corners = np.lexsort(X.T)[[0, -1]]
    outline: Floats = X[np.append(corners, corners[0])]
    return outline
