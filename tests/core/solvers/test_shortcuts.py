"""The cheaper routes for kernels with no short factor change no answer."""

import numpy as np
import pytest
from sklearn.datasets import make_moons

from svm_core import fit
from svm_core.datasets.generators import generate
from svm_core.dual import DualProblem
from svm_core.gram import Gram
from svm_core.kernels import RBF, Linear
from svm_core.route import Route
from svm_core.solvers.large import loop


@pytest.mark.parametrize("precision", [np.float64, np.longdouble])
def test_tiles_skip_only_what_rounding_would_lose(precision):
    random = np.random.default_rng(0)
    points, beta = random.normal(size=(2000, 2)).astype(precision), random.normal(size=2000)
    gram = Gram(RBF(300), points)
    assert gram._tiles is not None
    exact = gram.kernel(points[:300], points) @ beta
    assert np.abs(gram.times(beta.astype(precision))[:300] - exact).max() < 100 * gram.epsilon


@pytest.mark.parametrize(("gamma", "lam"), [(10, 1), (10, 0.01), (300, 1)])
def test_the_loop_climbs_from_no_guess_to_the_optimum(monkeypatch, gamma, lam):
    data = generate("moons", 800, 0.8, 0)
    model, route = fit(data.X, data.y, RBF(gamma), lam), Route()
    monkeypatch.setattr(loop, "_guess", lambda _: (np.zeros(800), np.arange(800.0)))
    monkeypatch.setattr(loop, "FEW_VIOLATORS", 0)
    problem = DualProblem(Gram(RBF(gamma), data.X), model.signs, model.caps, model.signs)
    beta = loop.by_working_sets(problem, route)
    assert ((problem.lower <= beta) & (beta <= problem.upper)).all()
    assert beta.sum() == pytest.approx(0, abs=1e-9)
    dual = np.abs(beta).sum() - beta @ problem.gram.times(beta) / 2
    assert dual == pytest.approx(model.certificate.dual, rel=1e-8)
    assert route.batches


def test_a_good_guess_needs_few_rounds():
    X, y = make_moons(100_000, noise=0.3, random_state=0)
    model = fit((X - X.mean(axis=0)) / X.std(axis=0), y, Linear(), 0.01)
    assert model.certificate.gap < 1e-9
    assert model.route.rounds <= 2
