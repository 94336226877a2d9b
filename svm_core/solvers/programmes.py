"""The two quadratic programmes that cvxopt solves, with each point's role read off and applied."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from svm_core.arrays import Floats, Mask
from svm_core.dual import DualProblem
from svm_core.limits import check_on_margin
from svm_core.solvers.curvature import (
    Banded,
    Curvature,
    Dense,
    LowRank,
    narrow_band,
    pivoted_cholesky,
)
from svm_core.solvers.interior import BoxProgramme, minimise

# Outside this range of cap × K the roles hardly change, but an interior-point method loses them.
WEAKEST, STIFFEST = 1e-3, 1e8
FACTOR_ERROR = 1e-5  # allowed in an entry of cap × K
THINNEST = 2e-12  # the least squared distance between hulls, relative to K, that cvxopt resolves


def solve_capped(problem: DualProblem, alpha: Floats, slopes: Floats) -> tuple[Floats, Floats]:
    """The best α with the same Σαy as `alpha`, found as x = α / cap, which λ does not scale.

    `slopes` is yf − 1 at `alpha`. In a working set, it carries the pull of the points outside.
    The answer comes twice: with exact zeros and caps, and as cvxopt left it.
    """
    cap = float(problem.caps.max())
    upper, start = problem.caps / cap, alpha / cap
    # The pull from outside a working set is balanced against the true P, which cannot then be
    # softened. It also inflates the objective to which the gap is relative.
    stiffest, tolerance = (np.inf, 1e-11) if alpha.any() else (STIFFEST, 1e-8)
    P, A = _curvature(problem, cap, FACTOR_ERROR, stiffest), problem.signs[None]
    found = minimise(
        BoxProgramme(P, slopes - P.times(start), A, A @ start, upper), problem.effort, tolerance
    )
    if found is None:
        return alpha, alpha
    # At the optimum, a bound's slack or its multiplier is zero: the smaller one is taken to be.
    x = np.clip(found.x, 0, upper)
    alpha = np.where(x <= found.lower_push * x.max(), 0, np.minimum(cap * x, problem.caps))
    return np.where(upper - x < found.upper_push * upper, problem.caps, alpha), cap * x


def nearest_points(problem: DualProblem) -> tuple[Floats, Mask, float]:
    """Their convex weights, which of those are not zero, and their distance (0 if unresolved).

    Unlike the uncapped dual, this programme has an optimum even when the classes overlap.
    """
    n = len(problem.signs)
    longest = float(problem.gram.lengths.max()) or 1
    P = _curvature(problem, 1 / longest**2, THINNEST / 4)
    classes = np.array([problem.signs < 0, problem.signs > 0], dtype=float)
    found = minimise(BoxProgramme(P, np.zeros(n), classes, np.ones(2), None), problem.effort)
    if found is None:
        return np.zeros(n), np.zeros(n, dtype=bool), 0.0
    squared_distance = float(found.x @ P.times(found.x))
    is_used = found.x * squared_distance > found.lower_push * found.x.max()
    return found.x, is_used, longest * squared_distance**0.5 if squared_distance > THINNEST else 0.0


def _curvature(
    problem: DualProblem, scale: float, tolerance: float, stiffest: float = STIFFEST
) -> Curvature:
    """scale × yᵢyⱼKᵢⱼ in its cheapest form, brought into the range that cvxopt handles."""
    gram, signs, n = problem.gram, problem.signs[:, None], len(problem.signs)
    if gram.features is not None:
        # The equality constraints make the mean of φ irrelevant.
        centred = gram.features - gram.features.mean(axis=0)
        axes, spreads, _ = np.linalg.svd(centred, full_matrices=False)
        spreads *= max(np.sqrt(scale), np.sqrt(WEAKEST) / (spreads[0] or 1))
        return LowRank(np.asfortranarray(signs * axes * np.minimum(spreads, np.sqrt(stiffest))))

    largest = float(gram.lengths.max()) ** 2 or 1
    scale = float(np.clip(scale, WEAKEST / n / largest, stiffest / largest))
    tolerance = float(np.clip(tolerance / scale, 1e-14 * largest, 1e-6 * largest))
    if (band := narrow_band(gram)) is not None:
        order, diagonals = band
        shifted = sliding_window_view(np.append(signs[order], np.zeros(len(diagonals) - 1)), n)
        diagonals *= scale * signs[order, 0]
        diagonals *= shifted
        return Banded(order, diagonals)
    factor = pivoted_cholesky(gram, tolerance, max_rank=n // 4) if n > 250 else None
    if factor is not None:
        return LowRank(np.sqrt(scale) * signs * factor)
    check_on_margin(n)
    matrix = gram.block(slice(None), slice(None))
    matrix[np.abs(matrix) < 1e-30 * largest] = 0  # subnormal products are very slow
    matrix *= scale * signs
    matrix *= signs.T
    return Dense(matrix)


def balanced(problem: DualProblem, alpha: Floats) -> Floats:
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
