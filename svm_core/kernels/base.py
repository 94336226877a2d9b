"""What every kernel can do."""

from abc import abstractmethod
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from svm_core.arrays import Floats
from svm_core.errors import DataError, KernelError
from svm_core.kernels.coordinates import Coordinate
from svm_core.kernels.formula import Printable


class Kernel(Printable):
    """K(x, z) = φ(x)·φ(z). Kernels are immutable, and `str(kernel)` is their text form."""

    def __call__(self, A: ArrayLike, B: ArrayLike) -> Floats:
        """The matrix of K(a, b) over the rows a of A and b of B."""
        left, right = _as_rows(A), _as_rows(B)
        if left.shape[1] != right.shape[1]:
            raise DataError(
                f"Points with {left.shape[1]} and {right.shape[1]} features cannot be compared. "
                "Give both the same features."
            )
        return self._finite(lambda: self._matrix(left, right))

    def diagonal(self, A: ArrayLike) -> Floats:
        """K(a, a) for each row a of A."""
        return self._finite(lambda: self._diagonal(_as_rows(A)))

    def features(self, X: ArrayLike) -> Floats:
        """φ of each row of X, where `dimension` is finite."""
        return self._finite(lambda: self._features(_as_rows(X)))

    def dimension(self, n_features: int) -> int | None:
        """The number of coordinates of φ, or None for infinitely many."""
        return None

    def coordinates(self, n_features: int) -> list[Coordinate]:
        """φ in symbols, in the order of `features`."""
        raise self._no_explicit_map()

    @property
    def parts(self) -> tuple["Kernel", ...]:
        """The kernels that this one is built from."""
        return ()

    @property
    def is_stationary(self) -> bool:
        """Whether K depends on x − z alone."""
        return False

    @property
    def allows_centring(self) -> bool:
        """Whether the fitted f is the same wherever the origin is."""
        return self.is_stationary

    @abstractmethod
    def _matrix(self, A: Floats, B: Floats) -> Floats: ...

    @abstractmethod
    def _diagonal(self, A: Floats) -> Floats: ...

    def _features(self, X: Floats) -> Floats:
        raise self._no_explicit_map()

    def _no_explicit_map(self) -> KernelError:
        return KernelError(f"{self} has infinitely many coordinates. Use its values instead.")

    def _finite(self, evaluate: Callable[[], Floats]) -> Floats:
        with np.errstate(all="ignore"):
            values = evaluate()
        if not np.isfinite(values).all():
            raise KernelError(
                f"The kernel {self} overflows on these points. "
                "Standardise the features, or lower gamma or the degree."
            )
        return values


def _as_rows(points: ArrayLike) -> Floats:
    rows = np.atleast_2d(np.asarray(points))
    return rows if rows.dtype == np.longdouble else rows.astype(np.float64, copy=False)
