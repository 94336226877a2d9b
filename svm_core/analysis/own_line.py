"""Any line as a classifier, measured as the SVM measures its own."""

import math
from dataclasses import dataclass

import numpy as np

from svm_core.arrays import Floats, Indices

_ROUNDING = 2e-15  # relative to the terms of f


@dataclass(frozen=True, eq=False)
class Line:
    theta: Floats
    theta_0: float
    margins: Floats  # functional, of each point

    @classmethod
    def of(cls, theta: Floats, theta_0: float, X: Floats, signs: Floats) -> "Line":
        """Builds the line. A point that misses the line or its margin only by rounding is put
        exactly there.
        """
        margins = signs * (X @ theta + theta_0)
        rounding = _ROUNDING * (np.abs(X) @ np.abs(theta) + abs(theta_0))
        for level in (1.0, 0.0):
            margins[np.abs(margins - level) <= rounding] = level
        return cls(theta + 0.0, theta_0 + 0.0, margins)

    @classmethod
    def facing_the_points(cls, normal: Floats, place: Floats, X: Floats, signs: Floats) -> "Line":
        """Returns the line through `place` with θ = ±`normal`, using the sign that gets more points
        right.
        """
        margins = signs * ((X - place) @ normal)
        theta = normal if (np.sign(margins).sum(), margins.sum()) >= (0, 0) else -normal
        theta_0 = -float(theta @ place)
        is_rounding = abs(theta_0) <= _ROUNDING * np.abs(theta) @ np.abs(place)
        return cls.of(theta, 0.0 if is_rounding else theta_0, X, signs)

    @classmethod
    def through(cls, ends: Floats, norm: float, X: Floats, signs: Floats) -> "Line":
        """Returns the line through two points in the plane, with ‖θ‖ = `norm`."""
        along = ends[1] - ends[0]
        normal = norm * np.array([-along[1], along[0]]) / np.hypot(*along)
        return cls.facing_the_points(normal, ends[0], X, signs)

    @property
    def norm(self) -> float:
        return math.hypot(*self.theta)

    @property
    def hinge_losses(self) -> Floats:
        return np.maximum(0, 1 - self.margins)

    @property
    def nearest(self) -> Indices:
        """Gives the points of least margin: the nearest, or the furthest on the wrong side."""
        least = self.functional_margin
        return np.flatnonzero(self.margins <= least + 1e-9 * abs(least))

    @property
    def functional_margin(self) -> float:
        return float(self.margins.min())

    @property
    def geometric_margin(self) -> float:
        return self.functional_margin / self.norm

    @property
    def step(self) -> Floats:
        """Returns the shortest move that raises f by 1."""
        return self.theta / self.norm / self.norm

    def objective(self, lam: float, weights: Floats | float = 1.0) -> float:
        """Returns (λ/2)‖θ‖² + Σξ. For λ = 0, it returns ½‖θ‖² if every yf is at least 1, and
        otherwise infinity.
        """
        half_square = self.norm * self.norm / 2  # unlike a power, this overflows to infinity
        if lam:
            return lam * half_square + float((weights * self.hinge_losses).sum())
        return half_square if self.functional_margin >= 1 - 1e-9 else np.inf

    def foot(self, point: Floats) -> Floats:
        """Returns the place where the perpendicular from `point` meets the line."""
        foot: Floats = point - (point @ self.theta + self.theta_0) * self.step
        return foot
