"""Upper triangular factors: making them, solving with them, and mending them."""

from collections.abc import Callable
from typing import Literal

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.checkpoints import checkpoint
from svm_core.numerics import with_scipy
from svm_core.numerics.choice import stands_in_for

PANEL = 24  # rows for each call of NumPy, whose own routines do not know that R is triangular


@stands_in_for("scipy", with_scipy.solve_triangle)
def solve_triangle(R: Floats, b: Floats, *, transposed: bool = False) -> Floats:
    """Returns x with Rx = b, or Rᵀx = b. Only the second form may have several columns."""
    # Elimination on an upper triangle swaps no rows, so each `solve` is back substitution.
    x = np.array(b, dtype=float)
    starts = range(0, len(x), PANEL)
    for start in starts if transposed else reversed(starts):
        rows, corner = slice(start, start + PANEL), R[start : start + PANEL, start : start + PANEL]
        if transposed:
            known = np.dot(R[:start, rows].T, x[:start])
            x[rows] = np.linalg.solve(corner.T[::-1, ::-1], (x[rows] - known)[::-1])[::-1]
        else:
            x[rows] = np.linalg.solve(corner, x[rows])
            x[:start] -= R[:start, rows] @ x[rows]
    return x


@stands_in_for("scipy", with_scipy.clear_cholesky)
def clear_cholesky(cosines: Floats, least: float) -> Floats | None:
    """Returns R with RᵀR = `cosines`, or None unless its smallest eigenvalue is clearly above
    `least`.

    It reads the upper triangle, and may overwrite it.
    """
    try:
        R = _cholesky(cosines)
    except ArithmeticError:
        return None
    # Two steps of inverse iteration find the size of a tiny eigenvalue, if not its digits.
    probe = np.cos(np.arange(len(R)) ** 2.0)
    for _ in range(2):
        probe = solve_triangle(R, solve_triangle(R, probe / np.linalg.norm(probe), transposed=True))
    return R if least * np.abs(probe).sum() < 1 else None


@stands_in_for("scipy", with_scipy.column_products)
def column_products(A: Floats) -> Floats:
    """Returns AᵀA, of which only the upper triangle is reliable."""
    # The browser's NumPy has no BLAS, so this is long work, and half of it can be spared.
    columns, products = np.ascontiguousarray(A.T), np.zeros((A.shape[1], A.shape[1]))
    for start in range(0, len(columns), PANEL):
        checkpoint()
        rows = slice(start, start + PANEL)
        products[rows, start:] = _row_products(columns[rows], columns[start:])
    return products


def _row_products(A: Floats, B: Floats) -> Floats:
    """Returns ABᵀ. With no BLAS, `einsum` is quicker than `@`."""
    return np.asarray(np.einsum("ik,jk->ij", A, B))


@stands_in_for("scipy", with_scipy.cholesky_inverse)
def cholesky_inverse(matrix: Floats) -> Callable[[Floats], Floats]:
    """Solves with `matrix`, or raises `ArithmeticError` if it is not positive definite.

    It reads the upper triangle, and may overwrite it.
    """
    R = _cholesky(matrix)
    return lambda b: solve_triangle(R, solve_triangle(R, b, transposed=True))


def _cholesky(matrix: Floats) -> Floats:
    """Computes the Cholesky factor one panel at a time, so that it can be stopped."""
    L = np.zeros(matrix.shape)
    for start in range(0, len(L), PANEL):
        checkpoint()
        rows = slice(start, start + PANEL)
        rest = matrix[rows, start:] - _row_products(L[rows, :start], L[start:, :start])
        try:
            corner = np.linalg.cholesky(rest[:, :PANEL], upper=True)
        except np.linalg.LinAlgError:
            raise ArithmeticError("not positive definite") from None
        L[start:, rows] = solve_triangle(corner, rest, transposed=True).T
        L[rows, rows] = corner.T
    return L.T


@stands_in_for("scipy", with_scipy.pivoted_cholesky)
def pivoted_cholesky(matrix: Floats, tolerance: float) -> tuple[Floats, Indices]:
    """Returns R and the rows among which RᵀR = `matrix`.

    No other row has over `tolerance` unexplained.

    It reads the upper triangle, and may overwrite it.
    """
    columns, unexplained = np.zeros(matrix.shape), matrix.diagonal().copy()
    chosen: list[int] = []
    for rank in range(len(matrix)):
        checkpoint()
        pivot = int(unexplained.argmax())
        if not unexplained[pivot] > tolerance:
            break
        whole, length = np.append(matrix[:pivot, pivot], matrix[pivot, pivot:]), unexplained[pivot]
        columns[:, rank] = (whole - columns[:, :rank] @ columns[pivot, :rank]) / np.sqrt(length)
        columns[pivot, rank] = np.sqrt(length)
        unexplained -= columns[:, rank] ** 2
        unexplained[pivot] = 0
        chosen.append(pivot)
    return np.tril(columns[chosen, : len(chosen)]).T, np.array(chosen, dtype=int)


@stands_in_for("scipy", with_scipy.with_row)
def with_row(R: Floats, row: Floats) -> Floats:
    """Returns the triangular matrix T with TᵀT = RᵀR + rowᵀrow."""
    T = np.zeros(R.shape, order="F")
    folded: Floats
    for start in range(0, len(R), PANEL):
        height = min(PANEL, len(R) - start)
        folded = np.asarray(
            np.linalg.qr(np.vstack([R[start : start + height, start:], row]), mode="r")
        )
        T[start : start + height, start:], row = folded[:height], folded[-1, height:]
    return T


@stands_in_for("scipy", with_scipy.pivoted_qr)
def pivoted_qr(
    A: Floats, mode: Literal["full", "economic", "r"] = "full"
) -> tuple[Floats, Floats, Indices]:
    """Returns Q, R and the order with A[:, order] = QR. `mode` makes Q square, narrow or empty."""
    order, rest = np.arange(A.shape[1]), A.copy()
    for rank in range(min(A.shape)):
        lengths = np.einsum("ij,ij->j", rest[rank:, rank:], rest[rank:, rank:])
        swap = [rank, rank + int(lengths.argmax())]
        order[swap], rest[:, swap] = order[swap[::-1]], rest[:, swap[::-1]]
        mirror = rest[rank:, rank].copy()
        mirror[0] += np.copysign(np.sqrt(lengths.max()), mirror[0])
        if size := mirror @ mirror:
            rest[rank:, rank:] -= np.outer(mirror, 2 / size * (mirror @ rest[rank:, rank:]))
    if mode == "r":
        return np.zeros((0, 0)), np.triu(rest), order
    return *np.linalg.qr(A[:, order], mode="complete" if mode == "full" else "reduced"), order
