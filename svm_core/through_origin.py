"""The classifier with θ₀ = 0, posed so that the ordinary solver can solve it.

Without θ₀, the constraints say yᵢθ·φ(xᵢ) ≥ 1 − ξᵢ. So take the yᵢφ(xᵢ) as one class, and as the
other a phantom point at φ = 0, with a target of 0 and a cap that it cannot reach. The phantom's α
equals Σαᵢ, which frees the rest of any equality. It is always a free support vector, so f(0) = 0.
"""

from dataclasses import dataclass, replace

import numpy as np

from svm_core.arrays import Floats
from svm_core.certificate import Solution, certify
from svm_core.dual import DualPoint, DualProblem
from svm_core.errors import NotSeparableError, SolverError
from svm_core.expansion import FeatureExpansion
from svm_core.gram import Gram
from svm_core.kernels import Kernel, Linear
from svm_core.route import Route
from svm_core.solvers import solve
from svm_core.solvers.separability import check_no_shared_place
from svm_core.solvers.solving import ACCEPTABLE
from svm_core.solvers.trail import Trail, followed, following

_REMEDY = "Use a soft margin (λ > 0), or try an offset or a more flexible kernel."


def solve_through_origin(problem: DualProblem) -> tuple[Solution, Route]:
    """Works like `solve`, for a classifier with no offset.

    The certificate is for `problem` itself.
    """
    if problem.is_hard:
        check_no_shared_place(problem)
    _check_points_at_origin(problem)
    posed, trail, with_phantom = _with_phantom(problem), followed(), Trail()
    # The caller's trail has one entry for each of the caller's points.
    if (start := trail.start_of(problem)) is not None:
        with_phantom.record(posed, np.append(np.abs(start), -np.abs(start).sum()))
    try:
        with following(with_phantom):
            found, route = solve(posed)
    except NotSeparableError as error:
        raise _not_separable(problem, error) from None
    theta = found.expansion.theta if isinstance(found.expansion, FeatureExpansion) else None
    if route.is_extended:
        problem = replace(problem, gram=problem.gram.extended)
    solution = certify(problem, DualPoint(problem.signs * found.beta[:-1], theta))
    if not solution.certificate.error <= ACCEPTABLE:
        raise SolverError(
            "No answer through the origin could be certified: floating point has too few digits. "
            "Allow an offset, standardise features that are large, or raise λ."
        )
    trail.record(problem, solution.beta)
    return solution, route


def _with_phantom(problem: DualProblem) -> DualProblem:
    gram, ones = problem.gram, np.ones(len(problem.signs))
    points = np.column_stack([np.vstack([gram.points, gram.points[:1]]), [*problem.signs, 0]])
    return DualProblem(
        Gram(_Signed(gram.kernel), points, gram.effort),
        signs=np.append(ones, -1),
        caps=np.append(problem.caps, 2 * problem.caps.sum()),
        targets=np.append(ones, 0),
    )


def _check_points_at_origin(problem: DualProblem) -> None:
    at_origin = problem.gram.lengths == 0
    where = "" if problem.gram.kernel == Linear() else " of this kernel's feature space"
    if at_origin.all():
        raise SolverError(
            f"Every point lies at the origin{where}, where f is 0 whatever θ is. "
            "Add a point elsewhere, or choose another kernel."
        )
    if problem.is_hard and at_origin.any():
        raise NotSeparableError(
            f"A point lies at the origin{where}, and so on every boundary through it. "
            f"No hard margin exists. {_REMEDY}",
            weights=at_origin / at_origin.sum(),
        )


def _not_separable(problem: DualProblem, error: NotSeparableError) -> NotSeparableError:
    weights = None if error.weights is None else error.weights[:-1]
    if not error.overlap:
        return NotSeparableError(str(error), overlap=False, weights=weights)
    images = "y·x" if problem.gram.kernel == Linear() else "y·φ(x)"
    return NotSeparableError(
        "No boundary through the origin has every point on its own side, because the convex hull "
        f"of the points {images} contains the origin. {_REMEDY}",
        weights=weights,
    )


@dataclass(frozen=True)
class _Signed(Kernel):
    """Computes the kernel of s·φ(x), for rows that hold x and then s."""

    kernel: Kernel

    def __str__(self) -> str:
        return str(self.kernel)

    def latex(self) -> str:
        return self.kernel.latex()

    @property
    def is_stationary(self) -> bool:
        return False

    def dimension(self, n_features: int) -> int | None:
        return self.kernel.dimension(n_features - 1)

    def _matrix(self, A: Floats, B: Floats) -> Floats:
        return self.kernel(A[:, :-1], B[:, :-1]) * A[:, -1:] * B[:, -1]

    def _diagonal(self, A: Floats) -> Floats:
        return self.kernel.diagonal(A[:, :-1]) * A[:, -1] ** 2

    def _features(self, X: Floats) -> Floats:
        return self.kernel.features(X[:, :-1]) * X[:, -1:]
