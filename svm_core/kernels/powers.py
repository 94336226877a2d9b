"""Repeated products, and their limit."""

from dataclasses import dataclass

import numpy as np

from svm_core.arrays import Floats
from svm_core.kernels import rules
from svm_core.kernels.base import Kernel
from svm_core.kernels.coordinates import Coordinate, power_coordinates
from svm_core.kernels.formula import ATOM, POWER
from svm_core.kernels.monomials import count_monomials, power_features, raised
from svm_core.kernels.parameters import check_degree, whole_power


@dataclass(frozen=True)
class Power(Kernel):
    """Represents the kernel K = K₁ⁿ, with the monomials of degree n in φ₁."""

    base: Kernel
    exponent: int
    binding = POWER
    rule = rules.POWER

    def __post_init__(self) -> None:
        object.__setattr__(self, "exponent", whole_power("The power", self.exponent))
        check_degree(self.total_degree)

    @property
    def parts(self) -> tuple[Kernel, ...]:
        return (self.base,)

    @property
    def total_degree(self) -> int:
        return self.base.total_degree * self.exponent

    def _matrix(self, A: Floats, B: Floats) -> Floats:
        return raised(self.base._matrix(A, B), self.exponent)

    def _diagonal(self, A: Floats) -> Floats:
        return raised(self.base._diagonal(A), self.exponent)

    def _features(self, X: Floats) -> Floats:
        return power_features(self.base._features(X), self.exponent)

    def dimension(self, n_features: int) -> int | None:
        size = self.base.dimension(n_features)
        return None if size is None else count_monomials(size, self.exponent)

    def coordinates(self, n_features: int) -> list[Coordinate]:
        return power_coordinates(self.base.coordinates(n_features), self.exponent)

    @property
    def is_stationary(self) -> bool:
        return self.base.is_stationary

    @property
    def allows_centring(self) -> bool:
        return self.base.allows_centring if self.exponent == 1 else self.is_stationary

    def latex(self) -> str:
        return f"{self.base.latex_at(ATOM)}^{{{self.exponent}}}"

    def __str__(self) -> str:
        return f"{self.base.text_at(ATOM)}^{self.exponent}"


@dataclass(frozen=True)
class Exp(Kernel):
    """Represents the kernel K = exp(K₁) = Σ K₁ⁱ/i!."""

    inner: Kernel
    rule = rules.EXP

    @property
    def parts(self) -> tuple[Kernel, ...]:
        return (self.inner,)

    def _matrix(self, A: Floats, B: Floats) -> Floats:
        return np.exp(self.inner._matrix(A, B))

    def _diagonal(self, A: Floats) -> Floats:
        return np.exp(self.inner._diagonal(A))

    def _features(self, X: Floats) -> Floats:
        if self.dimension(X.shape[1]) is None:
            raise self._no_explicit_map()
        return np.sqrt(self._diagonal(X))[:, None]

    def dimension(self, n_features: int) -> int | None:
        # The only stationary kernels with a finite map that the rules can build are constants.
        return 1 if self.is_stationary and self.inner.dimension(n_features) else None

    def coordinates(self, n_features: int) -> list[Coordinate]:
        return [Coordinate(float(self.features(np.zeros(n_features))[0, 0]) ** 2)]

    @property
    def is_stationary(self) -> bool:
        return self.inner.is_stationary

    def latex(self) -> str:
        return rf"\exp\left({self.inner.latex()}\right)"

    def __str__(self) -> str:
        return f"exp({self.inner})"
