"""The kernel matrix of a set of points, computed piece by piece as it is needed."""

from itertools import combinations_with_replacement

import numpy as np

from svm_core import arrays
from svm_core.arrays import Floats, Indices
from svm_core.checkpoints import checkpoint
from svm_core.effort import Effort
from svm_core.kernels import RBF, Kernel
from svm_core.lazy import cached_property
from svm_core.tiles import Tiles

MAX_EXPLICIT_DIMENSION = 256
DETOUR = 3  # how much larger than the answer the terms of an updated product may have been
BLOCK_ENTRIES = 2**16  # a block of this size stays in the processor's cache
BLOCK_WIDTH = 256  # a square block has the least work to set up
TILED_FROM, TILED_FEATURES = 2000, 4  # with fewer points or more features, tiles save nothing
TILED_SHARE = 0.6  # of K; tiles that leave more than this cost more than they save
UNSEEN = 1e-3  # in rounding errors; 20,000 such entries of K sum to less than a product's rounding


def row_blocks(n_rows: int, n_columns: int) -> list[slice]:
    height = max(4, BLOCK_ENTRIES // max(n_columns, 1))
    return [slice(start, start + height) for start in range(0, n_rows, height)]


def _strips(length: int) -> list[slice]:
    return [slice(start, start + BLOCK_WIDTH) for start in range(0, length, BLOCK_WIDTH)]


def kernel_sum(kernel: Kernel, Z: Floats, points: Floats, coefficients: Floats) -> Floats:
    """Returns Σⱼ coefficientⱼ K(z, pointⱼ) for each row z of Z, and each column of coefficients."""
    sums = np.zeros((len(Z), *coefficients.shape[1:]), dtype=Z.dtype)
    for columns in _strips(len(points)):
        for rows in row_blocks(len(Z), len(points[columns])):
            checkpoint()
            sums[rows] += kernel(Z[rows], points[columns]) @ coefficients[columns]
    return sums


class Gram:
    """Represents the Gram matrix Kᵢⱼ = K(xᵢ, xⱼ), in the precision of `points`."""

    def __init__(self, kernel: Kernel, points: Floats, effort: Effort | None = None) -> None:
        self.kernel, self.points, self.effort = kernel, points, effort or Effort()
        self._last: Floats = np.zeros(len(points), dtype=points.dtype)
        self._product = self._last
        self._travelled = 0.0
        self._workspace: Floats = np.zeros(0)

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
        """Returns Φ with K = ΦΦᵀ, when φ is short enough to write out."""
        if self.dimension is None or self.dimension > MAX_EXPLICIT_DIMENSION:
            return None
        return self.kernel.features(self.points)

    @cached_property
    def lengths(self) -> Floats:
        """Returns ‖φ(xᵢ)‖ for each point."""
        lengths: Floats = np.sqrt(self.kernel.diagonal(self.points).astype(float))
        return lengths

    @cached_property
    def extended(self) -> "Gram":
        """Returns the same matrix in the widest floating-point type that the platform has."""
        return Gram(self.kernel, self.points.astype(arrays.EXTENDED), self.effort)

    def block(self, rows: Indices | slice, columns: Indices | slice) -> Floats:
        return self.kernel(self.points[rows], self.points[columns])

    def square(self, rows: Indices, *, reuse: bool = False) -> Floats:
        """Returns K among `rows`, with no temporary array of that size.

        Only the upper triangle is reliable.

        With `reuse`, it lasts only until the next such call.
        """
        size = len(rows) ** 2
        if reuse and len(self._workspace) < size:
            self._workspace = np.zeros(2 * size)  # it takes memory only as it is written
        flat = self._workspace[:size] if reuse else np.zeros(size, dtype=self.points.dtype)
        matrix = flat.reshape(len(rows), len(rows))
        for across, down in combinations_with_replacement(_strips(len(rows)), 2):
            self.effort.check()
            matrix[across, down] = self.block(rows[across], rows[down])
        return matrix

    def times(self, coefficients: Floats) -> Floats:
        """Gives K @ coefficients, and computes only with those that changed since the last call."""
        if self.features is not None:
            return self.features @ (coefficients @ self.features)
        change: Floats = coefficients - self._last
        if np.count_nonzero(change) >= np.count_nonzero(coefficients):
            change, self._product, self._travelled = coefficients, 0 * self._last, 0
        self._product = self._product + self._columns_times(change)
        self._travelled += float(np.linalg.norm(change * self.lengths)) ** 2
        self._last = coefficients.copy()
        return self._product

    def times_at(self, rows: Indices, coefficients: Floats) -> Floats:
        """Returns some rows of `times`, without updating its stored product."""
        change = coefficients - self._last
        if self._tiles or self.features is not None:
            return self.times(coefficients)[rows]
        used = np.flatnonzero(change)
        return self._product[rows] + kernel_sum(
            self.kernel, self.points[rows], self.points[used], change[used]
        )

    def cleanly_times(self, coefficients: Floats) -> Floats:
        """Returns `times`, summed again if earlier steps may have left more rounding error than a
        new sum.
        """
        if self._travelled > (DETOUR * np.linalg.norm(coefficients * self.lengths)) ** 2:
            self.times(np.zeros_like(coefficients))
        return self.times(coefficients)

    @cached_property
    def _tiles(self) -> Tiles | None:
        """Returns the tiles, or None unless the kernel is so narrow that most of K is lost in
        rounding.
        """
        n, n_features = self.points.shape
        if not isinstance(self.kernel, RBF) or n < TILED_FROM or n_features > TILED_FEATURES:
            return None
        tiles = Tiles(self.points, np.sqrt(-np.log(UNSEEN * self.epsilon) / self.kernel.gamma))
        return tiles if tiles.is_near.mean() <= TILED_SHARE else None

    def _columns_times(self, coefficients: Floats) -> Floats:
        """Returns K @ coefficients and keeps no column: new memory for one costs more than
        computing it three times.
        """
        used, total = np.flatnonzero(coefficients), np.zeros_like(self._product)
        everything = [(slice(None), np.ones(len(self), dtype=bool))]
        tiles = self._tiles
        for rows, is_near in zip(tiles.groups, tiles.is_near, strict=True) if tiles else everything:
            self.effort.check()
            near = used[is_near[used]]
            total[rows] = kernel_sum(
                self.kernel, self.points[rows], self.points[near], coefficients[near]
            )
        return total
