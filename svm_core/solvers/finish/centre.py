"""Where α is not unique, the middle of the optimal set, which an interior-point method heads for.

Active-set steps end at whichever corner of that set they meet first. Finishing again from its
middle gives equal points equal α, as cvxopt's answer does.
"""

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.certificate import FLAT, Solution
from svm_core.dual import DualProblem, Role

DEPENDENT = 1e-12  # a singular value, relative to the largest
WIDENING = 1e-10  # of the box, relative to the largest α, so that a corner is strictly inside
STUCK = 1e-7  # relative to the largest α; a β that ends this near a bound cannot leave it
NEWTON_STEPS = 200  # only a guard: each nearly doubles the distance from the corner


def centre(problem: DualProblem, corner: Solution) -> Floats | None:
    """Returns the optimal β with the greatest product of distances to the bounds, or None if the
    optimum is unique.
    """
    beta, size = corner.beta.copy(), np.abs(corner.beta).max()
    slopes = problem.targets - corner.expansion(problem.gram.points) - corner.offset
    is_free = problem.roles(beta) == Role.FREE
    rows = np.flatnonzero(is_free | (np.abs(slopes) <= FLAT))
    if is_free[rows].all():  # a corner's free points are independent
        return None
    kept = _kept_sums(problem, rows)
    if kept.shape[1] == len(rows):
        return None
    lower, upper = problem.lower[rows], problem.upper[rows]
    moved = _climbed(problem, beta[rows], kept, lower - WIDENING * size, upper + WIDENING * size)
    for bound in (lower, upper):
        moved = np.where(np.abs(moved - bound) <= STUCK * size, bound, moved)
    if np.abs(moved - beta[rows]).max() <= STUCK * size:
        return None
    beta[rows] = moved.clip(lower, upper)
    return problem.balanced(beta)


def _kept_sums(problem: DualProblem, rows: Indices) -> Floats:
    """Returns orthonormal columns. A change of β that is orthogonal to them keeps θ and Σβ."""
    gram = problem.gram
    images = gram.block(rows, rows) if gram.features is None else gram.features[rows]
    images = images / np.maximum(np.abs(images).max(axis=0), np.finfo(float).tiny)
    axes, spreads, _ = np.linalg.svd(np.column_stack([images, np.ones(len(rows))]), False)
    return np.asarray(axes[:, spreads > DEPENDENT * spreads[0]])


def _climbed(
    problem: DualProblem, beta: Floats, kept: Floats, lower: Floats, upper: Floats
) -> Floats:
    """Runs Newton's method on the sum of the logarithms of the distances to the bounds."""
    for _ in range(NEWTON_STEPS):
        problem.effort.check()
        up, down = 1 / (beta - lower), 1 / (upper - beta)
        scales = 1 / np.hypot(up, down)
        slope, forbidden = scales * (up - down), np.linalg.qr(scales[:, None] * kept)[0]
        step = slope - forbidden @ (slope @ forbidden)
        # A scaled entry of 1 reaches a bound.
        beta = beta + scales * step / (1 + np.abs(step).max() / 2 + np.abs(step).max() ** 2)
        if np.abs(step).max() < 1e-5:
            break
    return beta
