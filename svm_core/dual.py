"""The one dual problem behind every fit.

    maximise t·β − ½βᵀKβ   subject to   Σβᵢ = total,   βᵢ between 0 and signᵢ × capᵢ

Then θ = Σβᵢφ(xᵢ), and a β strictly between its bounds has f(xᵢ) = tᵢ. To classify, the targets t
and the signs are the labels, the total is 0, and βᵢ = αᵢyᵢ.
"""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from svm_core.arrays import Floats, Indices, Mask
from svm_core.effort import Effort
from svm_core.gram import Gram
from svm_core.lazy import cached_property


class Role(IntEnum):
    """Names what a point does for the boundary."""

    NONE = 0  # α = 0: on its margin, or clear of it
    FREE = 1  # 0 < α < cap: exactly on its margin
    BOUND = 2  # α = cap: on its margin, or in violation of it


def roles_of(beta: Floats, caps: Floats) -> Indices:
    alpha = np.abs(beta)
    return np.where(alpha == 0, Role.NONE, np.where(alpha < caps, Role.FREE, Role.BOUND))


@dataclass(frozen=True, eq=False)
class DualProblem:
    """Holds a dual problem. `caps` are all infinite for a hard margin.

    Tolerances assume that f is of order one.
    """

    gram: Gram
    signs: Floats
    caps: Floats
    targets: Floats
    total: float = 0.0
    is_paired: bool = False  # the second half repeats the points of the first, with the other sign
    has_offset: bool = True  # without one, Σβ is free: see through_origin.py

    @property
    def is_hard(self) -> bool:
        return bool(np.isinf(self.caps[0]))

    @property
    def is_solved_by_zero(self) -> bool:
        """Tells if a constant f meets every target, as when a flat tube holds all the points."""
        floors, ceilings = self.targets[self.signs > 0], self.targets[self.signs < 0]
        return not self.total and floors.max(initial=-np.inf) <= ceilings.min(initial=np.inf)

    @property
    def effort(self) -> Effort:
        return self.gram.effort

    @cached_property
    def usual_cap(self) -> float:
        """Returns the size of a large β: the second largest cap, since a phantom point never
        reaches its own.
        """
        return float(np.sort(self.caps)[-2:][0])

    @cached_property
    def lower(self) -> Floats:
        return np.where(self.signs > 0, 0.0, -self.caps)

    @cached_property
    def upper(self) -> Floats:
        return np.where(self.signs > 0, self.caps, 0.0)

    @property
    def leeway(self) -> float:
        """Returns how much stricter every target may be made before it contradicts the other in its
        pair.
        """
        return (
            float(np.diff(self.targets.reshape(2, -1), axis=0).min() / 2)
            if self.is_paired
            else np.inf
        )

    def netted(self, beta: Floats) -> Floats:
        """Returns a β with the same θ, in which no pair pulls both ways, since that would only add
        rounding.
        """
        if not self.is_paired:
            return beta
        return np.tile(beta.reshape(2, -1).sum(axis=0), 2).clip(self.lower, self.upper)

    def restricted_to(self, rows: Indices, beta: Floats) -> "DualProblem":
        """Returns the problem in these rows' β, with all others held fixed.

        It has the same form as this one.
        """
        gram, held = Gram(self.gram.kernel, self.gram.points[rows], self.effort), beta.copy()
        held[rows] = 0
        pull = self.gram.times_at(rows, beta) - gram.times(beta[rows]) if held.any() else 0
        targets, total = self.targets[rows] - pull, self.total - float(held.sum())
        return DualProblem(gram, self.signs[rows], self.caps[rows], targets, total)

    def roles(self, beta: Floats) -> Indices:
        return roles_of(beta, self.caps)

    def can_move(self, beta: Floats, slopes: Floats) -> Mask:
        """Tells which β have room to move in the direction of their slope."""
        return np.where(slopes > 0, beta < self.upper, beta > self.lower)

    def balanced(self, beta: Floats) -> Floats:
        """Returns β with the right total.

        Free multipliers make up the difference first, and zeros last.
        """
        excess = beta.sum() - self.total if self.has_offset else 0.0
        goal = self.lower if excess > 0 else self.upper
        room, roles = np.minimum(np.abs(goal - beta), abs(excess)), self.roles(beta)
        order = np.lexsort((-np.abs(beta), roles != Role.FREE, goal != 0))
        taken = np.zeros_like(beta)
        taken[order] = np.clip(abs(excess) - (np.cumsum(room[order]) - room[order]), 0, room[order])
        moved: Floats = beta - np.sign(excess) * taken
        return moved.clip(self.lower, self.upper)

    def offset_interval(self, beta: Floats, scores: Floats) -> tuple[float, float]:
        """Returns the interval of optimal θ₀, given the scores θ·φ(xᵢ).

        A free support vector fixes θ₀.
        """
        if not self.has_offset:
            return 0.0, 0.0
        offsets = self.targets - scores
        can_rise, can_fall = beta < self.upper, beta > self.lower
        if (free := can_rise & can_fall).any():
            low = high = np.median(offsets[free])
        else:
            high = offsets[can_fall].min() if can_fall.any() else offsets.max()
            low = offsets[can_rise].max() if can_rise.any() else high
        return float(min(low, high)), float(high)


@dataclass(frozen=True, eq=False)
class DualPoint:
    """Holds a feasible β, and its θ when φ is explicit.

    θ is solved for alongside β, because the sum Σβᵢφ(xᵢ) can cancel most of its digits.
    """

    beta: Floats
    theta: Floats | None = None
