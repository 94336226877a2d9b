"""With NumPy alone, a fit has the support vectors and the numbers that it has with cvxopt."""

import os
import subprocess
import sys

import numpy as np
import pytest

from svm_core import NotSeparableError, fit, fit_one_class, fit_regression
from svm_core.analysis.optimality import is_alpha_unique, least_cap
from svm_core.analysis.steps import steps_of
from svm_core.datasets.generators import GENERATORS, generate
from svm_core.datasets.textbook import TEXTBOOK
from svm_core.environment import AS_BROWSER_VARIABLE
from tests.core.editions import assert_same_fit, both_ways, edition

SHAPES = [key for key, each in GENERATORS.items() if len(each.feature_names) == 2]
KERNELS = ["linear", "poly(degree=2)", "rbf", "rbf(gamma=30)", "laplacian"]
MOONS = generate("moons", 60, 0.5, 0)


@pytest.mark.parametrize("seed", range(30))
def test_generated_points(seed):
    random = np.random.default_rng(seed)
    shape, kernel = (str(random.choice(each)) for each in (SHAPES, KERNELS))
    data = generate(shape, int(random.choice([8, 30, 120, 350])), 0.5, seed)
    lam, (x, height) = 10 ** random.uniform(-3, 1), data.X.T
    for work in (
        lambda: fit(data.X, data.y, kernel, lam),
        lambda: fit_regression(x[:100, None], height[:100], kernel, 1.0),
        lambda: fit_one_class(data.X, "rbf", 0.23),
    ):
        assert_same_fit(*both_ways(work))


@pytest.mark.parametrize("nu", [0.25, 0.5, 1])
def test_nu(nu):
    assert_same_fit(*both_ways(lambda: fit(MOONS.X, MOONS.y, "rbf", nu=nu)))


@pytest.mark.parametrize("name", TEXTBOOK)
@pytest.mark.parametrize("copies", [1, 2])
def test_textbook_problems_even_with_every_point_repeated(name, copies):
    data = TEXTBOOK[name].dataset()
    X, y = np.tile(data.X, (copies, 1))[:8], np.tile(data.y, copies)[:8]
    for answer in TEXTBOOK[name].answers:
        # cvxopt shares a repeated point's α equally only to about five digits.
        fits = both_ways(lambda a=answer: fit(X, y, a.kernel, a.lam))
        assert_same_fit(*fits, tolerance=1e-9 if copies == 1 else 1e-4)


def test_the_square_shares_its_weight_equally():
    data = TEXTBOOK["square"].dataset()
    with edition(in_browser=True):
        model = fit(data.X, data.y, lam=0)
        assert model.alpha == pytest.approx([1 / 4] * 4, abs=1e-12)
        assert not is_alpha_unique(model)
        assert least_cap(model) == pytest.approx(1 / 4)


@pytest.mark.parametrize("seed", range(40))
def test_a_few_points_on_a_grid_have_the_same_roles(seed):
    random = np.random.default_rng(seed)
    X, y = random.integers(-1, 2, (8, 2)), np.arange(8) < random.integers(1, 5)
    kernel = KERNELS[seed % 3]
    app, browser = both_ways(lambda: fit(X, y, kernel))
    assert browser.roles.tolist() == app.roles.tolist()
    assert browser.decision_values == pytest.approx(app.decision_values, abs=1e-7)
    assert both_ways(lambda: is_alpha_unique(browser)) == [is_alpha_unique(app)] * 2


def test_what_is_said_and_shown_of_the_solver():
    with edition(in_browser=True):
        model = fit(MOONS.X, MOONS.y)
        assert list(steps_of(model, 20)) == ["smo", "pegasos"]
        with pytest.raises(NotSeparableError, match="hulls"):
            fit(MOONS.X, MOONS.y, lam=0)
    assert "the exact finish solved" in str(model.route)
    assert (model.route.rounds, model.route.failures) == (0, [])


def test_no_other_library_is_imported():
    script = """
import sys
sys.modules.update(dict.fromkeys(["scipy", "cvxopt", "sklearn"]))
from svm_core import fit
from svm_core.analysis import hulls, lift, path, rivals, series, steps
from svm_core.datasets.generators import generate
data = generate("moons", 400, 0.5, 0)
model = fit(data.X, data.y, "rbf", nu=0.4)
hulls.hull_outline(data.X), lift.lift(model), rivals.rivals(model), steps.steps_of(model, 5)
"""
    subprocess.run(
        [sys.executable, "-c", script], env=os.environ | {AS_BROWSER_VARIABLE: "1"}, check=True
    )
