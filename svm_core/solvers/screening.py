"""A rough solution for many points and a short factor K ≈ VVᵀ, to start the working sets from.

Rounding the hinge's corner over a width w makes the primal smooth. Each point then has
βᵢ = clip(centreᵢ + capᵢ(yᵢ − fᵢ)/w), and a Newton step needs only the points that are not clipped.
Each pass narrows w and moves the centre to the last β, which closes in on the true problem.
"""

import numpy as np

from svm_core.arrays import Floats, Mask
from svm_core.dual import DualProblem
from svm_core.solvers.curvature import cholesky_solver

NARROWING, NARROWEST = 0.2, 5e-5
NEWTON_STEPS = 25
SETTLED = 0.1  # the share of unclipped points that may still change in a pass's last step
FEW_DOUBTS = 60

_State = tuple[Floats, Floats, Mask]  # the weights, β, and who is not clipped


def screen(problem: DualProblem, factor: Floats) -> tuple[Floats, Floats] | None:
    """An α within its box, and each point's yf − 1; None if it fails. `factor` is V."""
    n = len(problem.signs)
    design = np.empty((n, factor.shape[1] + 1))
    design[:, :-1], design[:, -1] = factor - factor.mean(axis=0), 1
    # Where the classes are well apart, a large cap is too stiff a start, and a wide corner helps.
    gentle = float(problem.caps.max() * np.mean(problem.gram.lengths**2))
    return _narrow(problem, design, 1.0) or _narrow(problem, design, max(gentle, 10))


def _narrow(problem: DualProblem, design: Floats, width: float) -> tuple[Floats, Floats] | None:
    state: _State = np.zeros(design.shape[1]), np.zeros(len(design)), np.ones(len(design), bool)
    while width > NARROWEST:
        weights, beta, is_free = state
        smoothed = _Smoothed(problem, design, beta, width)
        if (found := smoothed.minimise(weights, is_free, SETTLED)) is None:
            break
        weights, beta, is_free = state = found
        # Points are in doubt if they are about as near the margin as those said to be on it.
        distances = np.abs(problem.targets - design @ weights)
        blur = np.sqrt(np.mean(distances[is_free] ** 2)) if is_free.any() else 0.0
        if blur < 0.1 and np.count_nonzero(distances[~is_free] < 3 * blur) <= FEW_DOUBTS:
            # Only at the very minimum does β rebuild θ, and a large cap magnifies any mismatch.
            state = smoothed.minimise(weights, is_free, 0) or state
            break
        width *= NARROWING
    weights, beta, _ = state
    return (np.abs(beta), problem.signs * (design @ weights) - 1) if beta.any() else None


class _Smoothed:
    """One pass, in the weights (θ, θ₀) that give f = design @ weights."""

    def __init__(self, problem: DualProblem, design: Floats, centre: Floats, width: float) -> None:
        self._problem, self._design, self._centre = problem, design, centre
        self._stiffness = problem.caps / width
        self._penalised = np.append(np.ones(design.shape[1] - 1), 0)

    def minimise(self, weights: Floats, is_free: Mask, settled: float) -> _State | None:
        """None if Newton's method does not settle. It starts from the last pass's free points."""
        problem, design = self._problem, self._design
        shortfall = problem.targets - design @ weights
        beta = self._centre + np.where(is_free, self._stiffness * shortfall, 0)
        for _ in range(NEWTON_STEPS):
            problem.effort.step()
            rows = design[is_free] * np.sqrt(self._stiffness[is_free])[:, None]
            # θ₀ has no penalty, so it borrows a little curvature in case no point is free.
            ridge = np.append(self._penalised[:-1], 1e-3 * self._stiffness.min())
            try:
                step = cholesky_solver(rows.T @ rows, ridge)(
                    beta @ design - self._penalised * weights
                )
            except ArithmeticError:
                return None
            change = design @ step
            length = self._step_length(weights, step, shortfall, change)
            weights, shortfall = weights + length * step, shortfall - length * change
            beta = self._multipliers(shortfall)
            was_free, is_free = is_free, (problem.lower < beta) & (beta < problem.upper)
            if length == 1 and np.count_nonzero(is_free != was_free) <= settled * is_free.sum():
                return weights, beta, is_free
        return None

    def _multipliers(self, shortfall: Floats) -> Floats:
        pushed = self._centre + self._stiffness * shortfall
        np.maximum(pushed, self._problem.lower, out=pushed)
        return np.minimum(pushed, self._problem.upper, out=pushed)

    def _step_length(
        self, weights: Floats, step: Floats, shortfall: Floats, change: Floats
    ) -> float:
        """Near where the objective stops falling. Its slope is piecewise linear, and rises."""
        at_start, curvature = weights[:-1] @ step[:-1], step[:-1] @ step[:-1]

        def slope(length: float) -> float:
            pull = self._multipliers(shortfall - length * change) @ change
            return float(at_start + length * curvature - pull)

        low, high, falling, rising = 0.0, 1.0, slope(0), slope(1)
        flat = 0.2 * abs(falling)
        if rising <= flat or np.abs(change).max() < 1e-12:
            return 1.0
        if not falling < 0:
            return 0.0
        for _ in range(30):
            length = low + (high - low) * min(max(falling / (falling - rising), 0.15), 0.85)
            found = slope(length)
            if abs(found) <= flat:
                break
            if found < 0:
                low, falling = length, found
            else:
                high, rising = length, found
        return length
