"""The choice of method for a nearly optimal, feasible β."""

from collections.abc import Iterator

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.dual import DualProblem
from svm_core.solvers.batches import in_batches
from svm_core.solvers.programmes import balanced, nearest_points, solve_capped
from svm_core.solvers.separability import too_thin
from svm_core.solvers.working_set import by_working_sets

WHOLE_UP_TO = 300
WHOLE_AS_FALLBACK = 3000  # or any number, when φ is explicit
WORKING_SET = 300
FEW_VIOLATORS = 3
SEPARATED = 0.25  # in yf


def estimates(problem: DualProblem) -> Iterator[Floats]:
    """Starting points for the exact finish, the most promising first."""
    n = len(problem.signs)
    if not problem.is_hard:
        if n > WHOLE_UP_TO:
            yield by_working_sets(problem)
        if n <= WHOLE_AS_FALLBACK or problem.gram.features is not None:
            yield balanced(problem, solve_capped(problem, np.zeros(n), -np.ones(n))[0])
    # Caps that dwarf every α act as no caps at all, so this serves a soft margin too.
    yield balanced(problem, np.minimum(_from_nearest_hull_points(problem), problem.caps))


def _from_nearest_hull_points(problem: DualProblem) -> Floats:
    """The hulls' nearest points, at distance d with convex weights w, give α = 2w/d².

    A large problem starts from a sample, which grows by the points that break its margin most.
    A sample's hulls are no closer than the full ones, so a gap that is too thin shows early.
    Once its f separates all the points, the dual is known to be bounded, and batches can climb it.
    """
    n, gram, signs = len(problem.signs), problem.gram, problem.signs
    rows: Indices = np.arange(n)
    if gram.features is None and n > 2 * WORKING_SET:
        sample = np.random.default_rng(0).choice(n, WORKING_SET, replace=False)
        rows = np.union1d(sample, [signs.argmin(), signs.argmax()])
    while True:
        weights, is_used = np.zeros(n), np.zeros(n, dtype=bool)
        weights[rows], is_used[rows], distance = nearest_points(problem.restricted_to(rows))
        if not distance:
            if problem.is_hard and gram.kernel.is_stationary and not gram.dimension:
                # Every φ has the same length, so no other support vectors have smaller errors.
                raise too_thin(problem, signs * weights)
            return np.zeros(n)
        alpha = 2 * weights / distance**2
        if len(rows) == n:
            return np.where(is_used, alpha, 0)
        scores = gram.times(signs * alpha)
        margins = signs * (scores + np.average(signs - scores, weights=alpha))
        alpha = np.where(is_used, alpha, 0)
        if problem.is_hard and margins.min() > SEPARATED:
            return np.abs(in_batches(problem, balanced(problem, alpha)))
        if not len(joining := _worst_outsiders(margins, rows)):
            return alpha
        rows = np.union1d(rows, joining)


def _worst_outsiders(margins: Floats, rows: Indices) -> Indices:
    """The next points for the working set; none if the finish can mend what is left."""
    margins[rows] = np.inf
    violators = np.count_nonzero(margins < 1)
    # Points that are close behind the violators would only come in a round later.
    count = min(2 * violators, len(rows) // 2, len(margins) - len(rows))
    return np.argsort(margins)[: count if violators > FEW_VIOLATORS else 0]
