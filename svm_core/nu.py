"""ν-classification, as the ordinary problem at the λ where the mean of a = λα is ν.

That mean never falls as λ rises, and is linear in λ for as long as no point changes its role.
"""

import math
from dataclasses import replace

import numpy as np

from svm_core.arrays import Floats
from svm_core.dual import DualProblem
from svm_core.errors import DataError, SolverError, TimeBudgetError
from svm_core.solvers import solve
from svm_core.solvers.finish.active_set import finish

_CLOSE = 1e-11  # to ν, relatively
_DECADES = 9  # each way from the points' spread in feature space; beyond them floats give out
_FEW_CHANGES = 300  # points × the relative change in λ; the finish alone is then the quicker


def lambda_for(nu: float, problem: DualProblem) -> float:
    """`problem` has the points' weights as its caps. Raises `DataError` for an impossible ν."""
    from scipy.optimize import brentq

    mean_a, weights = _MeanMultiplier(problem), problem.caps
    most = 2 * min(weights[problem.signs == sign].sum() for sign in (-1, 1)) / weights.sum()

    def excess(lam: float) -> float:
        difference = mean_a(lam) - nu
        return difference if abs(difference) > _CLOSE * nu else 0.0

    last = start = _spread(problem)
    if nu <= most * (1 + _CLOSE):
        step = 10.0 if excess(start) < 0 else 0.1
        for _ in range(2 * _DECADES if step > 1 else _DECADES):
            if not excess(last):
                return mean_a.middle(last)
            if not mean_a.is_certified(last * step):
                break
            if excess(last) * excess(last * step) <= 0:
                return mean_a.middle(brentq(excess, last, last * step, xtol=1e-300))
            last *= step
    lams = (start * 10.0**-decades for decades in range(_DECADES, -1, -1))
    least = mean_a(next(filter(mean_a.is_certified, lams), start))
    low, high = math.ceil(1000 * least) / 1000, math.floor(1000 * most) / 1000
    raise DataError(
        f"ν = {nu:g} is impossible for these points and this kernel. Choose one from "
        f"{min(low, high):g} to {high:g}: ν cannot pass twice the smaller class's share, nor fall "
        "below the mean slack that every boundary leaves."
    )


class _MeanMultiplier:
    def __init__(self, problem: DualProblem) -> None:
        self._problem = problem
        self._shares: dict[float, Floats] = {}  # by λ: each β over its cap

    def __call__(self, lam: float) -> float:
        weights = self._problem.caps
        if lam not in self._shares:
            problem = replace(self._problem, caps=weights / lam)
            self._shares[lam] = self._solved(problem, lam) / problem.caps
        return float(np.abs(self._shares[lam]) @ weights / weights.sum())

    def middle(self, lam: float) -> float:
        """If a class has no free support vector, a range of λ gives this ν. As in LIBSVM."""
        problem, shares = self._problem, np.abs(self._shares[lam])
        heights = problem.signs * problem.gram.times(self._shares[lam] * problem.caps)
        edges = []
        for is_in in (problem.signs < 0, problem.signs > 0):
            low = heights[is_in & (shares > _CLOSE * shares.max())].max()
            beyond = heights[is_in & (shares < 1 - _CLOSE)]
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
            ((abs(math.log(each / lam)), each) for each in self._shares), default=(math.inf, 0)
        )
        with problem.effort.until(0.15):
            if change < 1 and change * len(problem.signs) < _FEW_CHANGES:
                return finish(problem, self._shares[near] * problem.caps).beta
            return solve(problem)[0].beta


def _spread(problem: DualProblem) -> float:
    """The variance of a sample of the points in feature space, which is the natural size of λ."""
    rows = np.linspace(0, len(problem.signs) - 1, 100).astype(int)
    K = problem.gram.block(rows, rows)
    return float(max(K.diagonal().mean() - K.mean(), 1e-14 * K.max()) * problem.caps.mean()) or 1.0
