"""The named kernels."""

from dataclasses import dataclass
from typing import ClassVar, Literal

import numpy as np

from svm_core.arrays import Floats
from svm_core.kernels import rules
from svm_core.kernels.coordinates import Coordinate, input_coordinates, power_coordinates
from svm_core.kernels.formula import ATOM, POWER
from svm_core.kernels.monomials import count_monomials, power_features, raised
from svm_core.kernels.named import Named, Parameter, parameter
from svm_core.kernels.parameters import (
    not_negative,
    number_latex,
    positive,
    whole_power,
)
from svm_core.numerics.distances import distances

GAMMA = Parameter(
    "γ",
    positive,
    (1e-3, 1e3, 0.02),
    is_log=True,
    ends=("smooth", "wiggly"),
    tried=(0.001, 0.01, 0.1, 0.3, 1, 3, 10, 100),
)
DEGREE = Parameter(
    "Degree d",
    whole_power,
    (1, 10, 1),
    is_whole=True,
    ends=("straight", "many bends"),
    tried=(1, 2, 3, 4, 5),
)
CONSTANT = Parameter("Constant c", not_negative, (0, 10, 0.1))


@dataclass(frozen=True)
class Linear(Named):
    """Represents the kernel K(x, z) = x·z."""

    name = "linear"
    rule = rules.LINEAR

    def _matrix(self, A: Floats, B: Floats) -> Floats:
        return A @ B.T

    def _diagonal(self, A: Floats) -> Floats:
        return _squared_norms(A)

    def _features(self, X: Floats) -> Floats:
        return X

    def dimension(self, n_features: int) -> int:
        return n_features

    def coordinates(self, n_features: int) -> list[Coordinate]:
        return input_coordinates(n_features)

    @property
    def is_stationary(self) -> bool:
        return False

    @property
    def allows_centring(self) -> bool:
        return True  # Σαy = 0 cancels a shift, and θ₀ absorbs the rest

    def latex(self) -> str:
        return r"x\cdot z"

    def latex_at(self, binding: int) -> str:
        return f"({self.latex()})" if binding >= POWER else self.latex()


@dataclass(frozen=True)
class Polynomial(Named):
    """Represents the kernel K(x, z) = (gamma x·z + coef0)^degree."""

    degree: int = parameter(2, DEGREE)
    gamma: float = parameter(1.0, GAMMA)
    coef0: float = parameter(0.0, CONSTANT)
    name = "poly"
    rule = rules.POLYNOMIAL

    @property
    def total_degree(self) -> int:
        return self.degree

    def _matrix(self, A: Floats, B: Floats) -> Floats:
        return raised(self.gamma * (A @ B.T) + self.coef0, self.degree)

    def _diagonal(self, A: Floats) -> Floats:
        return raised(self.gamma * _squared_norms(A) + self.coef0, self.degree)

    def _features(self, X: Floats) -> Floats:
        root_gamma, root_coef0 = np.sqrt(np.array([self.gamma, self.coef0], dtype=X.dtype))
        base = root_gamma * X
        if self.coef0:
            base = np.column_stack([base, np.full(len(X), root_coef0)])
        return power_features(base, self.degree)

    def dimension(self, n_features: int) -> int:
        return count_monomials(n_features + (self.coef0 > 0), self.degree)

    def coordinates(self, n_features: int) -> list[Coordinate]:
        offset = [Coordinate(self.coef0)] if self.coef0 else []
        return power_coordinates(input_coordinates(n_features, self.gamma) + offset, self.degree)

    @property
    def is_stationary(self) -> bool:
        return False

    @property
    def allows_centring(self) -> bool:
        return self.degree == 1

    def latex(self) -> str:
        offset = f" + {number_latex(self.coef0)}" if self.coef0 else ""
        return rf"({_factor(self.gamma)}x\cdot z{offset})^{{{self.degree}}}"

    def latex_at(self, binding: int) -> str:
        return rf"\left({self.latex()}\right)" if binding == ATOM else self.latex()


@dataclass(frozen=True)
class _Decaying(Named):
    """Represents the kernel K(x, z) = exp(−gamma Σ|xᵢ − zᵢ|^power)."""

    gamma: float
    _power: ClassVar[Literal[1, 2]]

    def _matrix(self, A: Floats, B: Floats) -> Floats:
        exponents = distances(A, B, self._power)
        exponents *= -self.gamma
        # exp is several times slower on its way to underflow, and e⁻⁵⁰⁰ is as good as zero.
        return np.exp(np.maximum(exponents, -500, out=exponents), out=exponents)

    def _diagonal(self, A: Floats) -> Floats:
        return np.ones(len(A), dtype=A.dtype)

    def dimension(self, n_features: int) -> None:
        return None

    @property
    def is_stationary(self) -> bool:
        return True


@dataclass(frozen=True)
class RBF(_Decaying):
    """Represents the kernel K(x, z) = exp(−gamma ‖x − z‖²)."""

    gamma: float = parameter(0.5, GAMMA)
    name = "rbf"
    rule = rules.GAUSSIAN
    _power = 2

    def latex(self) -> str:
        return rf"\exp(-{_factor(self.gamma)}\lVert{{x-z}}\rVert^2)"


@dataclass(frozen=True)
class Laplacian(_Decaying):
    """Represents the kernel K(x, z) = exp(−gamma ‖x − z‖₁), with the 1-norm, as in scikit-learn."""

    gamma: float = parameter(1.0, GAMMA)
    name = "laplacian"
    rule = rules.LAPLACIAN
    _power = 1

    def latex(self) -> str:
        return rf"\exp(-{_factor(self.gamma)}\lVert{{x-z}}\rVert_1)"


def _squared_norms(A: Floats) -> Floats:
    norms: Floats = np.einsum("ij,ij->i", A, A)
    return norms


def _factor(value: float) -> str:
    return "" if value == 1 else rf"{number_latex(value)}\,"


def sigma_of(gamma: float) -> float:
    """Returns RBF's width as a Gaussian's standard deviation: γ = 1/(2σ²)."""
    return float((2 * gamma) ** -0.5)
