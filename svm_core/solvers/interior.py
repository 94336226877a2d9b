"""cvxopt's interior-point method, told how to exploit the structure of a box."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from cvxopt import matrix, solvers

from svm_core.arrays import Floats
from svm_core.effort import Effort
from svm_core.solvers.curvature import Curvature

OPTIONS = {"show_progress": False, "maxiters": 99, "abstol": 1e-13, "feastol": 1e-5}


@dataclass(frozen=True, eq=False)
class BoxProgramme:
    """Minimise ½xᵀPx + qᵀx subject to Ax = b and 0 ≤ x ≤ upper. `upper` may be None."""

    P: Curvature
    q: Floats
    A: Floats
    b: Floats
    upper: Floats | None


@dataclass(frozen=True, eq=False)
class InteriorPoint:
    """x strictly inside its box, and the multipliers with which each bound pushes on it."""

    x: Floats
    lower_push: Floats
    upper_push: Floats


def minimise(
    programme: BoxProgramme, effort: Effort, tolerance: float = 1e-8
) -> InteriorPoint | None:
    """cvxopt's last iterate, converged or not; None if it found none."""
    n = len(programme.q)
    h = np.zeros(n) if programme.upper is None else np.concatenate([np.zeros(n), programme.upper])
    box = _Box(n, is_capped=programme.upper is not None)

    def P(x: matrix, y: matrix, alpha: float = 1.0, beta: float = 0.0) -> None:
        _accumulate(y, alpha * programme.P.times(_view(x)), beta)

    def G(x: matrix, y: matrix, alpha: float = 1.0, beta: float = 0.0, trans: str = "N") -> None:
        product = box.times if trans == "N" else box.transposed_times
        _accumulate(y, alpha * product(_view(x)), beta)

    def kktsolver(scaling: dict[str, Any]) -> Callable[[matrix, matrix, matrix], None]:
        effort.step()
        return _newton_solver(programme, box, scaling)

    try:
        result = solvers.coneqp(
            P,
            matrix(programme.q),
            G,
            matrix(h),
            A=matrix(programme.A),
            b=matrix(programme.b),
            kktsolver=kktsolver,
            options=OPTIONS | {"reltol": tolerance},
        )
    except (ArithmeticError, ValueError):
        return None
    x, pushes = _view(result["x"]), _view(result["z"])
    if not (np.isfinite(x).all() and np.isfinite(pushes).all()):
        return None
    return InteriorPoint(x, pushes[:n], pushes[n:] if box.is_capped else np.zeros(n))


@dataclass(frozen=True)
class _Box:
    """The matrix G of the bounds Gx ≤ h: −I, stacked on I when there are caps."""

    n: int
    is_capped: bool

    def times(self, x: Floats) -> Floats:
        return np.concatenate([-x, x]) if self.is_capped else -x

    def transposed_times(self, z: Floats) -> Floats:
        return z[self.n :] - z[: self.n] if self.is_capped else -z

    def weighted_square(self, weights: Floats) -> Floats:
        """The diagonal of Gᵀ diag(weights) G, which is all of it."""
        return weights[self.n :] + weights[: self.n] if self.is_capped else weights


def _newton_solver(
    programme: BoxProgramme, box: _Box, scaling: dict[str, Any]
) -> Callable[[matrix, matrix, matrix], None]:
    """Solve cvxopt's KKT system in place, eliminating first the bounds and then Ax = b."""
    A, inverse_scale = programme.A, _view(scaling["di"])
    weights = inverse_scale**2
    inverse = programme.P.inverse_with(box.weighted_square(weights))
    responses = np.array([inverse(row) for row in A])
    try:
        schur_inverse = np.linalg.inv(A @ responses.T)
    except np.linalg.LinAlgError as error:
        raise ArithmeticError from error

    def solve(x_in_out: matrix, y_in_out: matrix, z_in_out: matrix) -> None:
        x, y, z = _view(x_in_out), _view(y_in_out), _view(z_in_out)
        unconstrained = inverse(x + box.transposed_times(weights * z))
        y[:] = schur_inverse @ (A @ unconstrained - y)
        x[:] = unconstrained - y @ responses
        z[:] = inverse_scale * (box.times(x) - z)

    return solve


def _view(vector: matrix) -> Floats:
    return np.asarray(vector)[:, 0]


def _accumulate(target: matrix, values: Floats, keep: float) -> None:
    view = _view(target)
    view[:] = values + keep * view if keep else values
