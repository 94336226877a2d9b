"""A seeded stream of our own, so that a link draws the same points under any NumPy."""

import numpy as np
from numpy.typing import NDArray

from svm_core.arrays import Floats, Indices

_GOLDEN_GAMMA = np.uint64(0x9E3779B97F4A7C15)


class Stream:
    """Draws random numbers by SplitMix64 (Steele, Lea and Flood, 2014).

    Each draw continues where the last one ended.
    """

    def __init__(self, seed: int) -> None:
        self._seed = np.uint64(int(seed) % 2**64)
        self._drawn = 0

    def bits(self, count: int) -> NDArray[np.uint64]:
        """Returns the next `count` 64-bit words."""
        steps = np.arange(self._drawn + 1, self._drawn + count + 1, dtype=np.uint64)
        self._drawn += count
        words: NDArray[np.uint64] = self._seed + steps * _GOLDEN_GAMMA
        words = (words ^ (words >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
        words = (words ^ (words >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
        words ^= words >> np.uint64(31)
        return words

    def uniform(self, count: int) -> Floats:
        """Returns random numbers spread evenly over [0, 1)."""
        return (self.bits(count) >> np.uint64(11)).astype(np.float64) / 2.0**53

    def normal(self, count: int) -> Floats:
        """Returns standard normal numbers, by the Box-Muller transform."""
        length, turn = self.uniform(2 * count).reshape(count, 2).T
        values: Floats = np.sqrt(-2 * np.log1p(-length)) * np.cos(2 * np.pi * turn)
        return values

    def permutation(self, count: int) -> Indices:
        """Returns the numbers below `count` in a random order."""
        return np.argsort(self.bits(count), kind="stable")
