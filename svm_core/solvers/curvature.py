"""The matrix P of a quadratic programme, in forms that make (P + diagonal)⁻¹ cheap."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.linalg import blas, lapack

from svm_core.arrays import Floats
from svm_core.gram import Gram

Solver = Callable[[Floats], Floats]


@dataclass(frozen=True, eq=False)
class Dense:
    """P in full. A factorisation costs n³/3."""

    matrix: Floats

    def times(self, x: Floats) -> Floats:
        return self.matrix @ x

    def inverse_with(self, diagonal: Floats) -> Solver:
        shifted = self.matrix.copy()
        shifted.flat[:: len(shifted) + 1] += diagonal
        return _cholesky_solver(shifted.T)


@dataclass(frozen=True, eq=False)
class LowRank:
    """P = VVᵀ with r columns in V. A factorisation costs nr²."""

    factor: Floats

    def times(self, x: Floats) -> Floats:
        return self.factor @ (x @ self.factor)

    def inverse_with(self, diagonal: Floats) -> Solver:
        """Woodbury: with U = D^-½ V, (D + VVᵀ)⁻¹ = D^-½ (I − U (I + UᵀU)⁻¹ Uᵀ) D^-½."""
        root = 1 / np.sqrt(diagonal)
        U = self.factor * root[:, None]
        core = U.T @ U
        core.flat[:: len(core) + 1] += 1
        solve_core = _cholesky_solver(core.T)

        def solve(b: Floats) -> Floats:
            scaled = root * b
            return root * (scaled - U @ solve_core(scaled @ U))

        return solve


Curvature = Dense | LowRank


def pivoted_cholesky(gram: Gram, tolerance: float, max_rank: int) -> Floats | None:
    """V with no entry of K − VVᵀ above `tolerance`, or None if that takes too many columns."""
    unexplained = gram.lengths**2
    rows = np.zeros((max_rank, len(gram)))
    for rank in range(max_rank):
        pivot = int(unexplained.argmax())
        if unexplained[pivot] <= tolerance:
            return rows[: max(rank, 1)].T
        column = gram.block(slice(pivot, pivot + 1), slice(None))[0]
        rows[rank] = (column - rows[:rank, pivot] @ rows[:rank]) / np.sqrt(unexplained[pivot])
        unexplained -= rows[rank] ** 2
    return None


def _cholesky_solver(matrix: Floats) -> Solver:
    factor, failed = lapack.dpotrf(matrix, lower=True, overwrite_a=True, clean=False)
    if failed:
        raise ArithmeticError("not positive definite")  # cvxopt then returns its last iterate

    def solve(b: Floats) -> Floats:
        x: Floats = blas.dtrsv(factor, blas.dtrsv(factor, b, lower=1), lower=1, trans=1)
        return x

    return solve
