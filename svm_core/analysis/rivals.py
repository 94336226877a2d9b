"""Logistic regression and the perceptron, in the SVM's own feature space."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from svm_core.analysis.logistic import logistic_regression
from svm_core.arrays import Floats
from svm_core.expansion import Expansion, FeatureExpansion, KernelExpansion
from svm_core.gram import Gram, kernel_sum
from svm_core.model import Model
from svm_core.numerics.perceptron import perceptron

LOSSES: dict[str, Callable[[Floats], Floats]] = {
    "hinge": lambda margins: np.maximum(0, 1 - margins),
    "logistic": lambda margins: np.logaddexp(0, -margins),
    "perceptron": lambda margins: np.maximum(0, -margins),
    "0–1": lambda margins: (margins < 0).astype(float),
}
MOST_ANCHORS = 300  # with more points and no short φ, the rivals' θ is made of so many of them
HARD_C = 1e4  # with no penalty at all, logistic regression has no optimum on separable points
_NEGLIGIBLE = 1e-12  # a squared distance in feature space, relative to the largest K(x, x)


@dataclass(frozen=True, eq=False)
class Rival:
    expansion: Expansion
    origin: Floats
    offset: float

    def __call__(self, Z: Floats) -> Floats:
        return self.expansion(Z - self.origin) + self.offset


def rivals(model: Model) -> dict[str, Rival]:
    """Returns the rivals, keyed by their loss.

    Logistic regression has the model's penalty and weights, and an offset if the model has one.
    """
    features, as_expansion = _feature_space(model)
    costs = model.caps if model.lam else np.full(len(features), HARD_C)
    weights = model.lam * costs if model.lam else np.ones(len(features))
    lines = {
        "logistic": logistic_regression(features, model.signs, costs, has_offset=model.has_offset),
        "perceptron": perceptron(features, model.signs, weights, has_offset=model.has_offset),
    }
    return {
        loss: Rival(as_expansion(theta), model.origin, theta_0)
        for loss, (theta, theta_0) in lines.items()
    }


def values_of(found: dict[str, Rival], Z: Floats) -> dict[str, Floats]:
    """Returns f at Z for the rivals of one model.

    They share anchors, so the kernel is computed once.
    """
    first, *_ = every = list(found.values())
    sums = [each.expansion for each in every if isinstance(each.expansion, KernelExpansion)]
    if not sums:
        return {loss: f(Z) for loss, f in found.items()}
    betas = np.column_stack([each.beta for each in sums])
    values = kernel_sum(sums[0].kernel, Z - first.origin, sums[0].points, betas)
    return {
        loss: column + f.offset for (loss, f), column in zip(found.items(), values.T, strict=True)
    }


def _feature_space(model: Model) -> tuple[Floats, Callable[[Floats], Expansion]]:
    """Returns the points' coordinates, and a way to turn weights on those coordinates into a
    function.
    """
    gram = Gram(model.kernel, model.X - model.origin)
    if gram.features is not None:
        return gram.features, lambda theta: FeatureExpansion(model.kernel, theta)
    rows = np.linspace(0, len(gram) - 1, min(len(gram), MOST_ANCHORS)).astype(int)
    spanning, coordinates = _spanning(gram.block(rows, rows))
    anchors, triangle = rows[spanning], np.triu(coordinates[:, spanning])
    if len(rows) < len(gram):
        coordinates = np.linalg.solve(triangle.T, gram.block(anchors, slice(None)))
    return np.ascontiguousarray(coordinates.T), lambda theta: KernelExpansion(
        model.kernel, gram.points[anchors], np.linalg.solve(triangle, theta)
    )


def _spanning(K: Floats) -> tuple[list[int], Floats]:
    """Gives points that span the rest in feature space, and R with RᵀR = K, by pivoted Cholesky."""
    R, unexplained, chosen = np.empty_like(K), K.diagonal().copy(), list[int]()
    negligible = _NEGLIGIBLE * unexplained.max()
    for rank in range(len(K)):
        point = int(unexplained.argmax())
        if unexplained[point] <= negligible:
            break
        R[rank] = row = (K[point] - R[:rank, point] @ R[:rank]) / unexplained[point] ** 0.5
        unexplained -= row * row
        chosen.append(point)
    return chosen, R[: len(chosen)]
