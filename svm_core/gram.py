"""The kernel matrix of a set of points, computed piece by piece as it is needed."""

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.checkpoints import checkpoint
from svm_core.columns import ColumnCache, Tiles
from svm_core.effort import Effort
from svm_core.kernels import RBF, Kernel
from svm_core.lazy import cached_property

MAX_EXPLICIT_DIMENSION = 256
DETOUR = 3  # how much larger than the answer the terms of an updated product may have been
BLOCK_ENTRIES = 2**16  # a block of this size stays in the processor's cache
KEPT_UP_TO = 1500  # points
TILED_FROM, TILED_FEATURES = 2000, 4  # with fewer points or more features, tiles save nothing
TILED_SHARE = 0.35  # of K; computing more than this each time is slower than keeping columns
UNSEEN = 1e-3  # in rounding errors; 20,000 such entries of K sum to less than a product's rounding


def row_blocks(n_rows: int, n_columns: int) -> list[slice]:
    height = max(4, BLOCK_ENTRIES // max(n_columns, 1))
    return [slice(start, start + height) for start in range(0, n_rows, height)]


def kernel_sum(kernel: Kernel, Z: Floats, points: Floats, coefficients: Floats) -> Floats:
    """Σⱼ coefficientⱼ K(z, pointⱼ) for each row z of Z."""
    sums = np.zeros(len(Z), dtype=Z.dtype)
    if len(points):
        for rows in row_blocks(len(Z), len(points)):
            checkpoint()
            sums[rows] = kernel(Z[rows], points) @ coefficients
    return sums


class Gram:
    """Kᵢⱼ = K(xᵢ, xⱼ), in the precision of `points`."""

    def __init__(self, kernel: Kernel, points: Floats, effort: Effort | None = None) -> None:
        self.kernel, self.points, self.effort = kernel, points, effort or Effort()
        self._last: Floats = np.zeros(len(points), dtype=points.dtype)
        self._product = self._last
        self._travelled = 0.0
        self._whole: Floats | None = None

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
        return Gram(self.kernel, self.points.astype(np.longdouble), self.effort)

    def keep_if_small(self) -> None:
        """Compute K once and for all, for a caller that will ask for most of it many times."""
        if self._whole is None and len(self) <= KEPT_UP_TO:
            whole = self.square(np.arange(len(self)))
            for part in row_blocks(len(self), len(self)):
                whole[part.stop :, part] = whole[part, part.stop :].T
            self._whole = whole

    def block(self, rows: Indices | slice, columns: Indices | slice) -> Floats:
        if self._whole is not None:
            return self._whole[rows].take(np.arange(len(self))[columns], axis=1)
        return self.kernel(self.points[rows], self.points[columns])

    def square(self, rows: Indices) -> Floats:
        """K among `rows`, with no temporary of its size. Only the upper triangle is sure."""
        matrix = np.zeros((len(rows), len(rows)), dtype=self.points.dtype)
        for part in row_blocks(len(rows), len(rows)):
            self.effort.check()
            matrix[part, part.start :] = self.block(rows[part], rows[part.start :])
        return matrix

    def times(self, coefficients: Floats) -> Floats:
        """K @ coefficients, paying only for those that differ from the last call's."""
        change: Floats = coefficients - self._last
        if np.count_nonzero(change) >= np.count_nonzero(coefficients):
            change, self._product, self._travelled = coefficients, 0 * self._last, 0
        self._product = self._product + self._columns_times(change, bool(self._last.any()))
        self._travelled += float(np.linalg.norm(change * self.lengths)) ** 2
        self._last = coefficients.copy()
        return self._product

    def cleanly_times(self, coefficients: Floats) -> Floats:
        """`times`, summed afresh if earlier steps may have left more rounding than a new sum."""
        if self._travelled > (DETOUR * np.linalg.norm(coefficients * self.lengths)) ** 2:
            self.times(np.zeros_like(coefficients))
        return self.times(coefficients)

    @cached_property
    def _cache(self) -> ColumnCache:
        return ColumnCache(len(self), self.points.dtype)

    @cached_property
    def _tiles(self) -> Tiles | None:
        """None unless the kernel is so narrow that most of K is lost in rounding."""
        n, n_features = self.points.shape
        if not isinstance(self.kernel, RBF) or n < TILED_FROM or n_features > TILED_FEATURES:
            return None
        tiles = Tiles(self.points, np.sqrt(-np.log(UNSEEN * self.epsilon) / self.kernel.gamma))
        return tiles if tiles.is_near.mean() <= TILED_SHARE else None

    def _columns_times(self, coefficients: Floats, is_update: bool) -> Floats:
        """A first product may well be the only one, so only updates keep their columns."""
        if self._whole is not None:
            return self._whole @ coefficients
        used = np.flatnonzero(coefficients)
        total = np.zeros_like(self._product)
        if tiles := self._tiles:
            for rows, is_near in zip(tiles.groups, tiles.is_near, strict=True):
                self.effort.check()
                near = used[is_near[used]]
                total[rows] = kernel_sum(
                    self.kernel, self.points[rows], self.points[near], coefficients[near]
                )
            return total
        new = self._cache.claim(used if is_update else used[:0])
        for part in row_blocks(len(new), len(self)):
            self.effort.check()
            self._cache.fill(new[part], self.block(new[part], slice(None)))
        is_held = self._cache.holds(used)
        held, others = used[is_held], used[~is_held]
        for part in row_blocks(len(others), len(self)):
            self.effort.check()
            total += coefficients[others[part]] @ self.block(others[part], slice(None))
        return total + self._cache.combine(held, coefficients[held]) if len(held) else total
