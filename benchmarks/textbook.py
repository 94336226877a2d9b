"""The dual as tutorials solve it: one dense call to cvxopt's `solvers.qp`, at its defaults."""

import numpy as np
from cvxopt import matrix, solvers

from svm_core.arrays import Floats

MAX_POINTS = 1000  # its time grows as n³


def solve(K: Floats, signs: Floats, lam: float) -> tuple[Floats, float]:
    """Returns α and θ₀ from the kernel matrix and labels of ±1; `lam=0` is the hard margin."""
    n, cap = len(signs), 1 / lam if lam else np.inf
    G, h = -np.eye(n), np.zeros(n)
    if lam:
        G, h = np.vstack([G, np.eye(n)]), np.concatenate([h, np.full(n, cap)])
    answer = solvers.qp(
        P=matrix(np.outer(signs, signs) * K),
        q=matrix(-np.ones(n)),
        G=matrix(G),
        h=matrix(h),
        A=matrix(signs.astype(float), (1, n)),
        b=matrix(0.0),
        options={"show_progress": False},
    )
    # The multiplier of Σαy = 0 is θ₀, which is sounder than a mean over guessed free vectors.
    return np.ravel(answer["x"]), float(answer["y"][0])
