"""A fit that starts from the one before is as exact as a cold one."""

import numpy as np
import pytest

from svm_core import DataError, NotSeparableError, fit, fit_one_class, fit_regression
from svm_core.datasets.generators import generate
from svm_core.route import Start
from svm_core.solvers import solving
from svm_core.solvers.trail import Trail, following

FITS = {
    "soft": fit,
    "weighted": lambda X, y, kernel, knob: fit(X, y, kernel, knob, weights=1 + (y > 0)),
    "hard": lambda X, y, kernel, _: fit(X + np.outer(y > 0, [0, 9]), y, kernel, 0),
    "nu": lambda X, y, kernel, knob: fit(X, y, kernel, nu=0.7 * knob**0.2),
    "regression": lambda X, _, kernel, knob: fit_regression(X[:, :1], X[:, 1], kernel, knob),
    "one class": lambda X, _, kernel, knob: fit_one_class(X + 3, kernel, 0.3 * knob),
}
MOONS = generate("moons", 80, 0.5, 0)


def f_of(model):
    return model.expansion(model.X - model.origin) + model.offset


@pytest.mark.parametrize("kind", FITS)
@pytest.mark.parametrize(
    ("kernel", "size"), [("linear", 30), ("poly(degree=3, coef0=1)", 60), ("rbf", 60), ("rbf", 320)]
)
def test_warm_and_cold_fits_agree_along_a_drag(kind, kernel, size):
    data, random = generate("moons", size, 0.5, size), np.random.default_rng(size)
    X, knob, trail = data.X.copy(), 1.0, Trail()
    for frame in range(5):
        X[0] += random.normal(0, 0.3, 2)
        knob *= random.uniform(0.9, 1.1)
        with following(trail):
            warm = FITS[kind](X, data.y, kernel, knob)
        cold = FITS[kind](X, data.y, kernel, knob)
        assert warm.certificate.error <= 1e-9
        np.testing.assert_allclose(f_of(warm), f_of(cold), atol=1e-7 * (1 + abs(cold.offset)))
        assert cold.route.start is Start.CVXOPT
        if frame:
            assert (warm.route.start, warm.route.rounds) == (Start.PREVIOUS_FIT, 0)
            assert "without cvxopt" in str(warm.route)


def test_the_largest_nu_comes_to_the_same_lambda_from_any_start():
    with following(Trail()):
        warm = [fit(MOONS.X, MOONS.y, "rbf", nu=nu) for nu in (0.99, 1)][-1]
    assert warm.lam == pytest.approx(fit(MOONS.X, MOONS.y, "rbf", nu=1).lam)


def test_a_search_that_stops_at_the_edge_of_a_range_of_lambda_takes_its_middle():
    # ν = ¼ binds the inner two for every λ from 2 to 6. Just past 6, two more begin to pull.
    X = np.outer([1, 3, 10, 11], [-1, 1]).reshape(-1, 1)
    with following(Trail(lam=6 + 18 * 5e-11)):
        model = fit(X, X[:, 0] > 0, nu=0.25 * (1 + 5e-11))
    assert model.lam == pytest.approx(4)


def test_a_start_that_is_far_off_is_given_up():
    with following(Trail()):
        fit(MOONS.X, MOONS.y, "rbf", 1e-3)
        assert fit(MOONS.X, MOONS.y, "rbf(gamma=300)", 1e-3).route.start is Start.CVXOPT


def test_a_warm_answer_short_of_the_promise_is_given_up(monkeypatch):
    monkeypatch.setattr(solving, "PROMISED", -1)
    with following(Trail()):
        assert [fit(MOONS.X, MOONS.y).route.rounds for _ in range(2)] == [1, 1]


def test_other_points_start_cold_and_a_few_keep_their_symmetry():
    with following(Trail()):
        fit(MOONS.X, MOONS.y)
        assert fit(MOONS.X[1:], MOONS.y[1:]).route.start is Start.CVXOPT
        for corner in (1.5, 1):
            square = fit([[corner, 1], [-1, 1], [-1, -1], [1, -1]], [1, -1, -1, 1], lam=0)
    assert square.alpha == pytest.approx([0.25] * 4, abs=1e-6)


def test_an_impossible_problem_is_refused_as_it_is_from_cold():
    with following(Trail()):
        fit(MOONS.X, MOONS.y, nu=0.7)
        with pytest.raises(DataError, match="too small for this kernel"):
            fit(MOONS.X, MOONS.y, nu=0.01)
        with pytest.raises(NotSeparableError, match="overlap"):
            fit(MOONS.X, MOONS.y, lam=0)
        assert fit(MOONS.X, MOONS.y).certificate.error <= 1e-9
