"""Works out what is true of a model with plain NumPy, and none of the app's own arithmetic.

Only α and θ₀ come from the app. A duality gap that is computed here proves them.
"""

import numpy as np
import pytest

from svm_ui import compute


def _squares(A):
    return (A**2).sum(axis=1)


# By their text: K, and the length of φ for one feature and for two.
KERNELS = {
    "linear": (lambda A, B: A @ B.T, (1, 2)),
    "rbf(gamma=0.5)": (lambda A, B: np.exp(-0.5 * ((A[:, None] - B) ** 2).sum(axis=2)), None),
    "rbf(gamma=0.01)": (lambda A, B: np.exp(-0.01 * ((A[:, None] - B) ** 2).sum(axis=2)), None),
    "poly(degree=2, gamma=1, coef0=1)": (lambda A, B: (1 + A @ B.T) ** 2, (3, 6)),
    "poly(degree=2, gamma=1, coef0=0)": (lambda A, B: (A @ B.T) ** 2, (1, 3)),
    "linear + warp(norm^2, 1)": (lambda A, B: A @ B.T + np.outer(_squares(A), _squares(B)), (2, 3)),
    "phi(x1, x1^2)": (lambda A, B: (p := np.outer(A[:, 0], B[:, 0])) + p**2, (2, 2)),
}


def number(text):
    top, _, bottom = text.replace("−", "-").replace(",", "").replace("∞", "inf").partition("/")
    return float(top.rstrip("%")) / float(bottom or 1)


def near(text, value, rel=6e-3):
    """Whether a printed number is this value, to the three digits that are usual."""
    return number(text) == pytest.approx(value, rel=rel, abs=2e-6)


class Truth:
    def __init__(self, settings):
        self.settings, data, chosen = settings, settings.data, settings.model
        points = compute.points(data)
        self.raw, self.y, self.names = points.values, points.signs, points.class_names
        self.n = len(self.y)
        basis = self.raw if data.is_drawn else compute.points(data.unedited).values
        self.mean, self.spread = (
            (basis.mean(axis=0), basis.std(axis=0)) if data.standardise else (0, 1)
        )
        self.spread = np.where(self.spread == 0, 1, self.spread)
        self.X = self.fitted(self.raw)
        self.kernel_text = chosen.kernel if chosen.use_kernel else "linear"
        self.kernel, lengths = KERNELS[self.kernel_text]
        self.length = lengths and lengths[self.X.shape[1] - 1]
        self.K = self.kernel(self.X, self.X)
        self.lam, self.has_offset = 0 if chosen.hard else chosen.lam, not chosen.through_origin
        share = np.where(self.y > 0, np.mean(self.y > 0), np.mean(self.y < 0))
        self.s = 0.5 / share if chosen.balanced else np.where(self.y > 0, chosen.ratio, 1.0)
        self.scale = self.lam if settings.view.multipliers == "a" and self.lam else 1
        self.model = compute.scene(settings).model
        if self.model:
            self._solve(self.model.alpha, self.model.theta_0)

    def fitted(self, raw):
        return (np.atleast_2d(raw) - self.mean) / self.spread

    def f_at(self, raw):
        return self.kernel(self.fitted(raw), self.X) @ (self.alpha * self.y) + self.offset

    def _solve(self, alpha, offset):
        self.alpha, self.offset, beta = alpha, offset, alpha * self.y
        squared = float(beta @ self.K @ beta)
        self.squared_norm = squared if squared > 1e-9 else 0.0
        self.width = 2 / np.sqrt(self.squared_norm) if self.squared_norm else np.inf
        self.f = self.f_at(self.raw)
        self.margins = self.y * self.f
        self.slack = np.maximum(0, 1 - self.margins)
        self.caps = self.s / self.lam if self.lam else np.full(self.n, np.inf)
        self.dual = alpha.sum() - squared / 2
        self.primal = squared / 2 + (self.caps @ self.slack if self.lam else 0)
        assert self.primal == pytest.approx(self.dual, rel=1e-4)
        assert ((alpha >= 0) & (alpha <= self.caps * (1 + 1e-9))).all()
        assert abs(beta.sum()) <= 1e-7 * alpha.sum() if self.has_offset else offset == 0
        self.support = int(np.sum(alpha > 0))
        self.bound = int(np.sum(alpha >= self.caps * (1 - 1e-9)))
        self.free = self.support - self.bound

    def is_wrong(self, count):
        """A point on the boundary may be counted either way, as rounding has it."""
        return np.sum(self.margins < -1e-7) <= count <= np.sum(self.margins < 1e-7)

    def violate(self, count):
        return np.sum(self.margins < 1 - 1e-5) <= count <= np.sum(self.margins < 1 + 1e-5)

    @property
    def offset_range(self):
        """The least and the greatest θ₀ at which the cost is least."""
        if not self.has_offset or self.free:
            return self.offset, self.offset
        asked, is_floor = self.y - (self.f - self.offset), (self.alpha == 0) == (self.y > 0)
        return asked[is_floor].max(), asked[~is_floor].min()

    @property
    def others_matter(self):
        """Whether moving, adding or deleting a point with α = 0 can change the fit."""
        data, (low, high) = self.settings.data, self.offset_range
        is_weighed = self.settings.model.balanced and self.lam
        return bool((data.is_drawn and data.standardise) or is_weighed or high - low > 1e-7)
