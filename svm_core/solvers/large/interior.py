"""The textbook's programme again, scaled, and with cvxopt told the shapes of G and P."""

from collections.abc import Callable
from typing import Any

import numpy as np

from svm_core.arrays import Floats
from svm_core.dual import DualProblem
from svm_core.route import Route
from svm_core.solvers.large.curvature import Curvature, LowRank, curvature, softened
from svm_core.solvers.roles import ask_cvxopt

# What is held inflates the objective to which the gap is relative, so the gap must be finer.
OPTIONS = {
    "show_progress": False,
    "maxiters": 50,
    "abstol": 1e-13,
    "reltol": 1e-10,
    "feastol": 1e-5,
}


def solve_boxed(
    problem: DualProblem, beta: Floats, route: Route, *, is_whole: bool
) -> Floats | None:
    """Solves the dual with cvxopt in x = α / unit, which is of order one whatever λ is."""
    from cvxopt import matrix, solvers

    gram, signs = problem.gram, problem.signs
    unit = 1 / (float(gram.lengths.max()) ** 2 or 1) if problem.is_hard else problem.usual_cap
    K = curvature(gram)
    if gram.features is not None and not problem.total and (is_whole or problem.is_hard):
        K = LowRank(softened(gram.features, unit))
    h = np.zeros(len(signs)) if problem.is_hard else np.append(0 * signs, problem.caps / unit)
    # A constant in q changes nothing but θ₀, and would swamp the gap.
    targets = problem.targets - np.median(problem.targets - gram.times(beta))

    def P(x: Any, y: Any, alpha: float = 1.0, beta: float = 0.0) -> None:
        _accumulate(y, alpha * unit * signs * K.times(signs * _view(x)), beta)

    def G(x: Any, y: Any, alpha: float = 1.0, beta: float = 0.0, trans: str = "N") -> None:
        product = _G(_view(x), len(h)) if trans == "N" else _G_transposed(_view(x), len(signs))
        _accumulate(y, alpha * product, beta)

    def kktsolver(scaling: dict[str, Any]) -> Callable[[Any, Any, Any], None]:
        problem.effort.step()
        return _newton_solver(K, signs, unit, _view(scaling["di"]))

    def call() -> dict[str, Any]:
        q, A, b = matrix(-signs * targets), matrix(signs[None]), matrix(problem.total / unit)
        return dict(
            solvers.coneqp(P, q, G, matrix(h), A=A, b=b, kktsolver=kktsolver, options=OPTIONS)
        )

    return ask_cvxopt(problem, call, route, unit)


def _G(x: Floats, rows: int) -> Floats:
    """Returns Gx, where G is −I, stacked on I when there are caps."""
    return np.concatenate([-x, x])[:rows]


def _G_transposed(z: Floats, n: int) -> Floats:
    return z[n:] - z[:n] if len(z) > n else -z


def _newton_solver(
    K: Curvature, signs: Floats, unit: float, inverse_scale: Floats
) -> Callable[[Any, Any, Any], None]:
    """Returns a function that solves cvxopt's KKT system in place, eliminating first the bounds and
    then Ax = b.
    """
    n, weights = len(signs), inverse_scale**2
    shifted = K.inverse_with(weights.reshape(-1, n).sum(axis=0) / unit)
    response = signs * shifted(np.ones(n)) / unit

    def solve(x_in_out: Any, y_in_out: Any, z_in_out: Any) -> None:
        x, y, z = _view(x_in_out), _view(y_in_out), _view(z_in_out)
        unconstrained = signs * shifted(signs * (x + _G_transposed(weights * z, n))) / unit
        y[:] = (signs @ unconstrained - y) / (signs @ response)
        x[:] = unconstrained - y * response
        z[:] = inverse_scale * (_G(x, len(z)) - z)

    return solve


def _view(vector: Any) -> Floats:
    return np.asarray(vector)[:, 0]


def _accumulate(target: Any, values: Floats, keep: float) -> None:
    view = _view(target)
    view[:] = values + keep * view if keep else values
