"""A large soft-margin dual, as a few small ones for cvxopt.

A rough f says who is near the margin. Each round solves for those points, holding the rest at 0 or
at their cap, and the points that it shows to be wrongly held join the next rounds. Without
an explicit φ a round is dear, so `batches.py` usually takes those points in instead.
"""

import numpy as np

from svm_core.arrays import Floats, Indices, Mask
from svm_core.dual import DualProblem
from svm_core.solvers.batches import in_batches
from svm_core.solvers.curvature import pivoted_cholesky
from svm_core.solvers.pivoting import pivot
from svm_core.solvers.programmes import balanced, solve_capped
from svm_core.solvers.screening import screen
from svm_core.solvers.thinning import thinned

ROUNDS = 30
FEW_VIOLATORS = 35  # the exact finish mends this many faster than another round would
SLIGHT = 0.03  # in yf
NOISE = 1e-7  # in yf
NEIGHBOURS = 50  # on each side of the margin, beyond those who seem to be on it
WIDEST_REACH = 1000
LONGEST_FACTOR = 450


def by_working_sets(problem: DualProblem) -> Floats:
    """A feasible β with nearly every role right."""
    with problem.effort.until(0.5):
        alpha, guide, is_settled = _rough_solution(problem)  # guide is yf − 1 under the best f yet
    is_free, is_kept = _is_free(problem, alpha), np.zeros(len(alpha), dtype=bool)
    is_doubted = is_free
    if is_settled:
        is_doubted = np.zeros_like(is_free)
        is_doubted[_nearest(np.minimum(alpha, problem.caps - alpha), is_free, 4 * NEIGHBOURS)] = (
            True
        )
    reach = NEIGHBOURS if is_settled else max(NEIGHBOURS, int(is_free.sum()) // 4)
    is_explicit = problem.gram.features is not None
    first = beta = balanced(problem, alpha)
    slopes = _slopes(problem, beta, beta)
    for _ in range(ROUNDS):
        alpha = np.abs(beta)
        is_in = is_doubted | is_kept | (_is_free(problem, alpha) & ~is_free)
        is_in[_nearest(guide, ~is_in & (alpha == problem.caps), reach)] = True
        is_in[_nearest(guide, ~is_in & (alpha == 0), reach)] = True
        rows = np.flatnonzero(is_in)
        unrounded = alpha.copy()
        with problem.effort.until(0.3):
            part = problem.restricted_to(rows)
            alpha[rows], unrounded[rows] = solve_capped(part, alpha[rows], slopes[rows])
        if _is_free(problem, alpha).sum() > 3 * is_free.sum() + 4 * NEIGHBOURS:
            break  # too stiff for an interior-point method, which has left the roles open
        beta = balanced(problem, alpha)
        slopes = judged = _slopes(problem, beta, beta)
        if is_explicit:
            # A large cap magnifies the rounding to exact roles into a swing of f that is not real.
            judged = _slopes(problem, beta, problem.signs * unrounded)

        from_cap = np.flatnonzero(~is_in & (alpha == problem.caps) & (judged > NOISE))
        from_zero = np.flatnonzero(~is_in & (alpha == 0) & (judged < -NOISE))
        if len(from_cap) > reach or (is_explicit and len(from_zero) > 10 * reach):
            if reach > WIDEST_REACH:
                beta = first
                break
            # Too many were held, and f swung far to make up for them. It is no guide.
            reach *= 3
            continue
        if _suits_batches(problem, alpha):
            break
        entering = np.concatenate([from_cap, thinned(problem.gram, from_zero, judged, SLIGHT)])
        if len(entering) <= FEW_VIOLATORS:
            break
        guide, is_free = judged, _is_free(problem, alpha)
        is_doubted, is_kept[entering] = is_free, True
    return beta if is_explicit else in_batches(problem, beta)


def _suits_batches(problem: DualProblem, alpha: Floats) -> bool:
    """Where the free points nearly span φ's space, each newcomer ousts one, and batches crawl."""
    gram = problem.gram
    has_room = gram.dimension is None or int(_is_free(problem, alpha).sum()) < 0.7 * gram.dimension
    return gram.features is None and has_room


def _rough_solution(problem: DualProblem) -> tuple[Floats, Floats, bool]:
    gram, factor = problem.gram, problem.gram.features
    if factor is None:
        largest = float(gram.lengths.max()) ** 2
        tolerance = float(np.clip(1e-4 / problem.caps.max(), 1e-13 * largest, 1e-4 * largest))
        factor = pivoted_cholesky(gram, tolerance, max_rank=min(len(gram) // 3, LONGEST_FACTOR))
    screened = None if factor is None else screen(problem, factor)
    if screened:
        return *screened, False
    if gram.features is not None:
        return problem.caps / 2, np.zeros(len(gram)), False  # everyone is in doubt
    return pivot(problem)


def _slopes(problem: DualProblem, beta: Floats, terms: Floats) -> Floats:
    """yf − 1, the slope of the negated dual in each α, with θ from `terms` and roles from β."""
    gram = problem.gram
    scores = gram.times(terms) if gram.features is None else gram.features @ (terms @ gram.features)
    offset = sum(problem.offset_interval(beta, scores)) / 2
    return problem.signs * (scores + offset) - 1


def _is_free(problem: DualProblem, alpha: Floats) -> Mask:
    return (alpha > 0) & (alpha < problem.caps)


def _nearest(values: Floats, is_candidate: Mask, count: int) -> Indices:
    """The candidates whose values are nearest to zero."""
    rows = np.flatnonzero(is_candidate)
    return (
        rows if len(rows) <= count else rows[np.argpartition(np.abs(values[rows]), count)[:count]]
    )
