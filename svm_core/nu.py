"""ν-classification, as the ordinary problem at the λ where the mean of a = λα is ν.

That mean never falls as λ rises, and is linear in λ for as long as no point changes its role.
"""

import math
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate, takewhile

import numpy as np

from svm_core.arrays import Floats
from svm_core.dual import DualProblem
from svm_core.errors import NuError, SolverError, TimeBudgetError
from svm_core.numerics.optimising import root_between
from svm_core.solvers import solve
from svm_core.solvers.finish.active_set import UnboundedError, finish
from svm_core.solvers.trail import followed

_CLOSE = 1e-11  # to ν, relatively
_DECADES = 9  # each way from the points' spread in feature space; beyond them floats give out
_NEAR_STEPS = [1.03, 1.1, 1.3, 2.0, 2.0]  # from the λ of the previous fit in a gesture
_LEVEL = 1e-6  # a relative fall in the mean over two decades of λ, which counts as none
_FEW_CHANGES = 300  # points × the relative change in λ; the finish alone is then the quicker


def lambda_for(nu: float, problem: DualProblem) -> float:
    """Finds the λ that gives this ν, or raises `NuError`.

    `problem` has the points' weights as its caps.
    """
    mean_a, weights, trail = _MeanMultiplier(problem), problem.caps, followed()
    most = 2 * min(weights[problem.signs == sign].sum() for sign in (-1, 1)) / weights.sum()
    start = _spread(problem)
    if nu <= most * (1 + _CLOSE):
        found = None
        # Every λ beyond some value gives the largest ν, so there the start would decide the answer.
        if trail.lam and nu < most * (1 - _CLOSE) and mean_a.is_certified(trail.lam):
            found = _search(mean_a, nu, trail.lam, _NEAR_STEPS, _NEAR_STEPS)
        if found := found or _search(mean_a, nu, start, [10.0] * 2 * _DECADES, [10.0] * _DECADES):
            trail.lam = found
            trail.record(problem, mean_a.shares[found] * weights)
            return mean_a.middle(found)
    # The least ν on offer is the least that the search above can reach.
    lams = accumulate([10.0] * _DECADES, lambda lam, step: lam * (1 / step), initial=start)
    reached = [most, *map(mean_a, takewhile(mean_a.is_certified, lams))]
    low, high = _rounded_inward(min(reached), most)
    advice = (
        f"Choose ν from {low:.13g} to {high:.13g}." if low < high else f"Choose ν = {low:.13g}."
    )
    raise NuError(f"ν = {nu:g} is {_cause(nu, most, reached)}. {advice}", offered=(low, high))


def _cause(nu: float, most: float, reached: list[float]) -> str:
    """Says why no λ gives this ν.

    `reached` has the mean of a at each λ that was tried, from the largest down.
    """
    if nu > most:
        return "too large: it cannot pass twice the smaller class's share of the points"
    if len(reached) > 3 and reached[-3] - reached[-1] <= _LEVEL * reached[-1]:
        return (
            "too small for this kernel: ν is at least the mean slack, and that stops falling as "
            "the margin hardens"
        )
    return (
        "beyond the search: a smaller ν needs a harder margin, and the search ended at the "
        "hardest one that it can compute"
    )


def _rounded_inward(least: float, most: float) -> tuple[float, float]:
    """Rounds the range inward to the fewest decimals, two or more, that leave any ν.

    Each end is accepted as it is printed.
    """
    for scale in (10**digits for digits in range(2, 10)):
        low = max(1, math.ceil(scale * least * (1 - _CLOSE / 2)))
        high = math.floor(scale * most * (1 + _CLOSE / 2))
        if low <= high:
            return low / scale, high / scale
    return most, most


def _search(
    mean_a: "_MeanMultiplier", nu: float, lam: float, ups: list[float], downs: list[float]
) -> float | None:
    """Multiplies λ by `ups` or divides it by `downs` until ν is passed, and then closes in."""

    def excess(lam: float) -> float:
        difference = mean_a(lam) - nu
        return difference if abs(difference) > _CLOSE * nu else 0.0

    for step in ups if excess(lam) < 0 else [1 / down for down in downs]:
        if not excess(lam):
            return lam
        if not mean_a.is_certified(lam * step):
            break
        if excess(lam) * excess(lam * step) <= 0:
            return root_between(excess, lam, lam * step)
        lam *= step
    return None


class _MeanMultiplier:
    def __init__(self, problem: DualProblem) -> None:
        self._problem = problem
        self.shares: dict[float, Floats] = {}  # by λ: each β over its cap

    def __call__(self, lam: float) -> float:
        weights = self._problem.caps
        if lam not in self.shares:
            problem = replace(self._problem, caps=weights / lam)
            self.shares[lam] = self._solved(problem, lam) / problem.caps
        return float(np.abs(self.shares[lam]) @ weights / weights.sum())

    def middle(self, lam: float) -> float:
        """Returns the middle of the range of λ that gives this ν, as LIBSVM does.

        There is such a range if a class has no free support vector.
        """
        problem, shares = self._problem, np.abs(self.shares[lam])
        heights = problem.signs * problem.gram.times(self.shares[lam] * problem.caps)
        # The search leaves the mean this close to ν, and one share may carry all of the error.
        edges, leeway = [], _CLOSE * len(shares)
        for is_in in (problem.signs < 0, problem.signs > 0):
            low = heights[is_in & (shares > leeway * shares.max())].max()
            beyond = heights[is_in & (shares < 1 - leeway)]
            edges.append((low, beyond.min() if len(beyond) else low))
        return float(np.mean(edges) if np.diff(edges).max() > 1e-6 * lam else lam)

    def is_certified(self, lam: float) -> bool:
        try:
            self(lam)
        except SolverError as error:
            if isinstance(error, TimeBudgetError):
                raise
            return False
        return True

    def _solved(self, problem: DualProblem, lam: float) -> Floats:
        change, near = min(
            ((abs(math.log(each / lam)), each) for each in self.shares), default=(math.inf, 0)
        )
        with problem.effort.until(0.15):
            if change < 1 and change * len(problem.signs) < _FEW_CHANGES:
                with suppress(UnboundedError):  # rounding, on which `solve` has the last word
                    return finish(problem, self.shares[near] * problem.caps).beta
            return solve(problem)[0].beta


def _spread(problem: DualProblem) -> float:
    """Returns the variance of a sample of the points in feature space, which is the natural size of
    λ.
    """
    rows = np.linspace(0, len(problem.signs) - 1, 100).astype(int)
    K = problem.gram.block(rows, rows)
    return float(max(K.diagonal().mean() - K.mean(), 1e-14 * K.max()) * problem.caps.mean()) or 1.0
