"""The steps that cvxopt takes on the dual as it is written on the board."""

from contextlib import suppress
from typing import Any

import numpy as np

from svm_core.arrays import Floats
from svm_core.environment import has_library
from svm_core.errors import SolverError
from svm_core.solvers.textbook import OPTIONS, Programme


def iterates(programme: Programme) -> list[tuple[Floats, float]]:
    """Returns α and θ₀ after each step; θ₀ is the multiplier of Aα = b, or 0 if A has no rows.

    cvxopt has no callback, but it multiplies each iterate by P and Aᵀ before it factorises. Without
    cvxopt there are no steps.
    """
    if not has_library("cvxopt"):
        return []
    from cvxopt import blas, matrix, misc, solvers, sparse

    P, q, G, h, A, b = (matrix(np.array(part, dtype=float)) for part in programme)
    factorise = misc.kkt_chol2(sparse(G), {"l": len(h), "q": [], "s": []}, A)
    latest: dict[str, Any] = {}
    found: list[tuple[Floats, float]] = []

    def times_P(x: Any, out: Any, alpha: float = 1.0, beta: float = 0.0) -> None:
        latest["α"] = np.ravel(x).copy()
        blas.symv(P, x, out, alpha=alpha, beta=beta)

    def times_A(x: Any, out: Any, trans: str = "N", alpha: float = 1.0, beta: float = 0.0) -> None:
        latest[trans] = float(sum(x))  # for Aᵀ, x holds θ₀ or nothing
        blas.gemv(A, x, out, trans=trans, alpha=alpha, beta=beta)

    def newton_solver(W: Any) -> Any:
        if latest:
            found.append((latest["α"], latest["T"]))
        return factorise(W, P)

    with suppress(ArithmeticError, ValueError):
        answer = solvers.coneqp(
            times_P, q, sparse(G), h, A=times_A, b=b, kktsolver=newton_solver, options=OPTIONS
        )
        found[answer["iterations"] :] = [(np.ravel(answer["x"]), float(sum(answer["y"])))]
    if not found:
        raise SolverError("cvxopt takes no step on this unscaled programme. Standardise the data.")
    return found[1:] or found  # the first is only the starting point
