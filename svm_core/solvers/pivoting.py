"""A rough solution for a kernel with no short factor, to start the working sets from.

Each step puts the supposedly free points on their margins. Those that leave their box are then
clipped, and clipped ones on the wrong side are freed. A ridge damps the step, and fades as the
roles settle. Nothing guarantees that they do, so the calmest step is the one returned.
"""

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.dual import DualProblem
from svm_core.gram import Gram
from svm_core.solvers.curvature import shifted_inverse
from svm_core.solvers.thinning import thinned

STEPS = 50
FIRST_FREE = 300
FIRST_RIDGE, FADING = 0.3, 0.35
SETTLED = 10  # points that may still change their role
PATIENCE = 4  # steps that are no calmer than the calmest
SLIGHT = 0.35  # in yf; the ridge itself leaves points about this far inside the margin
NOISE = 1e-8


def pivot(problem: DualProblem) -> tuple[Floats, Floats, bool]:
    """An α within its box, each point's yf − 1, and whether the roles have settled."""
    problem.gram.keep_if_small()
    n, size = len(problem.signs), float(np.median(problem.gram.lengths)) ** 2 or 1.0
    # A ridge of 1/cap would round the hinge over a width of one; stiff problems need more.
    ridge = FIRST_RIDGE * size / (size * float(np.median(problem.caps))) ** 0.75
    beta: Floats = np.zeros(n)
    slopes: Floats = -np.ones(n)
    free = np.random.default_rng(0).permutation(n)[:FIRST_FREE]
    calmest, fewest, setbacks = (beta, slopes), np.inf, 0
    for _ in range(STEPS):
        problem.effort.step()
        try:
            beta, slopes = _step(problem, beta, free, ridge)
        except ArithmeticError:
            break
        staying = np.flatnonzero((problem.lower < beta) & (beta < problem.upper))
        entering = _entering(problem.gram, beta, slopes, free)
        switches = len(free) - len(staying) + len(entering)
        if switches <= SETTLED and np.abs(slopes[free]).max() < 1e-3:
            return np.abs(beta), slopes, True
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
    return np.abs(calmest[0]), calmest[1], False


def _step(problem: DualProblem, beta: Floats, free: Indices, ridge: float) -> tuple[Floats, Floats]:
    """The clipped β, and yf − 1 from before the clipping."""
    gram, moved = problem.gram, beta.copy()
    inverse = shifted_inverse(gram, free, ridge)
    direct = inverse((problem.signs - gram.times(beta))[free])
    per_offset = inverse(np.ones(len(free)))
    offset = (direct.sum() + beta.sum()) / per_offset.sum()
    moved[free] += direct - offset * per_offset
    slopes = problem.signs * (gram.times(moved) + offset) - 1
    return np.clip(moved, problem.lower, problem.upper), slopes


def _entering(gram: Gram, beta: Floats, slopes: Floats, free: Indices) -> Indices:
    is_wrong = np.where(beta == 0, -slopes, slopes) > NOISE
    is_wrong[free] = False
    from_zero = thinned(gram, np.flatnonzero(is_wrong & (beta == 0)), slopes, SLIGHT)
    room = max(FIRST_FREE, int(0.6 * np.count_nonzero(beta)))
    chosen = np.random.default_rng(room).permutation(from_zero)[:room]
    return np.concatenate([np.flatnonzero(is_wrong & (beta != 0)), chosen])
