"""Every method gives the answer of one whole cvxopt solve, and large fits keep their promises."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics.pairwise import rbf_kernel

from svm_core import DataError, NotSeparableError, SolverError, fit
from svm_core.datasets.generators import GENERATORS, generate
from svm_core.gram import Gram
from svm_core.kernels import RBF, Linear, Polynomial
from svm_core.solvers import solving
from svm_core.solvers.large import guessing
from svm_core.solvers.large.curvature import Banded, narrow_band

KERNELS = [Linear(), Polynomial(3, 1, 1), RBF(0.3), RBF(3), RBF(100)]


def awkward(kind, X, y):
    if kind == "duplicates":
        return X.round(0), y
    if kind == "imbalance":
        return X, np.where(np.arange(len(y)) % 80 == 1, 1, -1)
    if kind == "collinear":
        return np.outer(X[:, 0], [1, 0.5]), y
    if kind == "sorted":
        return X[np.argsort(y)], np.sort(y)
    return X, y


def each_method(X, y, kernel, lam, **more):
    """By smoothing where that applies, by pivoting, and whole."""
    yield fit(X, y, kernel, lam, **more)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(guessing, "pivoted_cholesky", lambda *_: None)
        yield fit(X, y, kernel, lam, **more)
        patch.setattr(solving, "WHOLE_UP_TO", len(y))
        yield fit(X, y, kernel, lam, **more)


def assert_all_agree(models, X):
    first, *others = models
    for model in (first, *others):
        assert model.certificate.gap <= 1e-9
        assert model.certificate.dual == pytest.approx(first.certificate.dual, rel=2e-9)
        np.testing.assert_allclose(model.decision_values, first.decision_values, atol=1e-4)


@settings(max_examples=40)
@given(
    shape=st.sampled_from(list(GENERATORS)),
    kind=st.sampled_from(["plain", "duplicates", "imbalance", "collinear", "sorted"]),
    kernel=st.sampled_from(KERNELS),
    lam=st.sampled_from([1e-4, 0.01, 1, 100, 1e4]),
    seed=st.integers(0, 99),
)
def test_methods_agree(shape, kind, kernel, lam, seed):
    data = generate(shape, 450, 0.6, seed)
    X, y = awkward(kind, data.X, data.y)
    assert_all_agree(list(each_method(X, y, kernel, lam)), X)


@pytest.mark.parametrize("unit", [1e-6, 1e6])
@pytest.mark.parametrize("make_kernel", [lambda _: Linear(), lambda unit: RBF(2 / unit**2)])
def test_methods_agree_in_extreme_units(unit, make_kernel):
    data, kernel = generate("moons", 500, 0.7, 3), make_kernel(unit)
    X = (data.X + 1000) * unit
    models = list(each_method(X, data.y, kernel, unit**2 if kernel == Linear() else 1))
    plain = fit(data.X, data.y, make_kernel(1), 1)
    assert_all_agree(models, X)
    np.testing.assert_allclose(models[0].decision_values, plain.decision_values, atol=1e-6)


@pytest.mark.parametrize("kernel", KERNELS, ids=str)
def test_methods_agree_with_weights(kernel):
    data = generate("moons", 700, 0.8, 1)
    weights = np.random.default_rng(0).uniform(0.1, 5, 700)
    assert_all_agree(list(each_method(data.X, data.y, kernel, 1, weights=weights)), data.X)


@pytest.mark.parametrize(
    ("kernel", "size"), [(Linear(), 100_000), (RBF(1), 5000), (RBF(200), 2000)]
)
def test_a_large_fit_has_an_independent_certificate(kernel, size):
    data = generate("moons", size, 0.8, 0)
    model = fit(data.X, data.y, kernel, 0.1)
    beta, used = model.alpha * model.signs, model.support
    if kernel == Linear():
        scores = data.X @ (beta @ data.X)
    else:
        scores = rbf_kernel(data.X, data.X[used], kernel.gamma) @ beta[used]
    primal = beta @ scores / 2 + 10 * np.maximum(0, 1 - data.y * (scores + model.theta_0)).sum()
    assert model.alpha.sum() - beta @ scores / 2 == pytest.approx(primal, rel=1e-9)


@pytest.mark.parametrize(("kernel", "size"), [(Linear(), 20_000), (RBF(1), 5000)])
def test_a_large_hard_margin_is_exact_or_refused(kernel, size):
    apart, mixed = generate("blobs", size, 0.5, 0), generate("overlap", size, 0.5, 0)
    model = fit(apart.X, apart.y, kernel, 0)
    assert model.certificate.gap < 1e-9
    assert model.margins.min() == pytest.approx(1, abs=1e-8)
    with pytest.raises(NotSeparableError):
        fit(mixed.X, mixed.y, kernel, 0)


def test_a_band_stands_for_a_narrow_kernel():
    gram = Gram(RBF(200), generate("moons", 800, 0.5, 0).X)
    band, x = Banded(*narrow_band(gram)), np.random.default_rng(0).normal(size=800)
    np.testing.assert_allclose(band.times(x), gram.times(x), atol=1e-5)
    np.testing.assert_allclose(band.inverse_with(np.ones(800))(band.times(x) + x), x, atol=1e-9)


def test_updated_products_equal_fresh_ones():
    random = np.random.default_rng(0)
    gram, beta = Gram(RBF(1), random.normal(size=(100, 2))), random.normal(size=100)
    for _ in range(30):
        beta[random.choice(30, 12)] = random.normal(size=12)
        fresh = gram.kernel(gram.points, gram.points) @ beta
        np.testing.assert_allclose(gram.times_at(np.arange(9), beta), fresh[:9])
        np.testing.assert_allclose(gram.times(beta), fresh)


def test_progress_rises_to_one(monkeypatch):
    monkeypatch.setattr("svm_core.effort._REPORT_EVERY", 0)
    data, seen = generate("moons", 1000, 0.8, 0), []
    fit(data.X, data.y, "rbf(gamma=10)", progress=seen.append)
    assert len(set(seen)) > 5
    assert seen == sorted(seen)
    assert seen[0] >= 0
    assert seen[-1] == 1


def test_running_out_of_time_is_a_clear_error():
    data = generate("moons", 1000, 0.8, 0)
    with pytest.raises(SolverError, match=r"ran out of.*sample"):
        fit(data.X, data.y, "rbf", time_budget=1e-9)


@pytest.mark.parametrize("bad", [{"weights": [1, 0]}, {"weights": [1]}, {"time_budget": -1}])
def test_bad_keywords_are_named(bad):
    with pytest.raises(DataError, match=next(iter(bad))):
        fit([[0], [1]], [0, 1], **bad)
