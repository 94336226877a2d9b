"""Many active-set steps for one factorisation, which carry an answer across a large working set."""

from collections.abc import Callable

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.dual import DualProblem

MOST_PINNED = 1300  # each makes the next dearer, but all who enter may be pinned before any moves


def climb(
    problem: DualProblem,
    rows: Indices,
    beta: Floats,
    slopes: Floats,
    inverse: Callable[[Floats], Floats],
) -> Floats:
    """Returns these rows' β after Newton's step, with each pinned where it meets a bound.

    The first constraint on the step is that it sums to zero, and each pin is another. A constraint
    takes a rank-one term off K⁻¹, which is then K⁻¹ − lostᵀlost, with no new factorisation.
    """
    size, lower, upper, beta = len(rows), problem.lower[rows], problem.upper[rows], beta[rows]
    lost, is_moving = np.empty((min(size, MOST_PINNED), size)), np.ones(size, dtype=bool)
    step, constraint = inverse(slopes[rows]), np.ones(size)
    for count in range(len(lost)):
        problem.effort.check()
        # A pin picks out one column of `lost`, and the first constraint finds it empty.
        response = inverse(constraint) - lost[:count, constraint.argmax()] @ lost[:count]
        give = constraint @ response
        if not give > 0:
            break
        lost[count] = response / np.sqrt(give)
        step = is_moving * (step - response * (constraint @ step / give))
        bounds = np.where(step > 0, upper, lower)
        room = np.divide(bounds - beta, step, out=np.full(size, np.inf), where=step != 0)
        blocker = int(room.argmin())
        beta = np.clip(beta + min(room[blocker], 1) * step, lower, upper)
        if room[blocker] >= 1:
            break
        beta[blocker], is_moving[blocker] = bounds[blocker], False
        step *= 1 - room[blocker]
        constraint = np.zeros(size)
        constraint[blocker] = 1
    return beta
