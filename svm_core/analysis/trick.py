"""The kernel trick: the same number by way of φ and by way of K, and what each way costs."""

from dataclasses import dataclass

import numpy as np

from svm_core.analysis.rounding import zeroed
from svm_core.analysis.series import truncated
from svm_core.arrays import Floats
from svm_core.kernels import RBF, Kernel, Polynomial
from svm_core.kernels.algebra import Constant, Product, Sum
from svm_core.kernels.coordinates import Coordinate
from svm_core.kernels.formula import Name
from svm_core.kernels.powers import Power
from svm_core.kernels.standard import Linear

MOST_COORDINATES = 2000  # of a map that is worked out
_SERIES_TERMS = 20


@dataclass(frozen=True, eq=False)
class WorkedProduct:
    """Holds φ(x)·φ(z), one coordinate at a time."""

    coordinates: list[Coordinate]
    at_x: Floats
    at_z: Floats
    is_whole: bool  # or only the start of an infinite map

    @property
    def products(self) -> Floats:
        return self.at_x * self.at_z

    @property
    def total(self) -> float:
        return float(zeroed(self.products.sum(), 1 / (np.abs(self.products).max() or 1)))


def worked_product(kernel: Kernel, x: Floats, z: Floats) -> WorkedProduct | None:
    """Works out φ(x)·φ(z), or returns None if φ is infinite or too long.

    RBF gives the start of its series.
    """
    if isinstance(kernel, RBF):
        start = worked_product(truncated(kernel, _SERIES_TERMS), x, z)
        if start is None:
            return None
        # The first factor of every coordinate is the same warp, which reads better by its name.
        short = [Coordinate(c.weight, (Name("f"), *c.factors[1:])) for c in start.coordinates]
        return WorkedProduct(short, start.at_x, start.at_z, is_whole=False)
    size = kernel.dimension(len(x))
    if size is None or size > MOST_COORDINATES:
        return None
    at_x, at_z = kernel.features(np.array([x, z]))
    return WorkedProduct(kernel.coordinates(len(x)), at_x, at_z, is_whole=True)


def keeps_its_shape(kernel: Kernel, X: Floats) -> bool:
    """Tells whether K depends on x − z alone. A kernel can do so even if none of its parts does."""
    if kernel.is_stationary:
        return True
    moved = X + 0.37 * (X[0] - X[-1])
    here, there = kernel(X, X), kernel(moved, moved)
    return bool(np.abs(here - there).max() <= 1e-9 * np.abs(here).max())


def is_polynomial(kernel: Kernel) -> bool:
    """Tells whether K is a polynomial in x·z, of degree 2 or more."""
    leaves = (each for each in kernel.derivation() if not isinstance(each, Sum | Product | Power))
    is_of_dot = all(isinstance(each, Linear | Polynomial | Constant) for each in leaves)
    return is_of_dot and kernel.total_degree > 1


def kernel_cost(n_features: int, degree: int) -> int:
    """Returns the multiplications in (x·z)^degree. A sum of powers takes a few more."""
    return n_features + degree - 1
