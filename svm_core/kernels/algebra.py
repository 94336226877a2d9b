"""The rules that build kernels from kernels. Each keeps every Gram matrix semidefinite."""

import math
from dataclasses import dataclass
from functools import reduce
from itertools import product

import numpy as np

from svm_core.arrays import Floats
from svm_core.kernels import rules
from svm_core.kernels.base import Kernel
from svm_core.kernels.coordinates import Coordinate
from svm_core.kernels.formula import ATOM, POWER, PRODUCT, SUM, Formula
from svm_core.kernels.parameters import check_degree, not_negative, number_latex, number_text


@dataclass(frozen=True)
class Constant(Kernel):
    """Represents the kernel K(x, z) = c, with φ = √c."""

    value: float
    rule = rules.CONSTANT

    def __post_init__(self) -> None:
        object.__setattr__(self, "value", not_negative("A weight or constant", self.value))

    def _matrix(self, A: Floats, B: Floats) -> Floats:
        return np.full((len(A), len(B)), self.value, dtype=A.dtype)

    def _diagonal(self, A: Floats) -> Floats:
        return np.full(len(A), self.value, dtype=A.dtype)

    def _features(self, X: Floats) -> Floats:
        return np.sqrt(self._diagonal(X))[:, None]

    def dimension(self, n_features: int) -> int:
        return 1

    def coordinates(self, n_features: int) -> list[Coordinate]:
        return [Coordinate(self.value)]

    @property
    def is_stationary(self) -> bool:
        return True

    def latex(self) -> str:
        return f"{{{number_latex(self.value)}}}"

    def latex_at(self, binding: int) -> str:
        shown = self.latex()
        return f"({shown})" if binding == ATOM and "^" in shown else shown

    def __str__(self) -> str:
        return number_text(self.value)


@dataclass(frozen=True)
class Sum(Kernel):
    """Represents the kernel K = K₁ + K₂, with φ₁ stacked on φ₂."""

    terms: tuple[Kernel, ...]
    binding = SUM
    rule = rules.SUM

    def __post_init__(self) -> None:
        object.__setattr__(self, "terms", _flattened(self))

    @property
    def parts(self) -> tuple[Kernel, ...]:
        return self.terms

    def _matrix(self, A: Floats, B: Floats) -> Floats:
        return reduce(np.add, (term._matrix(A, B) for term in self.terms))

    def _diagonal(self, A: Floats) -> Floats:
        return reduce(np.add, (term._diagonal(A) for term in self.terms))

    def _features(self, X: Floats) -> Floats:
        return np.hstack([term._features(X) for term in self.terms])

    def dimension(self, n_features: int) -> int | None:
        sizes = _dimensions(self, n_features)
        return sum(sizes) if sizes else None

    def coordinates(self, n_features: int) -> list[Coordinate]:
        return [each for term in self.terms for each in term.coordinates(n_features)]

    @property
    def is_stationary(self) -> bool:
        return all(term.is_stationary for term in self.terms)

    @property
    def allows_centring(self) -> bool:
        return all(term.allows_centring for term in self.terms)

    def latex(self) -> str:
        return " + ".join(term.latex() for term in self.terms)

    def __str__(self) -> str:
        return " + ".join(map(str, self.terms))


@dataclass(frozen=True)
class Product(Kernel):
    """Represents the kernel K = K₁K₂, with the tensor product φ₁⊗φ₂."""

    factors: tuple[Kernel, ...]
    binding = PRODUCT
    rule = rules.PRODUCT

    def __post_init__(self) -> None:
        object.__setattr__(self, "factors", _flattened(self))
        check_degree(self.total_degree)

    @property
    def total_degree(self) -> int:
        return sum(factor.total_degree for factor in self._varying) or 1

    @property
    def _varying(self) -> list[Kernel]:
        return [factor for factor in self.factors if not isinstance(factor, Constant)]

    @property
    def parts(self) -> tuple[Kernel, ...]:
        return self.factors

    def _matrix(self, A: Floats, B: Floats) -> Floats:
        return reduce(np.multiply, (factor._matrix(A, B) for factor in self.factors))

    def _diagonal(self, A: Floats) -> Floats:
        return reduce(np.multiply, (factor._diagonal(A) for factor in self.factors))

    def _features(self, X: Floats) -> Floats:
        return reduce(_tensor_product, (factor._features(X) for factor in self.factors))

    def dimension(self, n_features: int) -> int | None:
        sizes = _dimensions(self, n_features)
        return math.prod(sizes) if sizes else None

    def coordinates(self, n_features: int) -> list[Coordinate]:
        choices = product(*(factor.coordinates(n_features) for factor in self.factors))
        return [math.prod(choice, start=Coordinate()) for choice in choices]

    @property
    def is_stationary(self) -> bool:
        return all(factor.is_stationary for factor in self.factors)

    @property
    def allows_centring(self) -> bool:
        varying = self._varying
        return self.is_stationary or (len(varying) == 1 and varying[0].allows_centring)

    def latex(self) -> str:
        return r"\cdot ".join(factor.latex_at(POWER) for factor in self.factors)

    def __str__(self) -> str:
        return " * ".join(factor.text_at(PRODUCT) for factor in self.factors)


@dataclass(frozen=True)
class Warp(Kernel):
    """Represents the kernel K(x, z) = f(x) K₁(x, z) f(z), with φ = f φ₁."""

    f: Formula
    inner: Kernel
    rule = rules.WARP

    @property
    def parts(self) -> tuple[Kernel, ...]:
        return (self.inner,)

    def _matrix(self, A: Floats, B: Floats) -> Floats:
        return np.outer(self._weights(A), self._weights(B)) * self.inner._matrix(A, B)

    def _diagonal(self, A: Floats) -> Floats:
        return self._weights(A) ** 2 * self.inner._diagonal(A)

    def _features(self, X: Floats) -> Floats:
        return self._weights(X)[:, None] * self.inner._features(X)

    @property
    def is_stationary(self) -> bool:
        return False

    def dimension(self, n_features: int) -> int | None:
        return self.inner.dimension(n_features)

    def coordinates(self, n_features: int) -> list[Coordinate]:
        return [Coordinate(1, (self.f,)) * each for each in self.inner.coordinates(n_features)]

    def latex(self) -> str:
        at_x, at_z = (self.f.latex_of(point, POWER) for point in "xz")
        inner = "" if self.inner == Constant(1) else self.inner.latex_at(POWER)
        return rf"{at_x}\,{inner}\,{at_z}"

    def latex_at(self, binding: int) -> str:
        return rf"\left({self.latex()}\right)" if binding == ATOM else self.latex()

    def __str__(self) -> str:
        return f"warp({self.f}, {self.inner})"

    def _weights(self, X: Floats) -> Floats:
        return self.f.at_points(X, "f =")


def _flattened(kernel: Kernel) -> tuple[Kernel, ...]:
    """Returns the parts, with sums of sums and products of products merged, so that text needs no
    brackets.
    """
    return tuple(
        each
        for part in kernel.parts
        for each in (part.parts if type(part) is type(kernel) else (part,))
    )


def _dimensions(kernel: Kernel, n_features: int) -> list[int] | None:
    sizes = [part.dimension(n_features) for part in kernel.parts]
    return None if None in sizes else [size for size in sizes if size]


def _tensor_product(U: Floats, V: Floats) -> Floats:
    return (U[:, :, None] * V[:, None, :]).reshape(len(U), U.shape[1] * V.shape[1])
