"""The methods that are only watched, against hand-worked runs, scikit-learn and the optimum."""

import numpy as np
import pytest
from sklearn.linear_model import Perceptron

from svm_core import fit
from svm_core.analysis.mistakes import MOST_IN_VAIN, perceptron_run
from svm_core.analysis.steps import steps_of
from svm_core.datasets.generators import generate
from svm_core.kernels import Linear, as_kernel

FOUR = np.array([[0.0, 0], [2, 2], [2, 0], [3, 0]]), np.array([-1.0, -1, 1, 1])


def signed(shape, size, seed):
    data = generate(shape, size, 0.4, seed)
    return data.X, np.where(data.y > 0, 1.0, -1.0)


def test_the_perceptron_on_four_points_by_hand():
    run = perceptron_run(*FOUR, Linear(), has_offset=True, most=50)
    assert [move.chosen[0] for move in run.moves] == [0, 2, 0, 1, 2]
    assert (run.passes, run.has_settled) == ([1, 1, 2, 2, 2], True)
    assert (run.moves[-1].alpha.tolist(), run.moves[-1].offset) == ([2, 1, 2, 0], -1)
    # The longest (x, 1) is (3, 0, 1), and the best (θ, θ₀) is (1, −1, −1).
    assert run.bound.mistakes == pytest.approx(10 * 3)


@pytest.mark.parametrize("has_offset", [True, False])
@pytest.mark.parametrize("seed", range(3))
def test_the_kernel_perceptron_is_scikit_learns_on_phi_and_keeps_its_bound(has_offset, seed):
    (X, y), kernel = signed("circles", 30, seed), as_kernel("poly(degree=2, gamma=1, coef0=1)")
    run = perceptron_run(X, y, kernel, has_offset=has_offset, most=2000)
    theirs = Perceptron(fit_intercept=has_offset, shuffle=False, tol=None, max_iter=300)
    theirs.fit(phi := kernel.features(X), y)
    last = run.moves[-1]
    assert (last.alpha * y) @ phi == pytest.approx(theirs.coef_[0])
    assert last.offset == theirs.intercept_[0]
    assert run.has_settled
    assert len(run.moves) <= run.bound.mistakes


def test_the_perceptron_is_stopped_where_it_cannot_settle():
    run = perceptron_run(*FOUR, Linear(), has_offset=False, most=2000)
    assert (run.is_hopeless, run.has_settled, run.bound) == (True, False, None)
    assert len(run.moves) == MOST_IN_VAIN


def test_rounding_does_not_take_a_point_off_the_perceptrons_boundary():
    X = np.array([[0.1, 0.7], [0.21, -0.03]])  # at right angles
    run = perceptron_run(X, np.ones(2), Linear(), has_offset=False, most=9)
    assert [move.margin for move in run.moves] == [0, 0]


@pytest.mark.parametrize(("kernel", "lam"), [("linear", 2), ("rbf", 2), ("rbf(gamma=2)", 0)])
def test_each_method_nears_the_optimum_through_the_origin(kernel, lam):
    X, y = signed("moons", 20, 0)
    model = fit(X + 0.5, y, kernel, lam, weights=2 + y, offset=False)
    runs = steps_of(model)
    for name, steps in runs.items():
        closeness = 0.05 if name == "pegasos" else 1e-6
        assert steps[-1].primal == pytest.approx(model.certificate.primal, rel=closeness)
        assert not any(step.after.offset for step in steps)
    assert all(np.sum(step.after.alpha != step.before.alpha) == 1 for step in runs["smo"])
    assert runs["smo"][-1].dual == pytest.approx(model.certificate.dual)
