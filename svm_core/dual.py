"""The one dual problem behind every fit.

    maximise Σαᵢ − ½ΣΣ αᵢαⱼyᵢyⱼKᵢⱼ   subject to   Σαᵢyᵢ = 0,  0 ≤ αᵢ ≤ capᵢ

The code mostly works with βᵢ = αᵢyᵢ, for which θ = Σβᵢφ(xᵢ) and the equality is Σβᵢ = 0.
"""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.effort import Effort
from svm_core.gram import Gram
from svm_core.lazy import cached_property


class Role(IntEnum):
    """What a point does for the boundary."""

    NONE = 0  # α = 0: on or beyond the margin
    FREE = 1  # 0 < α < cap: exactly on the margin
    BOUND = 2  # α = cap: on the margin, inside it, or misclassified


@dataclass(frozen=True, eq=False)
class DualProblem:
    """`caps` are all infinite for a hard margin.

    `margin` is the yf that free support vectors are given. It exceeds 1 only by the size of a
    rounding error, to keep that error from pushing them inside the margin.
    """

    gram: Gram
    signs: Floats
    caps: Floats
    margin: float = 1.0

    @property
    def is_hard(self) -> bool:
        return bool(np.isinf(self.caps[0]))

    @property
    def effort(self) -> Effort:
        return self.gram.effort

    @cached_property
    def targets(self) -> Floats:
        """The value of f that puts each point on its margin."""
        return self.margin * self.signs

    @cached_property
    def lower(self) -> Floats:
        """The least that each β can be."""
        return np.where(self.signs > 0, 0.0, -self.caps)

    @cached_property
    def upper(self) -> Floats:
        """The most that each β can be."""
        return np.where(self.signs > 0, self.caps, 0.0)

    def restricted_to(self, rows: Indices) -> "DualProblem":
        gram = Gram(self.gram.kernel, self.gram.points[rows], self.effort)
        return DualProblem(gram, self.signs[rows], self.caps[rows], self.margin)

    def roles(self, beta: Floats) -> Indices:
        alpha = np.abs(beta)
        return np.where(alpha == 0, Role.NONE, np.where(alpha < self.caps, Role.FREE, Role.BOUND))

    def offset_interval(self, beta: Floats, scores: Floats) -> tuple[float, float]:
        """The optimal values of θ₀, given the scores θ·φ(xᵢ). A free support vector fixes it."""
        offsets = self.targets - scores
        can_rise, can_fall = beta < self.upper, beta > self.lower
        free = can_rise & can_fall
        if free.any():
            low = high = np.median(offsets[free])
        else:
            low = offsets[can_rise].max(initial=-np.inf)
            high = offsets[can_fall].min(initial=np.inf)
        return float(min(low, high)), float(high)


@dataclass(frozen=True, eq=False)
class DualPoint:
    """A feasible β, and its θ when φ is explicit.

    θ is solved for alongside β, because the sum Σβᵢφ(xᵢ) can cancel most of its digits.
    """

    beta: Floats
    theta: Floats | None = None
