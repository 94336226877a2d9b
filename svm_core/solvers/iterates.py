"""The steps that cvxopt takes on the dual as it is written on the board."""

from dataclasses import dataclass

import numpy as np
from cvxopt import matrix, solvers, sparse

from svm_core.arrays import Floats
from svm_core.errors import SolverError

MOST_STEPS = 40


@dataclass(frozen=True, eq=False)
class Programme:
    """Minimise ½αᵀPα + qᵀα subject to Gα ≤ h and Aα = b."""

    P: Floats
    q: Floats
    G: Floats
    h: Floats
    A: Floats
    b: Floats

    @classmethod
    def of_dual(cls, K: Floats, signs: Floats, lam: float) -> "Programme":
        n = len(signs)
        G, h = np.diag(np.full(n, -1.0)), np.zeros(n)
        if lam:
            G, h = np.vstack([G, np.eye(n)]), np.append(h, np.full(n, 1 / lam))
        return cls(np.outer(signs, signs) * K, -np.ones(n), G, h, signs[None], np.zeros(1))


def iterates(programme: Programme) -> list[tuple[Floats, float]]:
    """α and θ₀ after each step; θ₀ is the multiplier of Aα = b.

    cvxopt has no callback, but it is deterministic: stopping it after k steps gives step k.
    """
    P, q, G, h, A, b = (matrix(np.array(part, dtype=float)) for part in vars(programme).values())
    found: list[tuple[Floats, float]] = []
    for steps in range(1, MOST_STEPS + 1):
        options = {"show_progress": False, "maxiters": steps, "abstol": 0.0, "reltol": 1e-8}
        try:
            answer = solvers.qp(P, q, sparse(G), h, A, b, options=options)
        except (ArithmeticError, ValueError):
            break
        if answer["iterations"] < steps and found:
            break
        found.append((np.ravel(answer["x"]), float(answer["y"][0])))
    if not found:
        raise SolverError("cvxopt takes no step on this unscaled programme. Standardise the data.")
    return found
