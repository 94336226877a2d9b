"""What every kernel can do."""

from abc import abstractmethod
from collections.abc import Callable
from typing import ClassVar, NoReturn

import numpy as np
from numpy.typing import ArrayLike

from svm_core.arrays import Floats
from svm_core.errors import DataError, KernelError
from svm_core.kernels import rules
from svm_core.kernels.coordinates import Coordinate
from svm_core.kernels.formula import Printable

# They build subclasses of Kernel, so `operators.py` fills them in.
OPERATORS: dict[str, Callable[..., "Kernel"]] = {}


class Kernel(Printable):
    """Represents a kernel K(x, z) = φ(x)·φ(z).

    Kernels are immutable, and `str(kernel)` is their text form.

    They compose with `+`, `*` and `**`, with each other and with numbers.
    """

    rule: ClassVar[rules.Rule]  # why this node is a kernel, given that its parts are
    __array_ufunc__ = None  # so that a NumPy number on the left defers to the kernel

    def __call__(self, A: ArrayLike, B: ArrayLike) -> Floats:
        """Returns the matrix of K(a, b) over the rows a of A and b of B."""
        left, right = _as_rows(A), _as_rows(B)
        if left.shape[1] != right.shape[1]:
            raise DataError(
                f"Points with {left.shape[1]} and {right.shape[1]} features cannot be compared. "
                "Give both the same features."
            )
        return self._finite(lambda: self._matrix(left, right))

    def diagonal(self, A: ArrayLike) -> Floats:
        """Returns K(a, a) for each row a of A."""
        return self._finite(lambda: self._diagonal(_as_rows(A)))

    def features(self, X: ArrayLike) -> Floats:
        """Returns φ of each row of X, where `dimension` is finite."""
        return self._finite(lambda: self._features(_as_rows(X)))

    @abstractmethod
    def dimension(self, n_features: int) -> int | None:
        """Returns the number of coordinates of φ, or None for infinitely many."""

    def coordinates(self, n_features: int) -> list[Coordinate]:
        """Returns φ in symbols, in the order of `features`."""
        raise self._no_explicit_map()

    @property
    def parts(self) -> tuple["Kernel", ...]:
        """Returns the kernels that this one is built from."""
        return ()

    def derivation(self) -> list["Kernel"]:
        """Lists each distinct kernel within this one, after those that it is built from."""
        earlier = [step for part in self.parts for step in part.derivation()]
        return [*dict.fromkeys(earlier), self]

    @property
    def total_degree(self) -> int:
        """Returns the largest number of kernels multiplied together in one term, not counting
        weights.
        """
        return max((part.total_degree for part in self.parts), default=1)

    @property
    @abstractmethod
    def is_stationary(self) -> bool:
        """Tells whether K depends on x − z alone."""

    @property
    def allows_centring(self) -> bool:
        """Tells whether the fitted f is the same wherever the origin is."""
        return self.is_stationary

    def __add__(self, other: "Kernel | float") -> "Kernel":
        return OPERATORS["add"](self, other)

    def __radd__(self, other: float) -> "Kernel":
        return OPERATORS["add"](other, self)

    def __mul__(self, other: "Kernel | float") -> "Kernel":
        return OPERATORS["multiply"](self, other)

    def __rmul__(self, other: float) -> "Kernel":
        return OPERATORS["multiply"](other, self)

    def __pow__(self, exponent: int) -> "Kernel":
        return OPERATORS["power"](self, exponent)

    def __rpow__(self, base: object) -> NoReturn:
        raise KernelError(rules.NO_KERNEL_EXPONENT)

    def __neg__(self) -> NoReturn:
        raise KernelError(rules.NO_NEGATION)

    def __sub__(self, other: object) -> NoReturn:
        raise KernelError(rules.NO_SUBTRACTION)

    def __truediv__(self, other: object) -> NoReturn:
        raise KernelError(rules.NO_DIVISION)

    __rsub__, __rtruediv__ = __sub__, __truediv__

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
                "Standardise the features, or lower gamma, the weights or the degree."
            )
        return values


def _as_rows(points: ArrayLike) -> Floats:
    rows = np.atleast_2d(np.asarray(points))
    return rows if rows.dtype == np.longdouble else rows.astype(np.float64, copy=False)
