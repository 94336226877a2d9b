"""What the solver says of itself is so."""

import cvxopt
import numpy as np
import pytest

from svm_core import RBF, Role, SolverError, arrays, fit
from svm_core.analysis.mercer import mercer_test
from svm_core.checkpoints import supervised
from svm_core.datasets.generators import GENERATORS, generate
from svm_core.kernels.candidate import Candidate
from svm_core.solvers import textbook
from tests.ui.driving import Tab

FOUR = [[0, 0], [2, 2], [2, 0], [3, 0]], [-1, -1, 1, 1]


@pytest.fixture(params=[np.longdouble, np.float64], ids=["extended", "float64"])
def precision(request, monkeypatch):
    monkeypatch.setattr(arrays, "EXTENDED", request.param)
    return np.finfo(request.param).eps


def test_the_dual_page_shows_the_matrices_and_the_code_that_fit_uses(monkeypatch):
    given, qp = [], cvxopt.solvers.qp
    monkeypatch.setattr(cvxopt.solvers, "qp", lambda *a, **k: given.append(a) or qp(*a, **k))
    tab = Tab("dual", v="1", data="four", lam="2.125", dual="problem")
    ((P, q, G, h, A, b),) = [[np.array(cvxopt.matrix(part)) for part in call] for call in given]
    assert P.tolist() == [[0, 0, 0, 0], [0, 8, -4, -6], [0, -4, 4, 6], [0, -6, 6, 9]]
    assert r"0&0&0&0\\0&8&-4&-6\\0&-4&4&6\\0&-6&6&9" in tab.formulas
    assert (q.ravel().tolist(), A.tolist(), b.item()) == ([-1] * 4, [[-1, -1, 1, 1]], 0)
    assert (G.shape, h.ravel().tolist()) == ((8, 4), [0] * 4 + [1 / 2.125] * 4)
    assert "solvers.qp(P, q" in tab.text
    assert "cvxopt solved the whole programme in" in tab.text


def test_the_textbook_call_alone_gives_the_known_answer():
    X, y = np.array(FOUR[0], dtype=float), np.array(FOUR[1], dtype=float)
    answer = textbook.solve_programme(textbook.programme(X @ X.T, y, np.full(4, np.inf), y))
    assert [*answer["x"], *answer["y"]] == pytest.approx([0.5, 0.5, 1, 0, -1], abs=1e-6)


@pytest.mark.parametrize("size", [60, 900])
def test_a_failure_of_cvxopt_is_on_record(monkeypatch, size):
    def fail(*_, **__):
        raise ArithmeticError("singular")

    data = generate("moons", size, 0.5, 0)
    assert not fit(data.X, data.y, "rbf").route.failures
    for name in ("qp", "coneqp"):
        monkeypatch.setattr(cvxopt.solvers, name, fail)
    model = fit(data.X, data.y, "rbf")
    assert "cvxopt failed" in str(model.route)
    assert "singular" in str(model.route)
    assert model.certificate.gap < 1e-9


@pytest.mark.parametrize("size", [200, 4000])
def test_a_flat_answer_has_no_needless_support_vectors(size):
    X, rare = np.random.default_rng(0).normal(size=(size, 2)), size * 55 // 1000
    model = fit(X, np.arange(size) < rare)
    assert model.norm == 0
    assert np.sum(model.roles == Role.FREE) <= 3
    assert 2 * rare <= len(model.support) <= 2 * rare + 3


@pytest.mark.parametrize("kernel", ["linear", "poly(degree=2, coef0=1)", "rbf"])
@pytest.mark.parametrize("size", [120, 1500])
def test_repeated_points_give_a_vertex(kernel, size):
    data = generate("overlap", size, 0.5, 0)
    model = fit(data.X.round(), data.y, kernel)
    rank = np.linalg.matrix_rank(model.kernel(*[np.unique(model.X, axis=0)] * 2))
    assert np.sum(model.roles == Role.FREE) <= rank + 1


def test_a_small_symmetric_problem_keeps_its_symmetric_answer():
    square = fit([[1, 1], [-1, 1], [-1, -1], [1, -1]], [1, -1, -1, 1], lam=0)
    assert square.alpha == pytest.approx([0.25] * 4, abs=1e-6)


def test_a_hopeless_problem_is_refused_without_using_its_budget():
    data, steps = generate("overlap", 2000, 0.4, 1), []

    with supervised(lambda *_: steps.append(1)), pytest.raises(SolverError, match="too few digits"):
        fit(data.X, data.y, "poly(degree=10, gamma=1000, coef0=1)", 1e-4)
    assert len(steps) < 5 * len(data.X)


@pytest.mark.parametrize("shape", GENERATORS)
def test_soft_margins_are_exact_in_either_precision(shape, precision):
    data = generate(shape, 120, 0.6, 0)
    for kernel in ("linear", "poly(degree=3, coef0=1)", "rbf(gamma=0.1)", "rbf(gamma=30)"):
        for lam in (1e-4, 1, 1e4):
            assert fit(data.X, data.y, kernel, lam).certificate.gap <= 1e-9


@pytest.mark.parametrize("seed", range(8))
def test_a_thin_hard_margin_is_certified_in_either_precision(seed, precision):
    data = generate("moons", 120, 0.9, seed)
    assert fit(data.X, data.y, RBF(0.5), 0).certificate.error <= 1e-6


def test_mercers_test_does_not_mistake_rounding_for_a_refutation(precision):
    X = generate("moons", 60, 0.3, 1).X
    for text in ("exp(0.001*dot)-1-0.001*dot", "exp(1e-6*dot)-1", "(1e8+dot)-1e8"):
        assert mercer_test(Candidate.read(text), X).witness is None
    assert mercer_test(Candidate.read("1e-9*tanh(dot)"), X).witness


@pytest.mark.parametrize(
    ("kernel", "lam"), [("laplacian(gamma=0.001)", 0), ("poly(degree=6, gamma=1000, coef0=1)", 1)]
)
def test_a_very_wide_or_stiff_kernel_takes_few_working_sets(kernel, lam):
    data = generate("overlap", 2000, 0.4, 1)
    model = fit(data.X, data.y, kernel, lam)
    assert model.certificate.gap <= 1e-9
    assert model.route.rounds + model.route.batches < 50
