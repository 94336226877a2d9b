import numpy as np
import pytest

from svm_core import fit
from svm_core.analysis.grid import Box, decision_grid
from svm_core.analysis.hulls import hull_outline
from svm_core.datasets.generators import generate
from svm_core.scaling import Scaler


@pytest.mark.parametrize("kernel", ["linear", "poly(degree=3, coef0=1)", "rbf(gamma=2)"])
@pytest.mark.parametrize("level", [-1, 0, 1])
def test_level_curves_lie_on_their_level_in_the_users_units(kernel, level):
    moons = generate("moons", 60, 0.5, 1)
    X = moons.X * [1000, 0.01] + [5e4, 3]
    scaler = Scaler.standardising(X)
    model = fit(scaler.to_fitted(X), moons.y, kernel=kernel)
    curve = decision_grid(model, scaler, Box.around(X)).level_curve(level)
    curve = curve[np.isfinite(curve[:, 0])]
    assert len(curve) > 20
    np.testing.assert_allclose(model.decision_function(scaler.to_fitted(curve)), level, atol=3e-3)


def test_a_hull_keeps_only_corners():
    square = np.array([[0, 0], [2, 0], [1, 1], [2, 2], [0, 2.0]])
    assert {tuple(corner) for corner in hull_outline(square)} == {(0, 0), (2, 0), (2, 2), (0, 2)}
    assert hull_outline(np.array([[1, 1], [0, 0], [2, 2.0]])).tolist() == [[0, 0], [2, 2], [0, 0]]


def test_weights_in_the_users_units_give_the_same_f():
    X = np.array([[10, 1], [30, 1], [20, 1.0]])
    scaler = Scaler.standardising(X)
    theta, theta_0 = scaler.weights_to_user(np.array([2.0, 5]), 1)
    np.testing.assert_allclose(X @ theta + theta_0, [1 - np.sqrt(6), 1 + np.sqrt(6), 1])
