"""Small problems whose answers are known from rational arithmetic or in closed form."""

import json
import pickle
from dataclasses import FrozenInstanceError
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from svm_core import errors
from svm_core.dual import Role
from svm_core.fitting import fit

CASES = json.loads(Path(__file__).with_name("exact_cases.json").read_text(encoding="utf-8"))
SOLVABLE = [pytest.param(c, id=c["name"]) for c in CASES if "error" not in c["expect"]]
REFUSED = [pytest.param(c, id=c["name"]) for c in CASES if "error" in c["expect"]]
XOR = [[-1, -1], [-1, 1], [1, -1], [1, 1]], [-1, 1, 1, -1]


def fit_case(case):
    return fit(case["X"], case["y"], case["kernel"], case["lam"])


@pytest.mark.parametrize("case", SOLVABLE)
def test_known_answer(case):
    model, known = fit_case(case), case["expect"]
    assert_allclose(model.decision_function(case["X"]), known["f"], atol=1e-9)
    assert model.theta_0 == pytest.approx(known["theta_0"], rel=1e-9, abs=1e-9)
    assert_allclose([model.certificate.dual, model.certificate.primal], known["dual"], rtol=1e-9)
    if "alpha" in known:
        assert_allclose(model.alpha, known["alpha"], rtol=1e-8)  # zeros must be exact
    if "theta" in known:
        assert_allclose(model.theta, known["theta"], rtol=1e-9, atol=1e-14)


@pytest.mark.parametrize("case", REFUSED)
def test_known_refusal(case):
    with pytest.raises(getattr(errors, case["expect"]["error"])):
        fit_case(case)


def test_roles_slack_and_width():
    model = fit([[0, 0], [2, 2], [2, 0], [3, 0], [9, 0]], [-1, -1, 1, 1, 1], lam=2)
    assert list(model.roles) == [Role.FREE, Role.FREE, Role.BOUND, Role.FREE, Role.NONE]
    assert list(model.support) == [0, 1, 2, 3]
    assert_allclose(model.slack, [0, 0, 2 / 3, 0, 0])
    assert model.band_width == pytest.approx(3 / np.sqrt(2))
    assert model.theta_0_interval[0] == model.theta_0_interval[1]


def test_offset_is_an_interval_without_free_support_vectors():
    model = fit([[0, 0], [1, 0], [-1, 0], [3, 0]], [-1, -1, -1, 1], lam=10)
    assert model.theta_0_interval == pytest.approx((-1.2, -1.0))


@pytest.mark.parametrize("kernel", ["linear", "rbf(gamma=1)", "poly(degree=3, coef0=1)"])
def test_theta_is_exactly_zero_when_the_classes_coincide(kernel):
    X = np.tile(np.random.default_rng(0).normal(size=(7, 2)), (2, 1))
    model = fit(X, [0] * 7 + [1] * 7, kernel, lam=0.3)
    assert (model.norm, model.band_width) == (0, np.inf)
    assert_array_equal(model.misclassified, model.predict(X) != [0] * 7 + [1] * 7)


def test_theta_is_exactly_zero_for_a_surrounded_minority():
    X = np.random.default_rng(0).normal(size=(200, 2))
    model = fit(X, np.hypot(*X.T) < 0.5, lam=0.01)
    assert model.norm == 0
    assert_array_equal(model.decision_values, -1)


def test_a_tiny_theta_is_not_mistaken_for_zero():
    model = fit([[0, 0], [1e-9, 0], [-1e-9, 0], [3e-9, 0]], [-1, -1, -1, 1])
    assert_allclose(model.theta, [2e-9, 0])


@pytest.mark.parametrize("kernel", ["linear", "poly(degree=1, gamma=2, coef0=3)", "rbf(gamma=1)"])
def test_theta_0_completes_the_kernel_sum_in_the_callers_coordinates(kernel):
    X = np.array([[10.0, 5], [11, 7], [13, 4], [14, 6]])
    model = fit(X, [0, 0, 1, 1], kernel)
    summed = model.kernel(X, X) @ (model.alpha * model.signs)
    assert_allclose(summed + model.theta_0, model.decision_values, atol=1e-10)


def test_predict_returns_the_callers_labels():
    model = fit([[0], [2]], ["yes", "no"])
    assert list(model.classes) == ["no", "yes"]
    assert list(model.predict([[-1], [3]])) == ["yes", "no"]
    assert model.predict(np.empty((0, 1))).shape == (0,)


@pytest.mark.parametrize("kernel", ["linear", "rbf(gamma=1)"])
def test_a_model_is_immutable_before_and_after_pickling(kernel):
    X = np.array(XOR[0], dtype=float)
    model = fit(X, XOR[1], kernel)
    X[0] = 99
    for copy in (model, pickle.loads(pickle.dumps(model))):
        assert_array_equal(copy.X, XOR[0])
        assert_array_equal(copy.decision_function(XOR[0]), model.decision_values)
        for name in ("X", "alpha", "roles", "support", "slack", "margins", "misclassified"):
            assert not getattr(copy, name).flags.writeable
        with pytest.raises(FrozenInstanceError):
            copy.lam = 2
