"""scikit-learn's logistic regression and perceptron, in the SVM's own feature space."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from svm_core.arrays import Floats
from svm_core.expansion import Expansion, FeatureExpansion, KernelExpansion
from svm_core.gram import Gram
from svm_core.model import Model

LOSSES: dict[str, Callable[[Floats], Floats]] = {
    "hinge": lambda margins: np.maximum(0, 1 - margins),
    "logistic": lambda margins: np.logaddexp(0, -margins),
    "perceptron": lambda margins: np.maximum(0, -margins),
    "0–1": lambda margins: (margins < 0).astype(float),
}
MOST_ANCHORS = 300  # with more points and no short φ, the rivals' θ is made of so many of them
HARD_C = 1e4  # with no penalty at all, logistic regression has no optimum on separable points
_PASSES = 100  # of the perceptron, which never settles on classes that overlap


@dataclass(frozen=True, eq=False)
class Rival:
    expansion: Expansion
    origin: Floats
    offset: float

    def __call__(self, Z: Floats) -> Floats:
        return self.expansion(Z - self.origin) + self.offset


def rivals(model: Model) -> dict[str, Rival]:
    """By their loss. Logistic regression has the model's penalty and weights."""
    from sklearn.linear_model import LogisticRegression, Perceptron

    features, as_expansion = _feature_space(model)
    C, weights = (1 / model.lam, model.lam * model.caps) if model.lam else (HARD_C, None)
    learners = {
        "logistic": LogisticRegression(C=C, solver="newton-cholesky", tol=1e-10),
        "perceptron": Perceptron(max_iter=_PASSES, tol=None, random_state=0),
    }
    with warnings.catch_warnings(action="ignore"):  # on bad scaling it changes method, and says so
        for learner in learners.values():
            learner.fit(features, model.signs, sample_weight=weights)
    return {
        name: Rival(as_expansion(learner.coef_[0]), model.origin, float(learner.intercept_[0]))
        for name, learner in learners.items()
    }


def _feature_space(model: Model) -> tuple[Floats, Callable[[Floats], Expansion]]:
    """The points' coordinates, and the function that weights on them amount to."""
    gram = Gram(model.kernel, model.X - model.origin)
    if gram.features is not None:
        return gram.features, lambda theta: FeatureExpansion(model.kernel, theta)
    rows = np.linspace(0, len(gram) - 1, min(len(gram), MOST_ANCHORS)).astype(int)
    spreads, axes = np.linalg.eigh(gram.block(rows, rows))
    is_kept = spreads > 1e-12 * spreads[-1]
    basis = axes[:, is_kept] / np.sqrt(spreads[is_kept])
    features = gram.block(slice(None), rows) @ basis
    return features, lambda theta: KernelExpansion(model.kernel, gram.points[rows], basis @ theta)
