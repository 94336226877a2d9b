"""A nearly optimal, feasible β from cvxopt, with each point's role read off and applied."""

from collections.abc import Iterator

import numpy as np

from svm_core.arrays import Floats, Indices, Mask
from svm_core.dual import DualProblem
from svm_core.solvers.curvature import Curvature, Dense, LowRank, pivoted_cholesky
from svm_core.solvers.interior import BoxProgramme, minimise
from svm_core.solvers.separability import too_thin

# Outside this range of cap × K the roles hardly change, but an interior-point method loses them.
WEAKEST, STIFFEST = 1e-3, 1e8
FACTOR_ERROR = 1e-5  # allowed in an entry of cap × K
THINNEST = 2e-12  # the least squared distance between hulls, relative to K, that cvxopt resolves
WORKING_SET = 300
FEW_VIOLATORS = 3


def estimates(problem: DualProblem) -> Iterator[Floats]:
    """Starting points for the exact finish, the most promising first."""
    if not problem.is_hard:
        yield _balanced(problem, _from_capped_dual(problem))
    # Caps that dwarf every α act as no caps at all, so this serves a soft margin too.
    yield _balanced(problem, np.minimum(_from_nearest_hull_points(problem), problem.caps))


def _from_capped_dual(problem: DualProblem) -> Floats:
    """Solve the dual for x = α / cap, which lies in [0, 1] whatever λ is."""
    n, cap = len(problem.signs), float(problem.caps.max())
    upper = problem.caps / cap
    P = _curvature(problem, cap, FACTOR_ERROR)
    found = minimise(BoxProgramme(P, -np.ones(n), problem.signs[None], np.zeros(1), upper))
    if found is None:
        return np.zeros(n)
    # At the optimum, a bound's slack or its multiplier is zero: the smaller one is taken to be.
    x = np.clip(found.x, 0, upper)
    alpha = np.where(x <= found.lower_push * x.max(), 0, np.minimum(cap * x, problem.caps))
    return np.where(upper - x < found.upper_push * upper, problem.caps, alpha)


def _from_nearest_hull_points(problem: DualProblem) -> Floats:
    """The hulls' nearest points, at distance d with convex weights w, give α = 2w/d².

    A large problem starts from a sample, which grows by the points that break its margin most.
    A sample's hulls are no closer than the full ones, so a gap that is too thin shows early.
    """
    n, gram, signs = len(problem.signs), problem.gram, problem.signs
    rows: Indices = np.arange(n)
    if gram.features is None and n > 2 * WORKING_SET:
        sample = np.random.default_rng(0).choice(n, WORKING_SET, replace=False)
        rows = np.union1d(sample, [signs.argmin(), signs.argmax()])
    while True:
        weights, is_used = np.zeros(n), np.zeros(n, dtype=bool)
        weights[rows], is_used[rows], distance = _nearest_points(problem.restricted_to(rows))
        if not distance:
            if problem.is_hard and gram.kernel.is_stationary and not gram.dimension:
                # Every φ has the same length, so no other support vectors have smaller errors.
                raise too_thin(problem, signs * weights)
            return np.zeros(n)
        alpha = 2 * weights / distance**2
        if len(rows) == n or not len(joining := _worst_outsiders(problem, alpha, rows)):
            return np.where(is_used, alpha, 0)
        rows = np.union1d(rows, joining)


def _worst_outsiders(problem: DualProblem, alpha: Floats, rows: Indices) -> Indices:
    """The next points for the working set; none if the finish can mend what is left."""
    scores = problem.gram.times(problem.signs * alpha)
    margins = problem.signs * (scores + np.average(problem.signs - scores, weights=alpha))
    margins[rows] = np.inf
    violators = np.count_nonzero(margins < 1)
    # Points that are close behind the violators would only come in a round later.
    count = min(2 * violators, len(rows) // 2, len(margins) - len(rows))
    return np.argsort(margins)[: count if violators > FEW_VIOLATORS else 0]


def _nearest_points(problem: DualProblem) -> tuple[Floats, Mask, float]:
    """Their convex weights, which of those are not zero, and their distance (0 if unresolved).

    Unlike the uncapped dual, this programme has an optimum even when the classes overlap.
    """
    n = len(problem.signs)
    longest = float(problem.gram.lengths.max()) or 1
    P = _curvature(problem, 1 / longest**2, THINNEST / 4)
    classes = np.array([problem.signs < 0, problem.signs > 0], dtype=float)
    found = minimise(BoxProgramme(P, np.zeros(n), classes, np.ones(2), None))
    if found is None:
        return np.zeros(n), np.zeros(n, dtype=bool), 0.0
    squared_distance = float(found.x @ P.times(found.x))
    is_used = found.x * squared_distance > found.lower_push * found.x.max()
    return found.x, is_used, longest * squared_distance**0.5 if squared_distance > THINNEST else 0.0


def _curvature(problem: DualProblem, scale: float, tolerance: float) -> Curvature:
    """scale × yᵢyⱼKᵢⱼ in its cheapest form, brought into the range that cvxopt handles."""
    gram, signs, n = problem.gram, problem.signs[:, None], len(problem.signs)
    if gram.features is not None:
        # The equality constraints make the mean of φ irrelevant.
        centred = gram.features - gram.features.mean(axis=0)
        axes, spreads, _ = np.linalg.svd(centred, full_matrices=False)
        spreads *= max(np.sqrt(scale), np.sqrt(WEAKEST) / (spreads[0] or 1))
        return LowRank(np.asfortranarray(signs * axes * np.minimum(spreads, np.sqrt(STIFFEST))))

    largest = float(gram.lengths.max()) ** 2 or 1
    scale = float(np.clip(scale, WEAKEST / n / largest, STIFFEST / largest))
    tolerance = float(np.clip(tolerance / scale, 1e-14 * largest, 1e-7 * largest))
    factor = pivoted_cholesky(gram, tolerance, max_rank=n // 3) if n > 250 else None
    if factor is not None:
        return LowRank(np.sqrt(scale) * signs * factor)
    matrix = gram.block(slice(None), slice(None))
    matrix[np.abs(matrix) < 1e-30 * largest] = 0  # subnormal products are very slow
    matrix *= scale * signs
    matrix *= signs.T
    return Dense(matrix)


def _balanced(problem: DualProblem, alpha: Floats) -> Floats:
    """β with Σβ = 0, from shrinking multipliers of the heavier class, the free ones first."""
    beta = problem.signs * alpha
    excess = beta.sum()
    heavy = np.flatnonzero(beta * np.sign(excess) > 0)
    alpha = np.abs(beta[heavy])
    order = np.lexsort((-alpha, alpha == problem.caps[heavy]))
    heavy, alpha = heavy[order], alpha[order]
    taken_before = np.cumsum(alpha) - alpha
    beta[heavy] -= np.sign(excess) * np.clip(abs(excess) - taken_before, 0, alpha)
    return beta
