"""A root of one variable, and a linear programme."""

from collections.abc import Callable

import numpy as np

from svm_core.arrays import Floats
from svm_core.checkpoints import checkpoint
from svm_core.numerics import with_scipy
from svm_core.numerics.choice import stands_in_for
from svm_core.numerics.triangles import pivoted_qr

_NEGLIGIBLE = 1e-9  # in a tableau whose entries are of order one


@stands_in_for("scipy", with_scipy.root_between)
def root_between(f: Callable[[float], float], a: float, b: float) -> float:
    """Returns a place, among those given to f, where f is 0 or changes sign.

    It must do so between a and b.
    """
    # False position. An end that stays has its value halved, so that it too must move.
    at_a, at_b = f(a), f(b)
    if not at_a:
        return a
    while at_b and min(a, b) < (between := b - at_b * (b - a) / (at_b - at_a)) < max(a, b):
        value = f(between)
        a, at_a = (b, at_b) if (value > 0) != (at_b > 0) else (a, at_a / 2)
        b, at_b = between, value
    return b


@stands_in_for("scipy", with_scipy.linear_maximum)
def linear_maximum(gains: Floats, A: Floats, lower: Floats, upper: Floats) -> float:
    """Returns the maximum of gains·x with Ax = 0 and x in a box that holds 0, or NaN if none is
    found.
    """
    # The simplex method from x = 0. Taking the first of several choices keeps it from cycling.
    _, R, order = pivoted_qr(A, mode="r")
    rank = np.count_nonzero(np.abs(R.diagonal()) > _NEGLIGIBLE * np.abs(R).max())
    tableau, basis = np.linalg.solve(R[:rank, :rank], R[:rank]), np.arange(rank)
    gains, lower, upper, x = gains[order], lower[order], upper[order], np.zeros(len(gains))
    for _ in range(1000 + 50 * len(x)):
        checkpoint()
        slopes = gains - gains[basis] @ tableau
        is_useful = np.where(slopes > 0, x < upper, x > lower) & (np.abs(slopes) > _NEGLIGIBLE)
        if not is_useful.any():
            return float(gains @ x)
        entering, way = int(is_useful.argmax()), np.zeros(len(x))
        way[basis], way[entering] = -tableau[:, entering], 1
        way *= np.sign(slopes[entering])
        ends, rooms = np.where(way > 0, upper, lower), np.full(len(x), np.inf)
        np.divide(ends - x, way, out=rooms, where=np.abs(way) > _NEGLIGIBLE)
        leaving = int(rooms.argmin())
        if np.isinf(rooms[leaving]):
            break
        x = np.clip(x + rooms[leaving] * way, lower, upper)
        x[leaving] = ends[leaving]
        if leaving != entering:
            row = int((basis == leaving).argmax())
            scaled = tableau[row] / tableau[row, entering]
            tableau -= np.outer(tableau[:, entering], scaled)
            tableau[row], basis[row] = scaled, entering
    return np.nan
