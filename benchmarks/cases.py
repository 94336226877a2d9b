"""The problems that the solvers are timed on."""

from dataclasses import dataclass

import numpy as np
from sklearn.datasets import make_moons

from svm_core.arrays import Floats
from svm_core.datasets.generators import generate

LAMBDAS = (1.0, 0.01)


@dataclass(frozen=True)
class Case:
    shape: str  # "moons", "spirals", "skewed" or "apart"
    n_points: int
    n_features: int
    family: str  # in scikit-learn's names; "poly" is cubic, with coef0 = 1
    gamma: float
    lam: float

    @property
    def kernel(self) -> str:
        return {
            "linear": "linear",
            "poly": f"poly(degree=3, gamma={self.gamma!r}, coef0=1)",
            "rbf": f"rbf(gamma={self.gamma!r})",
        }[self.family]

    @property
    def kernel_title(self) -> str:
        name = {"linear": "linear", "poly": "cubic", "rbf": "RBF"}[self.family]
        return name if self.family == "linear" else f"{name}, γ = {self.gamma:.3g}"

    def data(self) -> tuple[Floats, Floats]:
        """Returns standardised points, and labels of ±1."""
        if self.shape in {"skewed", "apart"}:
            X, signs = _real_looking(self.n_points, self.n_features, self.shape == "apart")
            return (X - X.mean(axis=0)) / X.std(axis=0), signs
        if self.shape == "spirals":
            cloud = generate("spirals", self.n_points, noise=0.3, seed=0)
            X, y = cloud.X, cloud.y
        else:
            X, y = make_moons(self.n_points, noise=0.3, random_state=0)
        signs = np.where(y > 0, 1.0, -1.0)
        # Features past the second are noise with a weak signal, so that the classes still overlap.
        extra = self.n_features - 2
        noise = np.random.default_rng(0).standard_normal((self.n_points, extra))
        X = np.hstack([X, noise + 0.5 * signs[:, None] / np.sqrt(extra or 1)])
        return (X - X.mean(axis=0)) / X.std(axis=0), signs


def _real_looking(n_points: int, n_features: int, is_apart: bool) -> tuple[Floats, Floats]:
    """Returns correlated features, half of them with a long tail, and labels with one in five
    positive.
    """
    random = np.random.default_rng(0)
    signs = np.where(random.random(n_points) < 0.2, 1.0, -1.0)
    mixing = np.eye(n_features) + 0.3 * random.standard_normal((n_features, n_features))
    shift = (3.5 if is_apart else 1.0) * signs[:, None] / np.sqrt(n_features)
    X = (random.standard_normal((n_points, n_features)) + shift) @ mixing
    X[:, ::2] = np.exp(0.6 * X[:, ::2] / X[:, ::2].std(axis=0))
    return X, signs


def grid(n_points: int, n_features: int = 2, shape: str = "moons", gamma: float = 1) -> list[Case]:
    return [
        Case(shape, n_points, n_features, family, gamma, lam)
        for family in ("linear", "poly", "rbf")
        for lam in LAMBDAS
    ]


def narrow(n_points: int) -> list[Case]:
    return [Case("moons", n_points, 2, "rbf", gamma, lam) for gamma in (10, 100) for lam in LAMBDAS]


def other_shapes(n_points: int) -> list[Case]:
    # With γ = 1 on 30 features, the RBF matrix would be the identity.
    return grid(n_points, shape="spirals") + grid(n_points, n_features=30, gamma=1 / 30)


def extras(n_points: int) -> list[Case]:
    return narrow(n_points) + other_shapes(n_points)


def many_features(n_points: int) -> list[Case]:
    """Returns RBF cases at the usual γ of 1 over the number of features, and at the app's default
    of ½.
    """
    return [
        Case("moons", n_points, n_features, "rbf", gamma, lam)
        for n_features in (6, 15, 30)
        for gamma in (1 / n_features, 0.5)
        for lam in LAMBDAS
    ]


def explicit(n_points: int) -> list[Case]:
    return [case for case in grid(n_points) if case.family != "rbf"]


SECTIONS = {
    "200": grid(200) + extras(200),
    "1000": grid(1000) + extras(1000),
    "middle": grid(3000, 2) + grid(5000, 3) + grid(7000, 4),
    "10000": grid(10_000),
    "narrow": narrow(10_000),
    "shapes": other_shapes(5000),
    "features": many_features(5000),
    "real": grid(5000, 10, "skewed", 0.1) + grid(5000, 10, "apart", 0.1),
    "scaling": explicit(10_000) + explicit(100_000),
}
