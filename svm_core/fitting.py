"""From labelled points to a certified model."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from svm_core import arrays
from svm_core.arrays import Floats
from svm_core.certificate import Solution
from svm_core.dual import DualProblem
from svm_core.effort import Effort
from svm_core.errors import DataError
from svm_core.gram import Gram
from svm_core.inputs import (
    DEFAULT_LAM,
    as_nu,
    as_offset,
    as_penalty,
    as_points,
    as_seconds,
    as_signs,
    as_weights,
    column_labels,
)
from svm_core.kernels import Kernel, Linear, as_kernel
from svm_core.limits import TIME_BUDGET, check_size
from svm_core.model import Model
from svm_core.nu import lambda_for
from svm_core.solvers import solve
from svm_core.through_origin import solve_through_origin


def fit(  # noqa: PLR0913  # the public keywords
    X: ArrayLike,
    y: ArrayLike,
    kernel: Kernel | str = "linear",
    lam: float = DEFAULT_LAM,
    *,
    C: float | None = None,
    nu: float | None = None,
    weights: ArrayLike | None = None,
    offset: bool = True,
    progress: Callable[[float], None] | None = None,
    time_budget: float | None = TIME_BUDGET,
) -> Model:
    """Minimises (λ/2)‖θ‖² + Σξᵢ subject to yᵢf(xᵢ) ≥ 1 − ξᵢ; `lam=0` is the hard margin.

    Give one of `lam`, `C` = 1/λ, and `nu`, which finds the λ at which the mean of λα is ν. With
    none, λ is 1.

    X has one row a point, and is not standardised. y has two labels of any type, of which the
    later in sort order is +1. `weights` multiply each point's ξ, and so its cap. `progress` is
    called now and then with the share of the work that is done. `time_budget` is in seconds.

    `offset=False` holds θ₀ at 0, so that the boundary passes through the origin of feature space.
    One class is then enough, if its label is +1 or −1, and `nu` is refused.

    Raises `DataError` or `KernelError` for unusable input, `NotSeparableError` for an impossible
    hard margin, and `SolverError` for an answer that cannot be certified in time.
    """
    effort = Effort(as_seconds(time_budget), progress)
    points, offset = as_points(X, "X"), as_offset(offset)
    classes, signs = as_signs(y, len(points), needs_both=offset)
    if nu is not None and (lam is not DEFAULT_LAM or C is not None):
        raise DataError("nu is given with lam or C. They are one setting in three forms: give one.")
    if nu is not None and not offset:
        raise DataError(
            "nu is given with offset=False, but ν is only solved for with an offset. "
            "Give lam or C instead, or keep the offset."
        )
    kernel, (lam, cap) = as_kernel(kernel), as_penalty(lam, C)
    check_size(points, kernel)

    # Without θ₀ to make up for it, moving the points changes f, unless K depends on x − z alone.
    can_move = offset or kernel.is_stationary
    origin = origin_of(points, kernel) if can_move else np.zeros(points.shape[1])
    gram, factors = Gram(kernel, points - origin, effort), as_weights(weights, len(points))
    if nu is not None:
        lam, cap = as_penalty(lambda_for(as_nu(nu), DualProblem(gram, signs, factors, signs)), None)
    caps = factors * cap
    problem = DualProblem(gram, signs, caps, targets=signs, has_offset=offset)
    solution, route = solve(problem) if offset else solve_through_origin(problem)
    effort.finish()

    shift = _offset_shift(solution, points, origin)
    low, high = solution.offset_interval
    return Model(
        X=points,
        classes=classes,
        signs=signs,
        kernel=kernel,
        lam=lam,
        caps=caps,
        alpha=np.abs(solution.beta),
        roles=problem.roles(solution.beta),
        theta=solution.expansion.linear_theta() if isinstance(kernel, Linear) else None,
        theta_0_interval=(low + shift, high + shift),
        norm=solution.norm,
        has_offset=offset,
        certificate=solution.certificate,
        route=route,
        origin=origin,
        expansion=solution.expansion,
        offset=solution.offset,
        feature_names=column_labels(X),
    )


def origin_of(points: Floats, kernel: Kernel) -> Floats:
    """Returns an origin that centres points far from 0 where that is harmless, as they would lose
    digits in K.
    """
    middle = np.median(points, axis=0)
    return np.where(
        kernel.allows_centring & (np.abs(middle) > 3 * np.ptp(points, axis=0)), middle, 0.0
    )


def _offset_shift(solution: Solution, points: Floats, origin: Floats) -> float:
    """Returns what θ₀ gains when the origin moves back: −θ·origin for the linear kernel."""
    kernel = solution.expansion.kernel
    if kernel.is_stationary or not origin.any() or not solution.norm:
        return 0.0
    # The centred and the uncentred sums differ by a constant, which is read off at x = 0.
    zero = np.zeros((1, len(origin)), dtype=arrays.EXTENDED)
    used = np.flatnonzero(solution.beta)
    uncentred = kernel(zero, points[used].astype(arrays.EXTENDED)) @ solution.beta[used]
    return float((solution.expansion(zero - origin) - uncentred)[0])
