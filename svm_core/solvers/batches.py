"""Active-set steps that take in many violators at once, for a kernel with no explicit φ.

The exact finish pays a product with K for each point that changes its role. Here a batch shares one
product and one factorisation, and a point that meets a bound costs a single solve.
"""

import numpy as np

from svm_core.arrays import Floats, Mask
from svm_core.dual import DualProblem, Role
from svm_core.limits import MAX_ON_MARGIN
from svm_core.solvers.curvature import Solver, shifted_inverse
from svm_core.solvers.programmes import balanced
from svm_core.solvers.thinning import MOST_COMPARED, spread_out

BATCHES = 300
RIDGE = 1e-11  # relative to K; it lets nearly dependent points share a batch
NOISE = 1e-10  # in yf
ALIKE = 0.6  # of two violators with a higher cosine in feature space, the milder one waits
# Each pin makes the next dearer, but nearly all who enter may be pinned before anything moves.
MOST_PINNED = MOST_COMPARED + 100


def in_batches(problem: DualProblem, beta: Floats) -> Floats:
    """A feasible β with a dual at least as high, and usually with every role right."""
    gram = problem.gram
    ridge = RIDGE * float(np.median(gram.lengths)) ** 2
    scores, is_cut_short = gram.times(beta), False
    for _ in range(BATCHES):
        problem.effort.step()
        is_free = problem.roles(beta) == Role.FREE
        slopes = _slopes(problem, beta, scores, is_free)
        can_move = np.where(slopes > 0, beta < problem.upper, beta > problem.lower)
        violators = np.flatnonzero(can_move & ~is_free & (np.abs(slopes) > NOISE))
        if not (len(violators) or is_cut_short):
            break
        entering = spread_out(gram, violators, -np.abs(slopes), ALIKE)
        rows = np.concatenate([np.flatnonzero(is_free), entering])
        if not 1 < len(rows) <= MAX_ON_MARGIN:
            break
        moved = beta.copy()
        try:
            moved[rows], is_cut_short = _climb(
                problem.restricted_to(rows),
                beta[rows],
                slopes[rows],
                shifted_inverse(gram, rows, ridge, off_band=RIDGE / 100),
            )
        except ArithmeticError:
            break
        moved = balanced(problem, np.abs(moved))
        new_scores = gram.times(moved)
        rise = (moved - beta) @ (slopes - (new_scores - scores) / 2)
        if not rise > 0:
            break  # rounding has taken over, and only the exact finish can go further
        beta, scores = moved, new_scores
    return beta


def _slopes(problem: DualProblem, beta: Floats, scores: Floats, is_free: Mask) -> Floats:
    """The dual's slope in each β. If none is free, θ₀ must leave some to rise and some to fall."""
    offsets = problem.targets - scores
    if is_free.any():
        return offsets - float(np.median(offsets[is_free]))
    highest, lowest = offsets[beta < problem.upper].max(), offsets[beta > problem.lower].min()
    return offsets - float(highest + lowest) / 2


def _climb(
    batch: DualProblem, beta: Floats, slopes: Floats, inverse: Solver
) -> tuple[Floats, bool]:
    """Follow Newton's step, pinning each β that meets a bound; and whether it stopped short.

    The first constraint on the step is that it sums to zero, and each pin is another. A constraint
    takes a rank-one term off K⁻¹, which is then K⁻¹ − lostᵀlost, with no new factorisation.
    """
    size = len(beta)
    lost, is_moving = np.empty((min(size, MOST_PINNED), size)), np.ones(size, dtype=bool)
    step, constraint = inverse(slopes), np.ones(size)
    for count in range(len(lost)):
        batch.effort.check()
        # A pin picks out one column of `lost`, and the first constraint finds it empty.
        response = inverse(constraint) - lost[:count, constraint.argmax()] @ lost[:count]
        give = constraint @ response
        if not give > 0:
            break
        lost[count] = response / np.sqrt(give)
        step = is_moving * (step - response * (constraint @ step / give))

        bounds = np.where(step > 0, batch.upper, batch.lower)
        room = np.divide(bounds - beta, step, out=np.full(size, np.inf), where=step != 0)
        blocker = int(room.argmin())
        beta = np.clip(beta + min(room[blocker], 1) * step, batch.lower, batch.upper)
        if room[blocker] >= 1:
            return beta, False
        beta[blocker], is_moving[blocker] = bounds[blocker], False
        step *= 1 - room[blocker]
        constraint = np.zeros(size)
        constraint[blocker] = 1
    return beta, True
