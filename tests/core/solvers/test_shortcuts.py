"""The cheaper routes for kernels with no short factor change no answer."""

import numpy as np
import pytest
from sklearn.datasets import make_moons

from svm_core import fit
from svm_core.datasets.generators import generate
from svm_core.dual import DualProblem
from svm_core.gram import Gram
from svm_core.kernels import RBF, Linear
from svm_core.solvers import batches, thinning, working_set


@pytest.mark.parametrize("precision", [np.float64, np.longdouble])
def test_tiles_skip_only_what_rounding_would_lose(precision):
    random = np.random.default_rng(0)
    points, beta = random.normal(size=(2000, 2)).astype(precision), random.normal(size=2000)
    gram = Gram(RBF(300), points)
    assert gram._tiles is not None
    exact = gram.kernel(points[:300], points) @ beta
    assert np.abs(gram.times(beta.astype(precision))[:300] - exact).max() < 100 * gram.epsilon


def test_a_kept_matrix_is_the_same_matrix():
    random = np.random.default_rng(0)
    gram, beta = Gram(RBF(1), random.normal(size=(600, 2))), random.normal(size=600)
    whole, rows = gram.kernel(gram.points, gram.points), random.permutation(600)[:50]
    gram.keep_if_small()
    np.testing.assert_array_equal(gram.block(rows, slice(None)), whole[rows])
    np.testing.assert_array_equal(gram.block(slice(5, 9), rows), whole[5:9, rows])
    np.testing.assert_allclose(gram.times(beta), whole @ beta, atol=1e-12)


@pytest.mark.parametrize("size", [40, 1200])
@pytest.mark.parametrize(("gamma", "lam"), [(10, 1), (10, 0.01), (300, 1)])
def test_batches_climb_from_nothing_to_the_optimum(monkeypatch, gamma, lam, size):
    data = generate("moons", 800, 0.8, 0)
    model = fit(data.X, data.y, RBF(gamma), lam)
    monkeypatch.setattr(thinning, "MOST_COMPARED", size)
    monkeypatch.setattr(batches, "MOST_PINNED", size + 2)
    problem = DualProblem(Gram(RBF(gamma), data.X), model.signs, np.full(800, 1 / lam))
    beta = batches.in_batches(problem, np.zeros(800))
    assert ((problem.lower <= beta) & (beta <= problem.upper)).all()
    assert beta.sum() == pytest.approx(0, abs=1e-9)
    dual = np.abs(beta).sum() - beta @ problem.gram.times(beta) / 2
    assert dual == pytest.approx(model.certificate.dual, rel=1e-8)


def test_rounding_to_roles_starts_no_further_rounds(monkeypatch):
    X, y = make_moons(100_000, noise=0.3, random_state=0)
    rounds, solve_capped = [], working_set.solve_capped
    monkeypatch.setattr(
        working_set, "solve_capped", lambda *a: rounds.append(a) or solve_capped(*a)
    )
    assert fit((X - X.mean(axis=0)) / X.std(axis=0), y, Linear(), 0.01).certificate.gap < 1e-9
    assert len(rounds) <= 2
