"""Why a hard margin is impossible: the hulls meet, or their gap is too thin to resolve."""

import numpy as np

from svm_core.arrays import Floats
from svm_core.dual import DualProblem
from svm_core.errors import NotSeparableError
from svm_core.kernels import Linear


def check_no_shared_place(problem: DualProblem) -> None:
    """Refuses two points at the same place with different labels, since no kernel can separate
    them.
    """
    points, signs = problem.gram.points, problem.signs
    order = np.lexsort(points.T)
    first, second = order[:-1], order[1:]
    clashes = (points[first] == points[second]).all(axis=1) & (signs[first] != signs[second])
    if clashes.any():
        pair = [first[clashes][0], second[clashes][0]]
        weights = np.zeros(len(points))
        weights[pair] = 1
        raise NotSeparableError(
            "Two points at the same place carry different labels, so the classes overlap and no "
            "kernel gives a hard margin. Use a soft margin (λ > 0), or remove one of the two.",
            overlap=True,
            weights=weights,
        )


def not_separable(problem: DualProblem, ray: Floats) -> NotSeparableError:
    """Returns the error for a dual that rises without end along `ray`, whose Σβᵢφ(xᵢ) is zero."""
    dimension = problem.gram.dimension
    if dimension is None:
        # Distinct points are independent in infinitely many dimensions: the zero is rounding.
        return too_thin(problem, ray)
    where = "" if problem.gram.kernel == Linear() else " in this kernel's feature space"
    return NotSeparableError(
        f"The convex hulls of the two classes overlap{where}, so no hard margin exists. "
        "Use a soft margin (λ > 0), or a more flexible kernel.",
        overlap=True,
        weights=_convex_weights(problem, ray),
    )


def too_thin(problem: DualProblem, beta: Floats) -> NotSeparableError:
    return NotSeparableError(
        "Any gap between the classes is too thin for floating point to resolve. Use a soft "
        "margin (λ > 0), standardise the features, or choose a more flexible kernel, such as "
        "an RBF with a larger gamma.",
        overlap=False,
        weights=_convex_weights(problem, beta),
    )


def _convex_weights(problem: DualProblem, beta: Floats) -> Floats | None:
    alpha = np.maximum(problem.signs * beta, 0).astype(float)
    positive = problem.signs > 0
    totals = np.where(positive, alpha[positive].sum(), alpha[~positive].sum())
    return alpha / totals if np.isfinite(totals).all() and totals.all() else None
