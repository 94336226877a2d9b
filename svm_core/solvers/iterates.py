"""The steps that cvxopt takes on the dual as it is written on the board."""

import hashlib
import json
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from typing import Any

import numpy as np

from svm_core.arrays import Floats
from svm_core.errors import SolverError
from svm_core.numerics.choice import stands_in_for
from svm_core.solvers.textbook import OPTIONS, Programme

RECORDS = "svm_core.solvers.records"  # a package that only the browser edition has
_DIGITS = 6  # that two systems' programmes share


def by_cvxopt(programme: Programme) -> list[tuple[Floats, float]]:
    """cvxopt has no callback, but it multiplies each iterate by P and Aᵀ before it factorises."""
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


@stands_in_for("cvxopt", by_cvxopt)
def iterates(programme: Programme) -> list[tuple[Floats, float]]:
    """Returns α and θ₀ after each step; θ₀ is the multiplier of Aα = b, or 0 if A has no rows.

    Without cvxopt, there are steps only for a programme that was recorded when the site was built.
    """
    try:
        steps = import_module(RECORDS).STEPS.get(_name_of(programme), [])
    except ModuleNotFoundError:
        return []
    return [(np.array(alpha), offset) for alpha, offset in steps]


def records_for_browser(programmes: Iterable[Programme]) -> dict[str, bytes]:
    """Returns the source of the package `RECORDS`, by its path."""
    steps = {}
    for each in programmes:
        with suppress(SolverError):
            steps[_name_of(each)] = [(alpha.tolist(), offset) for alpha, offset in by_cvxopt(each)]
    source = f"import json\nSTEPS = json.loads({json.dumps(steps)!r})"
    return {f"{RECORDS.replace('.', '/')}/__init__.py": source.encode()}


def _name_of(programme: Programme) -> str:
    digest = hashlib.sha256()
    for part in map(np.asarray, programme):
        largest = float(np.abs(part).max(initial=0)) or 1
        digest.update(f"{largest:.{_DIGITS}g}".encode())
        digest.update(np.rint(part / largest * 10**_DIGITS).astype("<i8").tobytes())
    return digest.hexdigest()[:16]
