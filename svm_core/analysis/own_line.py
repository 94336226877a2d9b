"""Any line as a classifier, measured as the SVM measures its own."""

from dataclasses import dataclass

import numpy as np

from svm_core.arrays import Floats, Indices


@dataclass(frozen=True, eq=False)
class Line:
    theta: Floats
    theta_0: float
    margins: Floats  # functional, of each point

    @classmethod
    def through(cls, ends: Floats, norm: float, X: Floats, signs: Floats) -> "Line":
        """With ‖θ‖ = `norm`, facing the way that gets more points right."""
        along = ends[1] - ends[0]
        theta = norm * np.array([-along[1], along[0]]) / np.hypot(*along)
        margins = signs * ((X - ends[0]) @ theta)
        facing = 1 if (np.sign(margins).sum(), margins.sum()) >= (0, 0) else -1
        return cls(facing * theta, float(-facing * theta @ ends[0]), facing * margins)

    @property
    def norm(self) -> float:
        return float(np.hypot(*self.theta))

    @property
    def nearest(self) -> Indices:
        """The points with the least margin: the nearest, or the furthest on the wrong side."""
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
        """The shortest move that raises f by 1."""
        return self.theta / self.norm / self.norm

    def objective(self, lam: float, weights: Floats | float = 1.0) -> float:
        """(λ/2)‖θ‖² + Σξ; for λ = 0, ½‖θ‖² if every yf is at least 1, and otherwise infinite."""
        half_square = self.norm * self.norm / 2  # unlike a power, this overflows to infinity
        if lam:
            return lam * half_square + float((weights * np.maximum(0, 1 - self.margins)).sum())
        return half_square if self.functional_margin >= 1 - 1e-9 else np.inf

    def foot(self, point: Floats) -> Floats:
        """Where the perpendicular from `point` meets the line."""
        foot: Floats = point - (point @ self.theta + self.theta_0) * self.step
        return foot
