"""A rough solution for a kernel with no short factor, to start the working sets from.

Each step puts the supposedly free points on their margins. Those that leave their box are then
clipped, and clipped ones on the wrong side are freed. A ridge damps the step, and fades as the
roles settle. Nothing guarantees that they do, so the calmest step is the one returned.
"""

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.dual import DualProblem
from svm_core.gram import Gram
from svm_core.limits import check_on_margin
from svm_core.solvers.curvature import Banded, Solver, cholesky_solver, narrow_band
from svm_core.solvers.thinning import thinned

STEPS = 50
FIRST_FREE = 300
FADING = 0.35
SETTLED = 10  # points that may still change their role
NOISE = 1e-8  # in yf
DEBUG=False
E0,EP,TH=.3,.75,.3

def pivot(problem: DualProblem) -> tuple[Floats, Floats, bool]:
    """An α within its box, each point's yf − 1, and whether the roles have settled."""
    gram, n, random = problem.gram, len(problem.signs), np.random.default_rng(0)
    size = float(np.median(gram.lengths)) ** 2 or 1.0
    ridge = E0 * size / (size * float(np.median(problem.caps))) ** EP
    beta, scores, free = np.zeros(n), np.zeros(n), random.permutation(n)[:FIRST_FREE]
    calmest, fewest, setbacks = (beta, -np.ones(n)), np.inf, 0
    for _ in range(STEPS):
        problem.effort.step()
        try:
            inverse = _inverse(gram, free, ridge)
        except ArithmeticError:
            break
        direct, per_offset = inverse((problem.signs - scores)[free]), inverse(np.ones(len(free)))
        offset = (direct.sum() + beta.sum()) / per_offset.sum()
        beta = beta.copy()
        beta[free] += direct - offset * per_offset
        slopes = problem.signs * (gram.times(beta) + offset) - 1
        beta = np.clip(beta, problem.lower, problem.upper)
        scores = gram.times(beta)

        is_clipped = np.ones(n, dtype=bool)
        is_clipped[free] = False
        staying = np.flatnonzero((problem.lower < beta) & (beta < problem.upper))
        from_cap = np.flatnonzero(is_clipped & (beta != 0) & (slopes > NOISE))
        from_zero = thinned(gram, np.flatnonzero(is_clipped & (beta == 0) & (slopes < -NOISE)), slopes)
        room = max(FIRST_FREE, 2 * np.count_nonzero(beta) // 3)
        entering = np.concatenate([from_cap, random.permutation(from_zero)[:room]])
        switches = len(free) - len(staying) + len(entering)
        if DEBUG: print(f"{len(free)}-{len(free)-len(staying)}+{len(from_zero)}+{len(from_cap)}e{np.log10(ridge):.0f}", end=" ")
        if len(from_zero) > room or fewest == np.inf and len(entering) > TH * len(free):
            calmest = beta, slopes  # the support is still growing
        elif switches <= SETTLED and np.abs(slopes[free]).max() < 1e-3:
            return np.abs(beta), slopes, True
        elif switches < fewest:
            calmest, fewest, setbacks, ridge = (beta, slopes), switches, 0, ridge * FADING
        elif switches > 1.3 * fewest + SETTLED or (setbacks := setbacks + 1) > 3:
            break
        else:
            calmest, ridge = (beta, slopes), ridge * FADING
        free = np.concatenate([staying, entering])
        if not len(free):
            break
    return np.abs(calmest[0]), calmest[1], False


def _inverse(gram: Gram, rows: Indices, ridge: float) -> Solver:
    check_on_margin(len(rows))
    if band := narrow_band(Gram(gram.kernel, gram.points[rows], gram.effort)):
        return Banded(*band).inverse_with(np.full(len(rows), ridge))
    return cholesky_solver(gram.square(rows), ridge)
