"""Zeros that floating point has missed. The margins are at f = ±1, which gives f its scale."""

import numpy as np
from numpy.typing import ArrayLike

from svm_core.arrays import Floats

UNSEEN = 1e-11


def zeroed(values: ArrayLike, reach: ArrayLike = 1.0) -> Floats:
    """Returns the values, with 0 for each one that, times its reach, moves f by less than rounding
    does.
    """
    given = np.asarray(values, dtype=float)
    return np.where(np.abs(given * np.asarray(reach)) < UNSEEN, 0.0, given)


def zeroed_weights(theta: Floats, X: Floats) -> Floats:
    return zeroed(theta, np.abs(X).max(axis=0))
