"""Logistic regression by Newton's method, which is quick enough to follow a drag."""

import numpy as np

from svm_core.arrays import Floats
from svm_core.checkpoints import checkpoint

_MOST_STEPS = 100
_SETTLED = 1e-11  # the share of the objective left to gain; one more full step squares it
_RIDGE = 1e-14  # on a unit diagonal; it keeps dependent features solvable, and moves no optimum
_LENGTHS = 0.5 ** np.arange(40)


def logistic_regression(
    features: Floats, signs: Floats, costs: Floats, *, has_offset: bool = True
) -> tuple[Floats, float]:
    """Returns the θ and θ₀ that minimise ½‖θ‖² + Σ costᵢ log(1 + exp(−yᵢf(xᵢ)))."""
    # With no offset, θ₀ multiplies a column of zeros, and so stays at 0.
    rows = signs[:, None] * np.column_stack([features, np.full(len(signs), float(has_offset))])
    penalised = np.append(np.ones(features.shape[1]), 0)

    def objective(weights: Floats) -> float:
        return float(penalised @ weights**2 / 2 + costs @ np.logaddexp(0, -(rows @ weights)))

    weights: Floats = np.zeros(len(penalised))
    for _ in range(_MOST_STEPS):
        checkpoint()
        doubts = np.exp(-np.logaddexp(0, rows @ weights))  # the chance of the wrong label
        gradient = penalised * weights - (costs * doubts) @ rows
        weighted = rows * np.sqrt(costs * doubts * (1 - doubts))[:, None]
        step = -_solve(weighted.T @ weighted + np.diag(penalised), gradient)
        value, gain = objective(weights), -float(gradient @ step)
        if gain <= _SETTLED * value:
            weights = weights + step
            break
        good = (t for t in _LENGTHS if objective(weights + t * step) < value - 1e-4 * t * gain)
        if not (length := next(good, 0.0)):
            break  # rounding hides any further gain
        weights = weights + length * step
    return weights[:-1], float(weights[-1])


def _solve(hessian: Floats, gradient: Floats) -> Floats:
    """Solves the system scaled to a unit diagonal, since a polynomial's features differ by many
    powers of ten.
    """
    scales = 1 / np.sqrt(hessian.diagonal().clip(min=1e-300))
    scaled = hessian * scales * scales[:, None]
    np.fill_diagonal(scaled, 1 + _RIDGE)
    solved: Floats = scales * np.linalg.solve(scaled, scales * gradient)
    return solved
