"""A rough β for a kernel with no short factor.

Each step puts the supposedly free points on their margins. Those that leave their box are then
clipped, and clipped ones on the wrong side are freed. A ridge damps the step, and fades as the
roles settle. Nothing guarantees that they do, so the calmest step is the one returned.
"""

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.dual import DualProblem
from svm_core.gram import Gram
from svm_core.solvers.large.curvature import shifted_inverse

STEPS = 50  # only a guard: it usually takes 10 to 20
FIRST_FREE = 300  # a factorisation of this size costs next to nothing
FIRST_RIDGE, FADING = 0.3, 0.35  # the quickest on the benchmark, though little depends on them
SETTLED = 10  # points that may still change their role, since one round mends so many
PATIENCE = 4  # steps that are no calmer than the calmest
SLIGHT = 0.6  # in f; the ridge itself leaves points about this far from their targets
ALIKE = 0.85  # looser than the loop's, since the support must still grow
MOST_COMPARED = 1200  # their square of K then costs less than a product with K


def pivot(problem: DualProblem) -> tuple[Floats, Floats]:
    """Guesses β by pivoting, and returns it, within its box, with each point's t − f."""
    n, size = len(problem.signs), float(np.median(problem.gram.lengths)) ** 2 or 1.0
    # A ridge of 1/cap would round the hinge over a width of one; stiff problems need more.
    ridge = FIRST_RIDGE * size / (size * float(np.median(problem.caps))) ** 0.75
    beta, slopes = problem.balanced(np.zeros(n)), problem.targets
    free = np.random.default_rng(0).permutation(n)[:FIRST_FREE]
    calmest, fewest, setbacks = (beta, slopes), np.inf, 0
    for _ in range(STEPS):
        problem.effort.step()
        try:
            beta, slopes = _step(problem, beta, free, ridge)
        except ArithmeticError:
            break
        staying = np.flatnonzero((problem.lower < beta) & (beta < problem.upper))
        entering = _entering(problem, beta, slopes, free)
        switches = len(free) - len(staying) + len(entering)
        if switches <= SETTLED and np.abs(slopes[free]).max() < 1e-3:
            return beta, slopes
        if fewest < np.inf or len(entering) <= 0.3 * len(free):  # the support has stopped growing
            setbacks += len(entering) >= fewest
            if len(entering) > 1.25 * fewest + SETTLED or setbacks > PATIENCE:
                break
            fewest = min(fewest, len(entering))
            is_calmer = fewest == len(entering) and switches < 0.4 * len(free)
            if is_calmer or len(entering) < 0.1 * len(free):
                ridge *= FADING
        calmest, free = (beta, slopes), np.concatenate([staying, entering])
        if not len(free):
            break
    return calmest


def unlike(gram: Gram, violators: Indices, slopes: Floats, alike: float) -> Indices:
    """Returns the violators, worst first, and skips any that is much like one already taken.

    Where f runs flat along the margin, crowds violate it slightly, and a few will do for all.
    `alike` is a cosine in feature space.
    """
    rows = np.random.default_rng(len(violators)).permutation(violators)[:MOST_COMPARED]
    rows = rows[np.argsort(-np.abs(slopes[rows]))]
    is_unlike = gram.square(rows) <= alike * np.outer(gram.lengths[rows], gram.lengths[rows])
    is_chosen = np.ones(len(rows), dtype=bool)
    for position, row in enumerate(is_unlike):
        if is_chosen[position]:
            is_chosen[position + 1 :] &= row[position + 1 :]
    return rows[is_chosen]


def _step(problem: DualProblem, beta: Floats, free: Indices, ridge: float) -> tuple[Floats, Floats]:
    """Takes one step, and returns the clipped β, and t − f from before the clipping."""
    gram, moved = problem.gram, beta.copy()
    inverse = shifted_inverse(gram, free, ridge)
    direct = inverse(problem.targets[free] - gram.times_at(free, beta))
    per_offset = inverse(np.ones(len(free)))
    offset = (direct.sum() + beta.sum() - problem.total) / per_offset.sum()
    moved[free] += direct - offset * per_offset
    slopes = problem.targets - gram.times(moved) - offset
    return np.clip(moved, problem.lower, problem.upper), slopes


def _entering(problem: DualProblem, beta: Floats, slopes: Floats, free: Indices) -> Indices:
    is_wrong = problem.can_move(beta, slopes) & (np.abs(slopes) > 1e-8)
    is_wrong[free] = False
    is_slight = is_wrong & (beta == 0) & (np.abs(slopes) < SLIGHT)
    slight, deep = np.flatnonzero(is_slight), np.flatnonzero(is_wrong & (beta == 0) & ~is_slight)
    from_zero = np.append(
        deep, unlike(problem.gram, slight, slopes, ALIKE) if len(slight) > 100 else slight
    )
    room = max(FIRST_FREE, int(0.6 * np.count_nonzero(beta)))
    chosen = np.random.default_rng(room).permutation(from_zero)[:room]
    return np.concatenate([np.flatnonzero(is_wrong & (beta != 0)), chosen])
