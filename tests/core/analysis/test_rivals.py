"""The rivals against scikit-learn on the whole feature space, and against their own optimality."""

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression, Perceptron

from svm_core import fit
from svm_core.analysis.logistic import logistic_regression
from svm_core.analysis.rivals import rivals, values_of
from svm_core.datasets.generators import generate


@pytest.mark.parametrize(
    ("kernel", "size"), [("linear", 80), ("laplacian", 80), ("rbf", 80), ("rbf", 350)]
)
def test_the_rivals_are_scikit_learns(kernel, size):
    data = generate("moons", size, 0.7, 0)
    model = fit(data.X, data.y, kernel, 0.5, weights=(weights := 1.0 + (data.y > 0)))
    spreads, axes = np.linalg.eigh(model.kernel(data.X, data.X))
    features, found = axes * np.sqrt(spreads.clip(min=0)), rivals(model)
    theirs = {
        "logistic": LogisticRegression(C=2, solver="newton-cholesky", tol=1e-10),
        "perceptron": Perceptron(max_iter=100, tol=None, random_state=0),
    }
    for loss, f in values_of(found, data.X).items():
        expected = theirs[loss].fit(features, model.signs, sample_weight=weights)
        assert f == pytest.approx(expected.decision_function(features), abs=1e-4)
        assert f == pytest.approx(found[loss](data.X), abs=1e-6)


@pytest.mark.parametrize("scale", [1e-3, 1, 1e3])
@pytest.mark.parametrize("cost", [1e-4, 1, 1e4])
def test_logistic_regression_is_stationary_however_its_features_are_scaled(scale, cost):
    data = generate("overlap", 100, 0.9, 0)
    signs, x = np.where(data.y > 0, 1.0, -1.0), scale * data.X
    features = np.column_stack([x, x**2, x**4, x[:, 0]])
    theta, theta_0 = logistic_regression(features, signs, np.full(100, cost))
    pulls = cost * signs * np.exp(-np.logaddexp(0, signs * (features @ theta + theta_0)))
    assert abs(pulls.sum()) <= 1e-8 * np.abs(pulls).sum()
    assert (abs(theta - pulls @ features) <= 1e-8 * (np.abs(pulls) @ np.abs(features))).all()


def test_the_rivals_follow_the_model_through_the_origin():
    data = generate("overlap", 40, 0.5, 0)
    model = fit(X := data.X + 1, data.y, lam=0.5, offset=False)
    theirs = {
        "logistic": LogisticRegression(C=2, fit_intercept=False, tol=1e-10),
        "perceptron": Perceptron(fit_intercept=False, max_iter=100, tol=None, random_state=0),
    }
    for loss, rival in rivals(model).items():
        assert rival.offset == 0
        assert rival.expansion.theta == pytest.approx(
            theirs[loss].fit(X, data.y).coef_[0], abs=1e-5
        )
