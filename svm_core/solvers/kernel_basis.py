"""A basis for any kernel, through a Cholesky factor that is updated as members come and go."""

import numpy as np
from scipy.linalg import blas, lapack, qr_delete

from svm_core.arrays import Floats, Indices
from svm_core.certificate import EPSILON
from svm_core.dual import DualProblem
from svm_core.solvers.basis import Scores

CLEARLY_INDEPENDENT = 1e-13
MAX_CACHED_ENTRIES = 2**24


class KernelBasis:
    """Keeps RᵀR = K + lift over its members.

    The constant `lift` changes nothing while Σβ = 0, and makes the matrix positive definite
    exactly when the members are affinely independent.
    """

    def __init__(self, problem: DualProblem, candidates: Indices) -> None:
        self._gram, self._targets = problem.gram, problem.targets
        self._dimension = self._gram.dimension
        self._lift = float(np.median(self._gram.lengths)) ** 2 or 1.0
        self._beta = np.zeros(len(self._gram), dtype=self._gram.points.dtype)
        self._scores = np.zeros_like(self._beta)
        self._cache: dict[int, Floats] = {}

        lifted = self._gram.block(candidates, candidates).astype(float) + self._lift
        lengths = np.sqrt(lifted.diagonal())
        R, pivots, rank, _ = lapack.dpstrf(
            lifted / lengths / lengths[:, None], tol=CLEARLY_INDEPENDENT
        )
        chosen = pivots[:rank] - 1
        self.members: Indices = candidates[chosen]
        self._triangle = np.asfortranarray(np.triu(R[:rank, :rank]) * lengths[chosen])

    def add(self, point: int) -> bool:
        size, column = len(self.members), self._columns([point])[0]
        lifted = column[self.members].astype(float) + self._lift
        above = blas.dtrsv(self._triangle, lifted, trans=1) if size else lifted
        squared_length = float(column[point]) + self._lift
        leftover = squared_length - above @ above
        if self._spans_everything or not leftover > 4 * EPSILON * squared_length:
            return False
        grown = np.zeros((size + 1, size + 1), order="F")
        grown[:size, :size] = self._triangle
        grown[:, size] = np.append(above, np.sqrt(leftover))
        self._triangle, self.members = grown, np.append(self.members, point)
        return True

    def remove(self, position: int) -> None:
        identity = np.eye(len(self.members), order="F")
        _, R = qr_delete(
            identity, self._triangle, position, which="col", overwrite_qr=True, check_finite=False
        )
        self._triangle = np.asfortranarray(R[:-1])
        self.members = np.delete(self.members, position)

    def correction(self, beta: Floats) -> Floats:
        self._follow(beta)
        return self._solve((self._targets - self._scores)[self.members], -beta.sum())

    def scores(self, beta: Floats) -> Scores:
        self._follow(beta)
        lengths = self._gram.lengths
        noise = self._gram.epsilon * float(np.linalg.norm(beta * lengths)) * lengths
        return Scores(self._scores, noise, None)

    def exchange(self, point: int) -> tuple[Floats, float]:
        column = self._columns([point])[0]
        response = self._solve(-column[self.members], -1.0)
        # The curvature is a small difference of large terms; this form squares the solve's error.
        spanned = self._triangle @ response.astype(float)
        cross = (column[self.members] + self._lift) @ response
        curvature = float(column[point] + self._lift + 2 * cross + spanned @ spanned)
        rounding = 4 * EPSILON * (float(column[point]) + self._lift)
        return response, curvature if curvature > rounding and not self._spans_everything else 0.0

    def _solve(self, rises: Floats, total: float) -> Floats:
        """The change d with Σd = total that raises the scores by `rises`, up to a constant."""
        R = self._triangle
        direct = blas.dtrsv(R, (rises - rises[0]).astype(float), trans=1)
        constant = blas.dtrsv(R, np.ones(len(rises)), trans=1)
        level = (float(total) - constant @ direct) / (constant @ constant)
        change: Floats = blas.dtrsv(R, direct + level * constant).astype(rises.dtype)
        change[np.abs(change).argmax()] += total - change.sum()
        return change

    def _follow(self, beta: Floats) -> None:
        """Bring the scores up to date, paying only for the multipliers that have changed."""
        change = beta - self._beta
        moved = np.flatnonzero(change)
        if not self._beta.any() or len(moved) * len(beta) > MAX_CACHED_ENTRIES:
            self._scores = self._scores + self._gram.times(change)
        elif len(moved):
            self._scores = self._scores + change[moved] @ self._columns(moved.tolist())
        self._beta = beta.copy()

    def _columns(self, points: list[int]) -> Floats:
        """These columns of K, one a row."""
        if len(self._cache) * len(self._gram) > MAX_CACHED_ENTRIES:
            self._cache.clear()
        if missing := [point for point in points if point not in self._cache]:
            block = self._gram.block(np.array(missing), slice(None))
            self._cache.update(zip(missing, block, strict=True))
        return np.array([self._cache[point] for point in points])

    @property
    def _spans_everything(self) -> bool:
        return self._dimension is not None and len(self.members) > self._dimension
