"""SciPy does these jobs wherever it is installed. Their stand-ins describe them."""

from collections.abc import Callable
from typing import Literal

import numpy as np

from svm_core.arrays import Floats, Indices

WIDE = 16  # features and rows; from here a matrix product is quicker than subtracting
MOST_NEAR = 0.03  # the share of pairs that it pays to work out again one by one


def nearest_rows(places: Floats, among: Floats) -> Indices:
    from scipy.spatial import KDTree

    return np.asarray(KDTree(among).query(places)[1])


def hull_corners(X: Floats) -> Indices:
    from scipy.spatial import ConvexHull, QhullError

    try:
        return np.asarray(ConvexHull(X).vertices)
    except QhullError:
        return np.lexsort(X.T[::-1])[[0, -1]]


def root_between(f: Callable[[float], float], a: float, b: float) -> float:
    from scipy.optimize import brentq

    return float(brentq(f, a, b, xtol=1e-300))


def linear_maximum(gains: Floats, A: Floats, lower: Floats, upper: Floats) -> float:
    from scipy.optimize import linprog

    bounds = np.column_stack([lower, upper])
    best = linprog(-gains, A_eq=A, b_eq=np.zeros(len(A)), bounds=bounds)
    return np.nan if best.fun is None else -float(best.fun)


def solve_triangle(R: Floats, b: Floats, *, transposed: bool = False) -> Floats:
    from scipy.linalg import blas

    x: Floats
    if b.ndim > 1:
        x = blas.dtrsm(1.0, R, b.T, side=1).T
        return x
    x = blas.dtrsv(R, b, trans=transposed)
    return x


def clear_cholesky(cosines: Floats, least: float) -> Floats | None:
    from scipy.linalg import lapack

    R, failed = lapack.dpotrf(cosines, overwrite_a=True)
    return R if not failed and lapack.dpocon(R, 1.0)[0] > least else None


def column_products(A: Floats) -> Floats:
    return A.T @ A


def cholesky_inverse(matrix: Floats) -> Callable[[Floats], Floats]:
    from scipy.linalg import blas, lapack

    L, failed = lapack.dpotrf(matrix.T, lower=True, overwrite_a=True, clean=False)
    if failed:
        raise ArithmeticError("not positive definite")
    return lambda b: blas.dtrsv(L, blas.dtrsv(L, b, lower=1), lower=1, trans=1)


def pivoted_cholesky(matrix: Floats, tolerance: float) -> tuple[Floats, Indices]:
    from scipy.linalg import lapack

    R, pivots, rank, _ = lapack.dpstrf(matrix, tol=tolerance, overwrite_a=True)
    R = np.asfortranarray(R[:rank, :rank])
    for column in range(rank):
        R[column + 1 :, column] = 0
    return R, pivots[:rank] - 1


def with_row(R: Floats, row: Floats) -> Floats:
    from scipy.linalg import lapack

    T: Floats = lapack.dtpqrt(0, min(16, len(R)), R, row[None])[0]
    return T


def pivoted_qr(
    A: Floats, mode: Literal["full", "economic", "r"] = "full"
) -> tuple[Floats, Floats, Indices]:
    from scipy.linalg import qr

    *Q, R, order = qr(A, mode=mode, pivoting=True, check_finite=False)
    return Q[0] if Q else np.zeros((0, 0)), R, order


def leading_eigenpairs(matrix: Floats, count: int) -> tuple[Floats, Floats]:
    from scipy.linalg import eigh

    n = len(matrix)
    values, vectors = eigh(matrix, subset_by_index=(max(0, n - count), n - 1))
    if len(values) < min(n, count):  # the partial solver can miss eigenvalues that tie
        values, vectors = eigh(matrix)
    return values[::-1][:count], vectors[:, ::-1][:, :count]


def double_distances(A: Floats, B: Floats, power: Literal[1, 2]) -> Floats:
    from scipy.spatial.distance import cdist

    is_wide = power == 2 and min(*A.shape, len(B)) >= WIDE
    if is_wide and (expanded := _by_products(A, B)) is not None:
        return expanded
    return np.asarray(cdist(A, B, "sqeuclidean" if power == 2 else "cityblock"))


def _by_products(A: Floats, B: Floats) -> Floats | None:
    """Returns ‖a‖² − 2a·b + ‖b‖², which loses digits for near neighbours, or None if many pairs are
    near.
    """
    of_a, of_b = np.einsum("ij,ij->i", A, A), np.einsum("ij,ij->i", B, B)
    if not max(of_a.max(), of_b.max()) < 1e300:
        return None
    left = np.column_stack([A, of_a, np.ones(len(A))])
    sums: Floats = left @ np.column_stack([-2.0 * B, np.ones(len(B)), of_b]).T
    near = np.flatnonzero(sums < of_a[:, None] / 4)
    if len(near) > MOST_NEAR * sums.size:
        return None
    gaps = A[near // len(B)] - B[near % len(B)]
    sums.flat[near] = np.einsum("ij,ij->i", gaps, gaps)
    return sums
