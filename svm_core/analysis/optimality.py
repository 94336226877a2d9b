"""The optimality conditions, point by point, and what they leave undecided."""

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.dual import Role
from svm_core.gram import MAX_EXPLICIT_DIMENSION
from svm_core.model import Model
from svm_core.numerics.optimising import linear_maximum

ON_MARGIN = 1e-9


def kkt_residuals(model: Model) -> Floats:
    """Returns how far each yf is from what its point's role demands."""
    beyond = model.margins - 1
    inside = np.where(model.roles == Role.BOUND, 0, -beyond)
    outside = np.where(model.roles == Role.NONE, 0, beyond)
    return np.maximum(0, np.maximum(inside, outside))


def slack_multipliers(model: Model) -> Floats:
    """Returns μ = C − α, the multiplier of ξ ≥ 0. A hard margin has neither μ nor ξ."""
    return model.caps - model.alpha


def offset_demands(model: Model) -> Floats:
    """Returns the θ₀ that would put each point exactly on its margin: y − θ·φ(x)."""
    return model.signs - model.decision_values + model.theta_0


def prediction_terms(model: Model, place: Floats) -> Floats:
    """Returns αᵢyᵢK(xᵢ, place) for each support vector. With θ₀ they sum to f(place)."""
    used = model.support
    terms: Floats = (model.alpha * model.signs)[used] * model.kernel(place, model.X[used])[0]
    return terms


def is_alpha_unique(model: Model) -> bool:
    """Tells whether α is unique: the points on the margin cannot trade weight and keep θ (and Σαy,
    with an offset).
    """
    rows, effects = _trades(model)
    roles = model.roles[rows]
    is_free = roles == Role.FREE
    if is_free.any() and _has_dependent_columns(effects[:, is_free]):
        return False
    if is_free.all() or not _has_dependent_columns(effects):
        return True
    # Otherwise a trade must move some α inward from 0 or from its cap.
    inward = np.select([roles == Role.NONE, roles == Role.BOUND], [1.0, -1.0])
    lower = np.where(is_free, -np.inf, np.minimum(inward, 0))
    upper = np.where(is_free, np.inf, np.maximum(inward, 0))
    return not linear_maximum(inward, effects, lower, upper) >= 1e-6


def least_cap(hard: Model, weights: Floats | None = None) -> float:
    """Returns the smallest C at which the soft margin equals this hard one: the least max of
    α/weight.
    """
    weights = np.ones(len(hard.X)) if weights is None else weights
    largest = float((hard.alpha / weights).max())
    if is_alpha_unique(hard):
        return largest
    rows, effects = _trades(hard)
    # How many times θ can be made of multipliers that stay within the largest one's cap.
    times = linear_maximum(
        np.append(np.zeros(len(rows)), 1),
        np.column_stack([effects, -effects @ hard.alpha[rows] / largest]),
        np.zeros(len(rows) + 1),
        np.append(weights[rows], np.inf),
    )
    return largest / times if times > 1 else largest


def _trades(model: Model) -> tuple[Indices, Floats]:
    """Returns the points on the margin, and what a unit of each one's α adds to θ and to Σαy."""
    rows = np.flatnonzero((np.abs(model.margins - 1) <= ON_MARGIN) | (model.roles == Role.FREE))
    X = model.X[rows] - model.origin
    size = model.kernel.dimension(X.shape[1])
    if size is not None and size <= MAX_EXPLICIT_DIMENSION:
        phi = model.kernel.features(X)
        phi = phi / np.maximum(np.abs(phi).max(axis=0, initial=0), np.finfo(float).tiny)
    else:
        # In so many dimensions, points depend on each other only where their images coincide.
        anchors = model.X[:: max(1, len(model.X) // 20)] - model.origin
        marks = X if model.kernel.is_stationary else model.kernel(X, anchors)
        _, image, counts = np.unique(marks, axis=0, return_inverse=True, return_counts=True)
        shared = counts[image] > 1
        rows, phi = rows[shared], 1.0 * (image[shared, None] == np.flatnonzero(counts > 1))
    if model.has_offset:
        phi = np.column_stack([phi, np.ones(len(rows))])
    return rows, phi.T * model.signs[rows]


def _has_dependent_columns(matrix: Floats) -> bool:
    rows, columns = matrix.shape
    return columns > rows or bool(np.linalg.matrix_rank(matrix, tol=1e-11) < columns)
