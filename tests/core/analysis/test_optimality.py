import numpy as np
import pytest

from svm_core import fit
from svm_core.analysis.optimality import is_alpha_unique, kkt_residuals, least_cap, prediction_terms
from svm_core.analysis.path import lambda_path
from svm_core.analysis.steps import steps_of
from svm_core.datasets.generators import generate
from svm_core.kernels import Linear

FOUR = [[0, 0], [2, 2], [2, 0], [3, 0]], [-1, -1, 1, 1]
SQUARE = [[1, 1], [-1, 1], [-1, -1], [1, -1]], [1, -1, -1, 1]
XOR = [[-1, -1], [-1, 1], [1, -1], [1, 1]], [-1, 1, 1, -1]
MOONS = generate("moons", 50, 0.8, 0)


@pytest.mark.parametrize(
    ("data", "kernel", "lam", "is_unique"),
    [
        (FOUR, "linear", 0, True),
        (FOUR, "linear", 2, True),
        (SQUARE, "linear", 0, False),
        (([[0, 0], [2, 0], [2, 1]], [-1, 1, 1]), "linear", 0, True),
        (([[0, 0], [2, -1], [2, 0], [2, 1]], [-1, 1, 1, 1]), "linear", 0, False),
        (([[0, 0], [2, 0], [2, 1], [2, 2]], [-1, 1, 1, 1]), "linear", 0, True),
        (XOR, "poly(degree=2, coef0=1)", 0, True),
        (XOR, "poly(degree=2, coef0=0)", 0, False),
        (XOR, "linear", 1, True),
        (XOR, "rbf", 0, True),
        (([[0], [0], [2]], [-1, -1, 1]), "rbf", 0, False),
        ((MOONS.X, MOONS.y), "rbf(gamma=0.05)", 1e-3, True),
    ],
)
def test_uniqueness_of_alpha(data, kernel, lam, is_unique):
    assert is_alpha_unique(fit(*data, kernel, lam)) == is_unique


def test_the_least_cap_spreads_alpha_as_evenly_as_it_can():
    assert least_cap(fit(*FOUR, lam=0)) == pytest.approx(1)
    assert least_cap(fit(*SQUARE, lam=0)) == pytest.approx(1 / 4)


def test_soft_equals_hard_exactly_up_to_the_mark():
    X, y = map(np.array, SQUARE)
    path = lambda_path(X, y, Linear(), [3.99, 4.01])
    assert path.hard_below == pytest.approx(4)
    assert [model.norm for model in path.models] == pytest.approx([1, 4 / 4.01])
    assert lambda_path(MOONS.X, MOONS.y, Linear(), [1]).hard_below is None


@pytest.mark.parametrize("kernel", ["linear", "rbf", "poly(degree=3, coef0=1)"])
def test_the_terms_of_a_prediction_sum_to_it(kernel):
    model, place = fit(MOONS.X + 5, MOONS.y, kernel), np.array([[5.3, 4.2]])
    total = prediction_terms(model, place).sum() + model.theta_0
    assert total == pytest.approx(model.decision_function(place)[0], abs=1e-6)
    assert kkt_residuals(model).max() < 1e-9


@pytest.mark.parametrize("lam", [0, 0.1])
def test_the_steps_bracket_the_optimum_and_close_in_on_it(lam):
    model = fit(MOONS.X, MOONS.y, "rbf(gamma=2)", lam)
    steps, best = steps_of(model)["interior"], model.certificate.primal
    assert len(steps) > 4
    assert np.nanmin([step.primal for step in steps]) >= best * (1 - 1e-9)
    assert np.nanmax([step.dual for step in steps]) <= best * (1 + 1e-6)
    assert steps[-1].gap < 1e-6
    assert steps[-1].after.offset == pytest.approx(model.theta_0, abs=1e-3)
