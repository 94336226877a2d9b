"""The kernel matrix of a set of points, computed piece by piece as it is needed."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.kernels import Kernel

MAX_EXPLICIT_DIMENSION = 256
BLOCK_ENTRIES = 2**16  # a block of this size stays in the processor's cache


def row_blocks(n_rows: int, n_columns: int) -> list[slice]:
    height = max(16, BLOCK_ENTRIES // max(n_columns, 1))
    return [slice(start, start + height) for start in range(0, n_rows, height)]


def kernel_sum(kernel: Kernel, Z: Floats, points: Floats, coefficients: Floats) -> Floats:
    """Σⱼ coefficientⱼ K(z, pointⱼ) for each row z of Z."""
    sums = np.zeros(len(Z), dtype=Z.dtype)
    if len(points):
        for rows in row_blocks(len(Z), len(points)):
            sums[rows] = kernel(Z[rows], points) @ coefficients
    return sums


@dataclass(frozen=True, eq=False)
class Gram:
    """Kᵢⱼ = K(xᵢ, xⱼ), in the precision of `points`."""

    kernel: Kernel
    points: Floats

    def __len__(self) -> int:
        return len(self.points)

    @property
    def dimension(self) -> int | None:
        return self.kernel.dimension(self.points.shape[1])

    @property
    def epsilon(self) -> float:
        return float(np.finfo(self.points.dtype).eps)

    @cached_property
    def features(self) -> Floats | None:
        """Φ with K = ΦΦᵀ, when φ is short enough to write out."""
        if self.dimension is None or self.dimension > MAX_EXPLICIT_DIMENSION:
            return None
        return self.kernel.features(self.points)

    @cached_property
    def lengths(self) -> Floats:
        """‖φ(xᵢ)‖ for each point."""
        lengths: Floats = np.sqrt(self.kernel.diagonal(self.points).astype(float))
        return lengths

    @cached_property
    def extended(self) -> "Gram":
        """The same matrix in the widest floating-point type that the platform has."""
        return Gram(self.kernel, self.points.astype(np.longdouble))

    def block(self, rows: Indices | slice, columns: Indices | slice) -> Floats:
        return self.kernel(self.points[rows], self.points[columns])

    def times(self, coefficients: Floats) -> Floats:
        """K @ coefficients, reading only the columns that count."""
        used = np.flatnonzero(coefficients)
        return kernel_sum(self.kernel, self.points, self.points[used], coefficients[used])
