"""The shape of a cloud of points: its corners, and its longest axes."""

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.numerics import with_scipy
from svm_core.numerics.choice import stands_in_for

_STRAIGHT = 1e-14  # a turn that is only rounding, among points of order one


@stands_in_for("scipy", with_scipy.hull_corners)
def hull_corners(X: Floats) -> Indices:
    """Returns the rows at the corners of the hull in the plane, anticlockwise.

    Points on a line give its two ends.
    """
    order = np.lexsort(X.T[::-1])
    places = [complex(*place) for place in X.tolist()]
    corners: list[int] = []
    for rows in (order.tolist(), order[::-1].tolist()):  # the lower side, and then the upper
        side: list[int] = []
        for row in rows:
            while len(side) > 1:
                before, last = places[side[-2]], places[side[-1]]
                if ((last - before).conjugate() * (places[row] - last)).imag > _STRAIGHT:
                    break
                side.pop()
            side.append(row)
        corners += side[:-1]
    return np.array(corners) if len(corners) > 2 else order[[0, -1]]


@stands_in_for("scipy", with_scipy.leading_eigenpairs)
def leading_eigenpairs(matrix: Floats, count: int) -> tuple[Floats, Floats]:
    """Returns a symmetric matrix's largest eigenvalues, largest first, and their vectors as
    columns.
    """
    values, vectors = np.linalg.eigh(matrix)
    return values[::-1][:count], vectors[:, ::-1][:, :count]
