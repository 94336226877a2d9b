"""The steps that cvxopt takes on the dual as it is written on the board."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
from cvxopt import blas, matrix, misc, solvers, sparse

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
    def of_dual(cls, K: Floats, signs: Floats, caps: Floats) -> "Programme":
        n = len(signs)
        G, h = np.diag(np.full(n, -1.0)), np.zeros(n)
        if np.isfinite(caps).all():
            G, h = np.vstack([G, np.eye(n)]), np.append(h, caps)
        return cls(np.outer(signs, signs) * K, -np.ones(n), G, h, signs[None], np.zeros(1))


def iterates(programme: Programme) -> list[tuple[Floats, float]]:
    """α and θ₀ after each step; θ₀ is the multiplier of Aα = b.

    cvxopt has no callback, but it multiplies each iterate by P and Aᵀ before it factorises.
    """
    P, q, G, h, A, b = (matrix(np.array(part, dtype=float)) for part in vars(programme).values())
    factorise = misc.kkt_chol2(sparse(G), {"l": len(h), "q": [], "s": []}, A)
    latest: dict[str, Any] = {}
    found: list[tuple[Floats, float]] = []

    def times_P(x: Any, out: Any, alpha: float = 1.0, beta: float = 0.0) -> None:
        latest["α"] = np.ravel(x).copy()
        blas.symv(P, x, out, alpha=alpha, beta=beta)

    def times_A(x: Any, out: Any, trans: str = "N", alpha: float = 1.0, beta: float = 0.0) -> None:
        latest[trans] = float(x[0])
        blas.gemv(A, x, out, trans=trans, alpha=alpha, beta=beta)

    def newton_solver(W: Any) -> Any:
        if latest:
            found.append((latest["α"], latest["T"]))
        return factorise(W, P)

    options = {"show_progress": False, "maxiters": MOST_STEPS, "abstol": 0.0, "reltol": 1e-8}
    with suppress(ArithmeticError, ValueError):
        answer = solvers.coneqp(
            times_P, q, sparse(G), h, A=times_A, b=b, kktsolver=newton_solver, options=options
        )
        found[answer["iterations"] :] = [(np.ravel(answer["x"]), float(answer["y"][0]))]
    if not found:
        raise SolverError("cvxopt takes no step on this unscaled programme. Standardise the data.")
    return found[1:] or found  # the first is only the starting point
