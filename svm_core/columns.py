"""Two ways to pay less for columns of a kernel matrix: keep them, or skip their far ends."""

import numpy as np

from svm_core.arrays import Floats, Indices, Mask

CACHED_ENTRIES = 5 * 10**7  # 400 MB of float64
TILE = 200  # points


class ColumnCache:
    """As many columns as fit. Those that are not wanted now give way to those that are."""

    def __init__(self, n: int, dtype: np.dtype[np.floating]) -> None:
        capacity = min(n, CACHED_ENTRIES * 8 // dtype.itemsize // n)
        self._store = np.empty((capacity, n), dtype=dtype)  # takes memory only as it is written
        self._slots = np.full(n, -1)
        self._owners = np.full(capacity, -1)

    def claim(self, wanted: Indices) -> Indices:
        """Give slots to the wanted columns that lack one. The caller must `fill` these."""
        deserving = wanted[self._slots[wanted] < 0]
        if not len(deserving):
            return deserving
        is_spare = np.ones(len(self._owners), dtype=bool)
        is_spare[self._slots[wanted][self._slots[wanted] >= 0]] = False
        spare = np.flatnonzero(is_spare)
        slots = spare[np.argsort(self._owners[spare] >= 0, kind="stable")][: len(deserving)]
        evicted, deserving = self._owners[slots], deserving[: len(slots)]
        self._slots[evicted[evicted >= 0]] = -1
        self._slots[deserving], self._owners[slots] = slots, deserving
        return deserving

    def fill(self, columns: Indices, values: Floats) -> None:
        self._store[self._slots[columns]] = values

    def holds(self, columns: Indices) -> Mask:
        return self._slots[columns] >= 0

    def combine(self, columns: Indices, coefficients: Floats) -> Floats:
        """Σ coefficient × column, without copying the columns."""
        from scipy.sparse import csr_array

        shape = (1, len(self._store))
        picker = csr_array((coefficients, self._slots[columns], [0, len(columns)]), shape=shape)
        combined: Floats = (picker @ self._store)[0]
        return combined


class Tiles:
    """The points in compact groups, each with the points that lie within `radius` of its box."""

    def __init__(self, points: Floats, radius: float) -> None:
        self.groups = _halved(points, np.arange(len(points)))
        self.is_near = np.empty((len(self.groups), len(points)), dtype=bool)
        for is_near, rows in zip(self.is_near, self.groups, strict=True):
            outside = points - np.clip(points, points[rows].min(axis=0), points[rows].max(axis=0))
            is_near[:] = np.einsum("ij,ij->i", outside, outside) <= radius**2


def _halved(points: Floats, rows: Indices) -> list[Indices]:
    if len(rows) <= TILE:
        return [rows]
    widest = np.ptp(points[rows], axis=0).argmax()
    low, high = np.array_split(rows[np.argsort(points[rows, widest])], 2)
    return _halved(points, low) + _halved(points, high)
