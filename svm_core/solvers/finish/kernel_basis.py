"""A basis for any kernel, through a Cholesky factor that is updated as members come and go."""

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.certificate import EPSILON
from svm_core.dual import DualProblem
from svm_core.gram import row_blocks
from svm_core.limits import check_on_margin
from svm_core.numerics.triangles import clear_cholesky, pivoted_cholesky, solve_triangle, with_row
from svm_core.solvers.finish.basis import Scores

CLEARLY_INDEPENDENT = 1e-13  # a squared distance; a doubtful point can still be added later
SETTLED = 1e-12  # in f; a larger error is worth correcting, even if it may be only rounding


class KernelBasis:
    """Keeps RᵀR = K + lift over its members.

    The constant `lift` changes nothing while Σβ is fixed, and makes the matrix positive definite
    exactly when the members are affinely independent.
    """

    def __init__(self, problem: DualProblem, candidates: Indices) -> None:
        self._gram, self._targets, self._total = problem.gram, problem.targets, problem.total
        self._dimension = self._gram.dimension
        self._lift = float(np.median(self._gram.lengths)) ** 2 or 1.0

        check_on_margin(len(candidates))
        self.members, self._triangle = self._independent(candidates)

    def add(self, point: int) -> bool:
        size, column = len(self.members), self._column(point)
        lifted = column[:-1].astype(float) + self._lift
        above = solve_triangle(self._triangle, lifted, transposed=True) if size else lifted
        squared_length = float(column[-1]) + self._lift
        leftover = squared_length - above @ above
        if self._spans_everything or not leftover > 4 * EPSILON * squared_length:
            return False
        grown = np.zeros((size + 1, size + 1), order="F")
        grown[:size, :size] = self._triangle
        grown[:, size] = np.append(above, np.sqrt(leftover))
        self._triangle, self.members = grown, np.append(self.members, point)
        return True

    def remove(self, position: int) -> None:
        """Removes a member's row and column, and repairs the triangular factor by folding that row
        into the rest.
        """
        old, size = self._triangle, len(self.members) - 1
        R = np.zeros((size, size), order="F")
        R[:position, :position] = old[:position, :position]
        R[:position, position:] = old[:position, position + 1 :]
        if position < size:
            corner, row = old[position + 1 :, position + 1 :], old[position, position + 1 :]
            R[position:, position:] = with_row(corner, row)
        self._triangle = R
        self.members = np.delete(self.members, position)

    def correction(self, beta: Floats) -> Floats:
        rises = (self._targets - self._gram.cleanly_times(beta))[self.members]
        shortfall = self._total - beta.sum()
        # Any change to the members costs a product with K, which mere rounding is not worth.
        is_level = np.ptp(rises) <= min(4 * self._noise(beta)[self.members].min(), SETTLED)
        if is_level and abs(shortfall) <= self._gram.epsilon * np.abs(beta).sum():
            return np.zeros_like(rises)
        return self._solve(rises, shortfall)

    def scores(self, beta: Floats) -> Scores:
        return Scores(self._gram.times(beta), self._noise(beta), None)

    def exchange(self, point: int) -> tuple[Floats, float]:
        column = self._column(point)
        response = self._solve(-column[:-1], -1.0)
        # The curvature is a small difference of large terms; this form squares the solve's error.
        spanned = self._triangle @ response.astype(float)
        cross = (column[:-1] + self._lift) @ response
        curvature = float(column[-1] + self._lift + 2 * cross + spanned @ spanned)
        rounding = 4 * EPSILON * (float(column[-1]) + self._lift)
        return response, curvature if curvature > rounding and not self._spans_everything else 0.0

    def _noise(self, beta: Floats) -> Floats:
        lengths = self._gram.lengths
        return self._gram.epsilon * float(np.linalg.norm(beta * lengths)) * lengths

    def _independent(self, candidates: Indices) -> tuple[Indices, Floats]:
        """Returns as many of the candidates as are clearly independent, and their triangular
        factor.
        """
        lifted, lengths = self._lifted_cosines(candidates)
        # Pivoting is several times slower, and has nothing to choose if all are independent.
        R = clear_cholesky(lifted, CLEARLY_INDEPENDENT)
        if R is None:
            del lifted
            lifted, lengths = self._lifted_cosines(candidates)
            R, chosen = pivoted_cholesky(lifted, CLEARLY_INDEPENDENT)
            candidates, lengths = candidates[chosen], lengths[chosen]
        R *= lengths
        return candidates, R

    def _lifted_cosines(self, rows: Indices) -> tuple[Floats, Floats]:
        """Returns the upper triangle of K + lift scaled to a unit diagonal, and the scales."""
        lifted = np.zeros((len(rows), len(rows)), order="F")
        for part in row_blocks(len(rows), len(rows)):
            self._gram.effort.check()
            lifted.T[part, : part.stop] = (
                self._gram.block(rows[part], rows[: part.stop]) + self._lift
            )
        lengths = np.sqrt(lifted.diagonal())
        lifted /= lengths
        lifted /= lengths[:, None]
        return lifted, lengths

    def _solve(self, rises: Floats, total: float) -> Floats:
        """Finds a change d with Σd = total that raises the scores by `rises`, up to a constant."""
        R = self._triangle
        direct = solve_triangle(R, (rises - rises[0]).astype(float), transposed=True)
        constant = solve_triangle(R, np.ones(len(rises)), transposed=True)
        level = (float(total) - constant @ direct) / (constant @ constant)
        change: Floats = solve_triangle(R, direct + level * constant).astype(rises.dtype)
        change[np.abs(change).argmax()] += total - change.sum()
        return change

    def _column(self, point: int) -> Floats:
        """Returns K between the point and each member, and then between the point and itself."""
        column: Floats = self._gram.block(np.array([point]), np.append(self.members, point))[0]
        return column

    @property
    def _spans_everything(self) -> bool:
        return self._dimension is not None and len(self.members) > self._dimension
