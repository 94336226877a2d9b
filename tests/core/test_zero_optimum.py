"""An optimum of 0, or nearly 0, against which no gap is relatively small."""

import numpy as np
import pytest

from svm_core import fit, fit_one_class, fit_regression

KERNELS = ["rbf", "linear", "poly(degree=3, coef0=1)", "laplacian"]
every_kernel = pytest.mark.parametrize("kernel", KERNELS)
every_route = pytest.mark.parametrize("size", [7, 400])


def normal_points(size, seed=0):
    return np.random.default_rng(seed).normal(size=(size, 2))


@every_kernel
@every_route
@pytest.mark.parametrize(
    ("low", "high", "epsilon"),
    [
        (3, 3, 0),
        (1e9, 1e9, 1e-12),
        (0.3, 0.1 + 0.2, 0),
        (-1, 1, 1.5),
        (-0.2, 0.4, 0.3),
        (1e6 - 0.3, 1e6 + 0.3, 0.3),
    ],
)
def test_a_level_tube_that_holds_every_point_is_the_answer(kernel, size, low, high, epsilon):
    X = normal_points(size)
    model = fit_regression(X, np.where(np.arange(size) % 3, low, high), kernel, 10, epsilon)
    assert (model.certificate.primal, model.certificate.error, len(model.support)) == (0, 0, 0)
    assert model.predict(X) == pytest.approx((low + high) / 2, rel=1e-14, abs=1e-15)
    assert "cvxopt" not in str(model.route)


@every_kernel
@every_route
@pytest.mark.parametrize("excess", [2.0**-20, 2.0**-43])
def test_two_points_that_barely_stick_out_hold_the_curve(kernel, size, excess):
    X, y = normal_points(size), np.append([1, -1], np.linspace(-0.5, 0.5, size - 2))
    model = fit_regression(X, y, kernel, 1, 1 - excess)
    K = model.kernel(X[:2], X[:2])
    pull = 2 * excess / (K[0, 0] - 2 * K[0, 1] + K[1, 1])
    assert model.support.tolist() == [0, 1]
    assert model.beta[:2] / pull == pytest.approx([1, -1])
    assert model.certificate.gap <= 1e-9


@every_route
@pytest.mark.parametrize("away", [0, 1e-14, 1e-12, 1e-10, 1e-8, 1e-6])
def test_one_class_whose_mean_is_nearly_the_origin(size, away):
    X = normal_points(size)
    model = fit_one_class(X - X.mean(axis=0) + away, "linear", nu=1)
    assert model.certificate.gap <= 1e-9
    assert model.expansion.theta / size == pytest.approx([away, away], abs=2e-12)


@every_kernel
def test_classes_that_coincide_pay_for_every_point(kernel):
    model = fit(np.tile(normal_points(30), (2, 1)), np.arange(60) < 30, kernel, 10)
    assert (model.norm, model.certificate.primal) == (0, pytest.approx(6))
