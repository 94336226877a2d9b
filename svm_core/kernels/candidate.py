"""A free formula of two points, which may or may not be a kernel."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from svm_core.arrays import Floats
from svm_core.errors import KernelError
from svm_core.kernels.formula import Formula, no_such_feature
from svm_core.kernels.formula_text import TWO_POINTS, FormulaReader
from svm_core.kernels.tokens import Cursor


class _Shaken(np.ndarray):
    """Every result is moved by one rounding error, up or down at random."""

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **more: Any) -> Any:
        exact = getattr(ufunc, method)(*map(np.asarray, inputs), **more)
        ways = np.random.default_rng(len(ufunc.__name__)).choice([-1, 1], np.shape(exact))
        return np.asarray(exact * (1 + ways * np.finfo(float).eps)).view(_Shaken)


@dataclass(frozen=True)
class Candidate:
    """Holds k(x, z) as arithmetic on x1, …, z1, …, dot and dist.

    It is not a `Kernel`, and cannot be fitted.
    """

    formula: Formula

    @classmethod
    def read(cls, text: str) -> "Candidate":
        cursor = Cursor(text)
        formula = FormulaReader(cursor, TWO_POINTS).read()
        cursor.expect_end()
        return cls(formula)

    def gram(self, X: Floats, *, is_shaken: bool = False) -> Floats:
        """Returns k(xᵢ, xⱼ) over the rows of X.

        With `is_shaken`, it shows how much of that is rounding error.
        """

        def lookup(name: str) -> Floats:
            if name == "dot":
                return X @ X.T
            if name == "dist":
                return np.asarray(np.sqrt(((X[:, None] - X[None]) ** 2).sum(axis=2)))
            if int(name[1:]) > X.shape[1]:
                raise no_such_feature(name, X.shape[1])
            column = X[:, int(name[1:]) - 1]
            return column[:, None] if name[0] == "x" else column[None]

        def shaken(name: str) -> Floats:
            return lookup(name).view(_Shaken)

        with np.errstate(all="ignore"):
            values = np.broadcast_to(
                self.formula.evaluate(shaken if is_shaken else lookup), (len(X), len(X))
            )
        if not np.isfinite(values).all():
            pair = X[np.argwhere(~np.isfinite(values))[0], :4]
            x, z = (", ".join(f"{float(v):.4g}" for v in point) for point in pair)
            raise KernelError(
                f"The formula overflows or is undefined at x = ({x}), z = ({z}). "
                "Use one that is finite everywhere, or standardise the features."
            )
        return values
