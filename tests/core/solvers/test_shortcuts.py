"""The cheaper routes for large problems change no answer, and take few rounds."""

import threading

import numpy as np
import pytest
from sklearn.datasets import make_moons
from sklearn.svm import SVC

from svm_core import SolverError, fit, fit_regression
from svm_core.datasets.curves import along_curve
from svm_core.datasets.generators import generate
from svm_core.dual import DualProblem
from svm_core.gram import Gram
from svm_core.kernels import RBF, Linear
from svm_core.route import Route
from svm_core.solvers.large import libsvm, loop
from tests.core.editions import edition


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
    monkeypatch.setattr(loop, "first_guess", lambda *_: (np.zeros(800), np.arange(800.0)))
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


def test_regression_without_noise_or_a_tube_needs_few_rounds():
    x, y = along_curve("wave", 1000, 0, 0).T
    model = fit_regression(x[:, None], y, "rbf", epsilon=0)
    assert model.certificate.gap < 1e-9
    assert model.route.rounds + model.route.batches <= 10


def test_a_nearly_hard_margin_on_overlapping_classes_needs_few_rounds():
    data = generate("overlap", 1000, 0.4, 1)
    model = fit(data.X, data.y, "rbf", 1e-6)
    assert model.certificate.gap < 1e-9
    assert model.route.rounds + model.route.batches <= 5


def eight_features():
    random = np.random.default_rng(0)
    X = random.normal(size=(1000, 8))
    return X + 1e6, np.sign(X[:, 0] * X[:, 1] + 0.3 * random.normal(size=1000)), RBF(0.2)


def test_libsvms_guess_is_on_record_and_changes_no_answer():
    weights = np.random.default_rng(1).uniform(0.5, 3, 1000)
    model, again = (fit(*eight_features(), weights=weights) for _ in range(2))
    with edition(in_browser=True):
        without = fit(*eight_features(), weights=weights)
    assert str(model.route).startswith("LIBSVM made a first guess of the roles; cvxopt solved")
    assert model.route.rounds + model.route.batches <= 2
    assert "LIBSVM" not in str(without.route)
    assert model.alpha.tolist() == again.alpha.tolist()
    assert model.alpha == pytest.approx(without.alpha, abs=1e-8)


@pytest.mark.filterwarnings("error")
def test_a_guess_that_libsvm_had_to_cut_short_still_leads_to_the_optimum(monkeypatch):
    monkeypatch.setattr(libsvm, "ITERATIONS_A_POINT", 1)
    model = fit(*eight_features(), lam=0.01)
    assert model.route.is_guessed_by_libsvm
    assert model.certificate.gap < 1e-9


def test_a_fit_reports_progress_and_can_be_stopped_while_libsvm_works(monkeypatch):
    started, released, seen = threading.Event(), threading.Event(), []

    def never_done(*_, **__):
        started.set()
        released.wait(60)

    def stop_at_the_second_report(done):
        if started.is_set():
            seen.append(done)
        if len(seen) == 2:
            raise SolverError("stopped")

    monkeypatch.setattr(SVC, "fit", never_done)
    with pytest.raises(SolverError, match="stopped"):
        fit(*eight_features(), progress=stop_at_the_second_report)
    released.set()
    assert seen[0] < seen[1]


@pytest.mark.parametrize("kernel", [Linear(), RBF(1)], ids=str)
def test_the_phantom_points_large_cap_does_not_spoil_the_guess(kernel):
    data = generate("moons", 3000, 0.8, 0)
    model = fit(data.X, data.y, kernel, 0.1, offset=False)
    assert (model.theta_0, model.route.failures) == (0, [])
    assert model.certificate.gap < 1e-9
    assert model.route.rounds + model.route.batches <= 10
    assert model.route.largest < 500
