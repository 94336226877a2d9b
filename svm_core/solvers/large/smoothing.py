"""A rough β for many points and a short factor K ≈ VVᵀ.

Rounding the hinge's corner over a width w makes the primal smooth. Each point then has
βᵢ = clip(centreᵢ + capᵢ(tᵢ − fᵢ)/w), and a Newton step needs only the points that are not
clipped. Each pass narrows w and moves the centre to the last β, closing in on the true problem.
"""

from contextlib import suppress

import numpy as np

from svm_core.arrays import Floats, Mask
from svm_core.dual import DualProblem
from svm_core.numerics.triangles import column_products
from svm_core.solvers.large.curvature import cholesky_solver

NARROWING = 0.2  # faster loses Newton's method its start
NEWTON_STEPS = 200  # a pass usually takes three, but dozens at a very small λ
SETTLED = 0.1  # the share of unclipped points that may still change in a pass's last step
FEW_DOUBTS = 60  # so many fit in the first working set
MOST_FREE = 300  # beyond four for each column of V; a larger working set is slow


def smooth(problem: DualProblem, factor: Floats, narrowest: float) -> tuple[Floats, Floats]:
    """Guesses β by smoothing, and returns it, within its box, with each point's t − f."""
    # Where the classes are well apart, a large cap is too stiff a start, and a wide corner helps.
    for width in (1.0, max(10, float(problem.usual_cap * np.mean(factor**2) * factor.shape[1]))):
        if (search := _narrowed(_Smoothed(problem, factor), width, narrowest)).beta.any():
            break
    return _at_a_vertex(problem, search.beta, factor), search.shortfall


def _narrowed(search: "_Smoothed", width: float, narrowest: float) -> "_Smoothed":
    with suppress(ArithmeticError):
        while width > narrowest and search.minimise(width, SETTLED):
            distances, is_free = np.abs(search.shortfall), search.is_free
            # Points are in doubt if they are about as near the margin as those said to be on it.
            blur = np.sqrt(np.mean(distances[is_free] ** 2)) if is_free.any() else 0.0
            if blur < 0.1 and np.count_nonzero(distances[~is_free] < 3 * blur) <= FEW_DOUBTS:
                search.minimise(width, 0)
                break
            width *= NARROWING
    return search


def _at_a_vertex(problem: DualProblem, beta: Floats, factor: Floats) -> Floats:
    """Rounds all but a few free points to a bound if many are free, since few can be free under a
    short φ.
    """
    free = np.flatnonzero((problem.lower < beta) & (beta < problem.upper))
    if len(free) <= MOST_FREE + 4 * factor.shape[1]:
        return beta
    rounded = np.random.default_rng(0).permutation(free)[MOST_FREE + 4 * factor.shape[1] :]
    rounded = rounded[np.lexsort((factor[rounded, 0], problem.signs[rounded]))]
    shares = np.cumsum(np.abs(beta[rounded]) / problem.caps[rounded])
    beta[rounded] = np.diff(shares.round(), prepend=0) * (problem.signs * problem.caps)[rounded]
    return beta


class _Smoothed:
    """Holds the smoothed problem, with f = design @ weights, where the last weight is θ₀."""

    def __init__(self, problem: DualProblem, factor: Floats) -> None:
        n, mean = len(factor), factor.mean(axis=0)
        self._problem, self._design = problem, np.column_stack([factor - mean, np.ones(n)])
        self._pull = problem.total * np.append(mean, -1)  # what centring and the total add to Σβφ
        self._weights, self._penalised = np.zeros(len(mean) + 1), np.append(np.ones(len(mean)), 0)
        self.beta: Floats = np.zeros(n)
        self.is_free: Mask = np.ones(n, dtype=bool)
        self.shortfall, self._stiffness = problem.targets, problem.caps

    def minimise(self, width: float, settled: float) -> bool:
        """Runs Newton's method from the last pass's free points, and tells whether it converges."""
        problem, design, self._stiffness = self._problem, self._design, self._problem.caps / width
        weights, shortfall, is_free = self._weights, self.shortfall, self.is_free
        beta: Floats = self.beta + is_free * self._stiffness * shortfall
        # θ₀ has no penalty, so it borrows a little curvature in case no point is free.
        ridge = np.append(self._penalised[:-1], 1e-3 * self._stiffness.min())
        for _ in range(NEWTON_STEPS):
            problem.effort.step()
            rows = design[is_free] * np.sqrt(self._stiffness[is_free])[:, None]
            held = self._penalised * weights - self._pull
            step = cholesky_solver(column_products(rows), ridge)(beta @ design - held)
            change = design @ step
            at_start, bend = float(held @ step), float(step[:-1] @ step[:-1])
            length = self._step_length(at_start, bend, shortfall, change)
            weights, shortfall = weights + length * step, shortfall - length * change
            beta = self._multipliers(shortfall)
            was_free, is_free = is_free, (problem.lower < beta) & (beta < problem.upper)
            if length == 1 and np.count_nonzero(is_free != was_free) <= settled * is_free.sum():
                self._weights, self.beta = weights, beta
                self.shortfall, self.is_free = shortfall, is_free
                return True
        return False

    def _multipliers(self, shortfall: Floats) -> Floats:
        pushed = self.beta + self._stiffness * shortfall
        np.maximum(pushed, self._problem.lower, out=pushed)
        return np.minimum(pushed, self._problem.upper, out=pushed)

    def _step_length(
        self, at_start: float, bend: float, shortfall: Floats, change: Floats
    ) -> float:
        """Returns a step length near where the objective stops falling.

        Its slope is piecewise linear, and rises.
        """

        def slope(length: float) -> float:
            pull = self._multipliers(shortfall - length * change) @ change
            return float(at_start + length * bend - pull)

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
            low, falling, high, rising = (
                (length, found, high, rising) if found < 0 else (low, falling, length, found)
            )
        return length
