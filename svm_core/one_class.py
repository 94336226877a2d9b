"""One class: the plane in feature space that parts all but a share ν of the points from 0."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from svm_core.arrays import Floats, Indices, Mask
from svm_core.dual import DualProblem, roles_of
from svm_core.effort import Effort
from svm_core.fitted import Fitted, read_only
from svm_core.fitting import origin_of
from svm_core.gram import Gram
from svm_core.inputs import as_nu, as_points, as_seconds, as_weights, column_labels
from svm_core.kernels import Kernel, as_kernel
from svm_core.lazy import cached_property
from svm_core.limits import TIME_BUDGET, check_size
from svm_core.solvers import solve

_ROUNDING = 1e-13  # relative to θ·φ
# The solver wants differences in f of order one, and in the region θ·φ is this much above them.
_PLATEAU = 2048


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class OneClassModel(Fitted):
    nu: float
    alpha: Floats  # from 0 to 1, with the sum νn, as in LIBSVM

    @cached_property
    def outliers(self) -> Mask:
        return read_only(self.decision_function(self.X) < 0)

    def decision_function(self, Z: ArrayLike) -> Floats:
        """Returns f, which is negative outside the region."""
        return self._f(Z)

    def predict(self, Z: ArrayLike) -> Indices:
        """Returns +1 in the region or on its edge, and −1 outside."""
        return np.where(self.decision_function(Z) < 0, -1, 1)

    @property
    def _setting(self) -> str:
        return f"nu={self.nu:g}"

    def _facts(self) -> dict[str, str]:
        return {"One class": f"ν = {self.nu:g}", "Outliers": f"{self.outliers.sum():,}"}


def fit_one_class(
    X: ArrayLike,
    kernel: Kernel | str = "rbf",
    nu: float = 0.1,
    *,
    weights: ArrayLike | None = None,
    progress: Callable[[float], None] | None = None,
    time_budget: float | None = TIME_BUDGET,
) -> OneClassModel:
    """Fits a region that leaves at most the share `nu` of the points outside.

    The rest is as for `fit`.
    """
    effort = Effort(as_seconds(time_budget), progress)
    points, kernel, nu = as_points(X, "X"), as_kernel(kernel), as_nu(nu)
    check_size(points, kernel)
    caps, ones = as_weights(weights, len(points)), np.ones(len(points))

    # The plane is measured from 0, so only a kernel of differences lets the points be moved.
    origin = origin_of(points, kernel) * kernel.is_stationary
    gram, total = Gram(kernel, points - origin, effort), nu * float(caps.sum())
    level = 2.0 ** math.frexp(total * gram.lengths.max() ** 2)[1]  # of θ·φ
    unit = level / _PLATEAU
    solution, route = solve(DualProblem(gram, ones, caps / unit, 0 * ones, total / unit))
    effort.finish()

    solution = solution.times(unit)
    # Free support vectors lie on the edge, and rounding must not make outliers of them.
    allowance = level * _ROUNDING + unit * solution.certificate.kkt_residual
    return OneClassModel(
        X=points,
        kernel=kernel,
        nu=nu,
        alpha=solution.beta,
        roles=roles_of(solution.beta, caps),
        certificate=solution.certificate,
        route=route,
        origin=origin,
        expansion=solution.expansion,
        offset=solution.offset + allowance,
        feature_names=column_labels(X),
    )
