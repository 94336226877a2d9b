"""K in the forms that make (K + diagonal)⁻¹ cheap."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.environment import has_library
from svm_core.gram import Gram
from svm_core.kernels import RBF
from svm_core.lazy import cached_property
from svm_core.limits import check_on_margin
from svm_core.numerics import triangles

if has_library("scipy"):  # without it there is no band, and no cvxopt to ask for products
    from scipy.linalg import blas, lapack

PIVOT_BATCH = 150  # enough for BLAS to run at full speed
STIFFEST = 1e9  # of cap × K; beyond this an interior-point method loses the roles
BANDED_FROM = 600  # points; with fewer, a dense factorisation is as quick
OFF_BAND = 1e-10  # relative to the diagonal, and so below the gap that cvxopt is asked for

Solver = Callable[[Floats], Floats]


@dataclass(frozen=True, eq=False)
class Dense:
    """Holds P in full. A factorisation costs n³/3."""

    matrix: Floats

    def times(self, x: Floats) -> Floats:
        product: Floats = blas.dsymv(1.0, self.matrix.T, x, lower=1)
        return product

    def inverse_with(self, diagonal: Floats) -> Solver:
        np.copyto(self._workspace, self.matrix)
        return cholesky_solver(self._workspace, diagonal)

    @cached_property
    def _workspace(self) -> Floats:
        """Keeps a matrix for reuse, as new memory for each factorisation can cost as much as the
        arithmetic.
        """
        return np.empty_like(self.matrix)


@dataclass(frozen=True, eq=False)
class LowRank:
    """Holds P = VVᵀ with r columns in V. A factorisation costs nr²."""

    factor: Floats

    def times(self, x: Floats) -> Floats:
        return self.factor @ (x @ self.factor)

    def inverse_with(self, diagonal: Floats) -> Solver:
        """Solves by Woodbury's identity: with U = D^-½ V, (D + VVᵀ)⁻¹ = D^-½ (I − U (I + UᵀU)⁻¹ Uᵀ)
        D^-½.
        """
        if len(self.factor) <= self.factor.shape[1]:
            return cholesky_solver(self.factor @ self.factor.T, diagonal)
        root = 1 / np.sqrt(diagonal)
        U = self.factor * root[:, None]
        solve_core = cholesky_solver(U.T @ U, 1.0)

        def solve(b: Floats) -> Floats:
            scaled = root * b
            return root * (scaled - U @ solve_core(scaled @ U))

        return solve


@dataclass(frozen=True, eq=False)
class Banded:
    """Holds P with its points in `order`, where only b diagonals matter.

    A factorisation costs nb².
    """

    order: Indices
    diagonals: Floats  # LAPACK's lower band storage

    def times(self, x: Floats) -> Floats:
        reach = len(self.diagonals) - 1
        return self._restore(blas.dsbmv(reach, 1.0, self.diagonals, x[self.order], lower=1))

    def inverse_with(self, diagonal: Floats) -> Solver:
        shifted = self._workspace
        np.copyto(shifted, self.diagonals)
        shifted[0] += diagonal[self.order]
        factor, failed = lapack.dpbtrf(shifted, lower=1, overwrite_ab=True)
        if failed:
            raise ArithmeticError("not positive definite")
        return lambda b: self._restore(lapack.dpbtrs(factor, b[self.order], lower=1)[0])

    @cached_property
    def _workspace(self) -> Floats:
        return np.empty_like(self.diagonals, order="F")

    def _restore(self, values: Floats) -> Floats:
        restored = np.empty_like(values)
        restored[self.order] = values
        return restored


Curvature = Dense | LowRank | Banded


def curvature(gram: Gram) -> Curvature:
    """Returns K in its cheapest exact form."""
    if gram.features is not None and gram.features.shape[1] < len(gram):
        return LowRank(np.asfortranarray(gram.features))
    check_on_margin(len(gram))
    if band := narrow_band(gram):
        return Banded(*band)
    matrix = gram.square(np.arange(len(gram)))
    matrix[np.abs(matrix) < 1e-30 * gram.lengths.max() ** 2] = 0  # subnormal products are very slow
    return Dense(matrix)


def is_stiff(features: Floats, cap: float) -> bool:
    return cap * float(np.einsum("ij,ij", features, features)) > STIFFEST


def softened(features: Floats, cap: float) -> Floats:
    """Returns φ with no direction stiffer than STIFFEST, beyond which the roles hardly change."""
    if not is_stiff(features, cap):
        return features
    # Unlike an SVD, a pivoted QR keeps the small directions of features that differ by 1e18.
    Q, R, _ = triangles.pivoted_qr(features - features.mean(axis=0), mode="economic")
    shrink = 1 / np.maximum(1, np.abs(R.diagonal()) * np.sqrt(cap / STIFFEST))
    return np.asfortranarray((Q * shrink) @ R)


def narrow_band(gram: Gram, off_band: float = OFF_BAND) -> tuple[Indices, Floats] | None:
    """Returns an order of the points and K's diagonals in it, if a narrow RBF links only
    neighbours.
    """
    n, points = len(gram), gram.points
    if n < BANDED_FROM or not isinstance(gram.kernel, RBF) or not has_library("scipy"):
        return None
    along = points @ np.linalg.eigh(np.atleast_2d(np.cov(points.T)))[1][:, -1]
    order = np.argsort(along)
    along, radius = along[order], np.sqrt(-np.log(off_band) / gram.kernel.gamma)
    reach = int((np.searchsorted(along, along + radius, side="right") - np.arange(n)).max())
    if reach > 0.3 * n:
        return None
    columns = np.zeros((n, reach))
    for start in range(0, n, 64):
        block = gram.block(order[start : start + 64], order[start : start + 64 + reach])
        for offset, row in enumerate(block):
            below = row[offset : offset + reach]
            columns[start + offset, : len(below)] = below
    return order, columns.T


def pivoted_cholesky(
    gram: Gram, tolerance: float, max_rank: int, hopeless_share: float = 0.9
) -> Floats | None:
    """Returns V with no entry of K − VVᵀ above `tolerance`, or None if that takes too many columns.

    It gives up early if over `hopeless_share` of a first sample of points each need a column.
    """
    unexplained = gram.lengths**2
    rows, rank = np.empty((max_rank, len(gram))), 0
    random = np.random.default_rng(0)
    while len(open_ := np.flatnonzero(unexplained > tolerance)):
        gram.effort.check()
        # Pivots are found a batch at a time, among points drawn by how little is known of them.
        luck = unexplained[open_] / random.exponential(size=len(open_))
        batch = open_[np.argsort(-luck)[: 2 * max_rank // 3 if not rank else PIVOT_BATCH]]
        known = rows[:rank, batch]
        leftover = gram.block(batch, batch) - known.T @ known
        R, pivots = triangles.pivoted_cholesky(leftover, tolerance)
        found = len(pivots)
        is_sample = not rank and len(batch) < len(open_)
        if (is_sample and found > max(hopeless_share * len(batch), 1)) or rank + found > max_rank:
            return None
        unexplained[batch] = 0
        if found:
            new: Floats = gram.block(batch[pivots], slice(None)) - known[:, pivots].T @ rows[:rank]
            new = triangles.solve_triangle(R, new, transposed=True)
            rows[rank : rank + found], rank = new, rank + found
            unexplained -= np.einsum("ij,ij->j", new, new)
    return rows[:rank].T if rank else np.zeros((len(gram), 1))


def shifted_inverse(gram: Gram, rows: Indices, ridge: float) -> Solver:
    """Solves with K + ridge among `rows`."""
    check_on_margin(len(rows))
    negligible = max(1e-13, min(1e-7, ridge / 100))
    if band := narrow_band(Gram(gram.kernel, gram.points[rows], gram.effort), negligible):
        return Banded(*band).inverse_with(np.full(len(rows), ridge))
    return cholesky_solver(gram.square(rows, reuse=True), ridge)


def cholesky_solver(matrix: Floats, diagonal: Floats | float) -> Solver:
    """Solves with matrix + diagonal. It reads the upper triangle, and overwrites it."""
    matrix.flat[:: len(matrix) + 1] += diagonal
    return triangles.cholesky_inverse(matrix)  # if it raises, cvxopt returns its last iterate
