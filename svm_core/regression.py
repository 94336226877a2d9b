"""ε-regression: the flattest f that stays within ε of the values, less a price for each miss."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from svm_core.arrays import Floats
from svm_core.dual import DualProblem, Role, roles_of
from svm_core.effort import Effort
from svm_core.errors import DataError
from svm_core.fitted import Fitted, read_only
from svm_core.fitting import origin_of
from svm_core.gram import Gram
from svm_core.inputs import (
    DEFAULT_LAM,
    as_epsilon,
    as_penalty,
    as_points,
    as_seconds,
    as_values,
    as_weights,
    column_labels,
)
from svm_core.kernels import Kernel, as_kernel
from svm_core.lazy import cached_property
from svm_core.limits import TIME_BUDGET, check_size
from svm_core.solvers import solve


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class RegressionModel(Fitted):
    y: Floats
    lam: float
    epsilon: float
    beta: Floats  # θ = Σβᵢφ(xᵢ); positive for a point above the tube or on its upper edge

    @cached_property
    def residuals(self) -> Floats:
        return read_only(self.y - self.predict(self.X))

    @cached_property
    def slack(self) -> Floats:
        """Returns how far each point lies outside the tube."""
        outside = np.maximum(0, np.abs(self.residuals) - self.epsilon)
        return read_only(np.where(self.roles == Role.BOUND, outside, 0))

    def predict(self, Z: ArrayLike) -> Floats:
        return self._f(Z)

    @property
    def _setting(self) -> str:
        return f"lam={self.lam:g}, epsilon={self.epsilon:g}"

    def _facts(self) -> dict[str, str]:
        return {
            "Regression": f"ε = {self.epsilon:g}, λ = {self.lam:g} (C = {1 / self.lam:g})",
            "Mean error": f"{np.abs(self.residuals).mean():.4g}",
        }


def fit_regression(  # noqa: PLR0913  # the public keywords
    X: ArrayLike,
    y: ArrayLike,
    kernel: Kernel | str = "linear",
    lam: float = DEFAULT_LAM,
    epsilon: float = 0.1,
    *,
    C: float | None = None,
    weights: ArrayLike | None = None,
    progress: Callable[[float], None] | None = None,
    time_budget: float | None = TIME_BUDGET,
) -> RegressionModel:
    """Minimises (λ/2)‖θ‖² + Σ max(0, |yᵢ − f(xᵢ)| − ε).

    The rest is as for `fit`, with λ above 0.
    """
    effort = Effort(as_seconds(time_budget), progress)
    points, kernel = as_points(X, "X"), as_kernel(kernel)
    check_size(points, kernel)
    values, epsilon, (lam, cap) = as_values(y, len(points)), as_epsilon(epsilon), as_penalty(lam, C)
    if not lam:
        raise DataError("Regression has no hard margin. Give a lam above 0, or a finite C.")

    caps, origin = as_weights(weights, len(points)) * cap, origin_of(points, kernel)
    # Each point comes twice: once to push f up to the tube's edge, and once to push it down.
    signs = np.repeat([1.0, -1.0], len(points))
    targets, middle, unit = _targets(values, epsilon)
    gram = Gram(kernel, np.tile(points - origin, (2, 1)), effort)
    problem = DualProblem(gram, signs, np.tile(caps, 2) / unit, targets, is_paired=True)
    solution, route = solve(problem)
    effort.finish()

    solution = solution.times(unit)
    beta = solution.beta.reshape(2, -1).sum(axis=0)
    return RegressionModel(
        X=points,
        y=values,
        kernel=kernel,
        lam=lam,
        epsilon=epsilon,
        beta=beta,
        roles=roles_of(beta, caps),
        certificate=solution.certificate,
        route=route,
        origin=origin,
        expansion=solution.expansion,
        offset=solution.offset + middle,
        feature_names=column_labels(X),
    )


def _targets(values: Floats, epsilon: float) -> tuple[Floats, float, float]:
    """Returns y − ε and then y + ε, measured from a middle and in a unit that make f of order one.

    f varies only as far as points stick out of a level tube, which may be far less than y does.
    """
    median = float(np.median(values))
    floors, ceilings = values - median - epsilon, values - median + epsilon
    shift = float(np.median([floors.max(), 0, ceilings.min()]))
    excess = max(floors.max() - shift, shift - ceilings.min())
    if excess <= 2 * np.spacing(np.abs(values).max()):
        # No f can follow y's last digit, so a point that sticks out by no more is on the edge.
        floors, ceilings, excess = floors.clip(max=shift), ceilings.clip(min=shift), epsilon
    unit = 2.0 ** math.frexp(excess)[1]  # a power of two changes no digit
    return (np.append(floors, ceilings) - shift) / unit, median + shift, unit
