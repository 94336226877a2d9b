"""What holds for every fit, checked without the model's own certificate."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.datasets import make_circles, make_moons
from sklearn.svm import SVC

from svm_core.dual import Role
from svm_core.fitting import fit
from svm_core.kernels import RBF, Linear, Polynomial

quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)
SHAPES = ("blobs", "xor", "rings", "grid", "repeats", "line", "lonely")
lambdas = st.sampled_from([1e-4, 1e-2, 1, 1e2, 1e4])
kernels = st.one_of(
    st.just(Linear()),
    st.builds(Polynomial, st.integers(1, 6), st.just(1), st.sampled_from([0, 1])),
    st.builds(RBF, st.sampled_from([0.01, 1, 100])),
)


@st.composite
def data_sets(draw):
    shape, n = draw(st.sampled_from(SHAPES)), draw(st.sampled_from([2, 3, 8, 30, 120, 300]))
    random = np.random.default_rng(draw(st.integers(0, 1000)))
    y = np.resize([-1, 1], n)
    X = random.normal(size=(n, 2)) + 0.5 * y[:, None]
    X = {
        "grid": X.round(),
        "repeats": X[random.integers(0, 1 + n // 4, n)],
        "line": X[:, :1] * [0.6, 0.8],
    }.get(shape, X)
    y = {
        "xor": np.where(X[:, 0] * X[:, 1] > 0, 1, -1),
        "rings": np.where(np.hypot(*X.T) > 1, 1, -1),
        "lonely": -np.ones(n, dtype=int),
    }.get(shape, y)
    y[:2] = -1, 1
    return X, y


def assert_optimal(model):
    """Weak duality: a feasible α whose dual meets the primal of f proves both optimal."""
    alpha, X = model.alpha.astype(np.longdouble), model.X.astype(np.longdouble)
    beta, used = alpha * model.signs, model.support
    assert ((alpha >= 0) & (alpha <= model.caps)).all()
    assert abs(beta.sum()) <= 1e-12 * alpha.sum()
    dual = alpha.sum() - beta[used] @ model.kernel(X[used], X[used]) @ beta[used] / 2
    margins = model.signs * model.decision_function(model.X)
    if model.lam:
        primal = model.norm**2 / 2 + np.maximum(0, 1 - margins).sum() / model.lam
    else:
        primal = model.norm**2 / 2 / margins.min() ** 2
    assert abs(primal - dual) <= 1e-9 * primal
    assert model.certificate.gap <= 1e-9
    assert (margins[model.roles != Role.BOUND] >= 1 - 1e-8).all()
    assert (margins[model.roles != Role.NONE] <= 1 + 1e-8).all()


@settings(quick, max_examples=200)
@given(data_sets(), kernels, lambdas)
def test_soft_margins_are_optimal(data, kernel, lam):
    assert_optimal(fit(*data, kernel, lam))


@quick
@given(data_sets(), kernels)
def test_labels_that_a_model_made_can_be_fitted_with_a_hard_margin(data, kernel):
    X, y = data
    f = fit(X, y, kernel).decision_values
    clear = np.abs(f) > 0.1
    if len(np.unique(f[clear] > 0)) == 2:
        model = fit(X[clear], f[clear] > 0, kernel, lam=0)
        assert np.isinf(model.caps).all()
        assert_optimal(model)


@quick
@given(data_sets(), kernels, lambdas)
def test_order_and_the_choice_of_positive_class_do_not_matter(data, kernel, lam):
    X, y = data
    mirrored = fit(X[::-1], -y[::-1], kernel, lam).decision_function(X)
    assert_allclose(-mirrored, fit(X, y, kernel, lam).decision_values, rtol=1e-6, atol=1e-6)


@quick
@given(data_sets(), lambdas, st.sampled_from([1e-12, 1e-5, 1e5, 1e12]))
def test_units_are_absorbed_by_lambda(data, lam, unit):
    X, y = data
    rescaled = fit(unit * X, y, lam=lam * unit**2)
    assert_allclose(rescaled.decision_values, fit(X, y, lam=lam).decision_values, atol=1e-7)


@quick
@given(data_sets(), st.sampled_from([Linear(), RBF(1)]), lambdas)
def test_the_origin_does_not_matter(data, kernel, lam):
    X, y = np.round(data[0] * 64) / 64, data[1]
    far = fit(X + 1.7e9, y, kernel, lam)
    assert_allclose(far.decision_values, fit(X, y, kernel, lam).decision_values, atol=1e-7)


@quick
@given(data_sets(), lambdas, st.integers(-6, 6), st.integers(-6, 6))
def test_features_may_have_wildly_different_units(data, lam, first, second):
    model = fit(data[0] * [10.0**first, 10.0**second], data[1], lam=lam)
    assert model.certificate.gap <= 1e-6


@quick
@given(data_sets(), kernels, lambdas)
def test_only_support_vectors_matter(data, kernel, lam):
    X, y = data
    model = fit(X, y, kernel, lam)
    reduced = fit(X[model.support], y[model.support], kernel, lam)
    assert reduced.certificate.dual == pytest.approx(model.certificate.dual, rel=1e-9)
    assert_array_equal(model.misclassified, model.predict(X) != y)
    assert not model.slack[model.roles != Role.BOUND].any()


@pytest.mark.parametrize("gap", [1e-2, 1e-5, 1e-8])
def test_a_thin_gap_is_measured(gap):
    random = np.random.default_rng(0)
    y = np.resize([-1, 1], 100)
    X = np.column_stack([random.normal(size=100), y * (gap / 2 + random.random(100))])
    X[:4] = [[-1, -gap / 2], [-1, gap / 2], [1, -gap / 2], [1, gap / 2]]
    model = fit(X @ [[0.6, 0.8], [-0.8, 0.6]], y, lam=0)
    assert model.band_width == pytest.approx(gap, rel=1e-6)


@pytest.mark.parametrize("kernel", [Linear(), Polynomial(3, 1, 1), RBF(1)])
def test_two_thousand_points(kernel):
    assert_optimal(fit(*make_moons(2000, noise=0.3, random_state=0), kernel, lam=0.01))


def test_more_features_than_points():
    X = np.random.default_rng(0).normal(size=(40, 500)) + 3
    model = fit(X, np.arange(40) % 2, lam=0)
    assert_optimal(model)
    assert_allclose(X @ model.theta + model.theta_0, model.decision_values, atol=1e-9)


@pytest.mark.parametrize("lam", [0.1, 1, 10])
@pytest.mark.parametrize("make", [make_moons, make_circles])
@pytest.mark.parametrize(
    ("kernel", "options"),
    [
        (Linear(), {"kernel": "linear"}),
        (Polynomial(3, 1, 1), {"kernel": "poly", "degree": 3, "gamma": 1, "coef0": 1}),
        (RBF(2), {"kernel": "rbf", "gamma": 2}),
    ],
)
def test_agreement_with_libsvm(kernel, options, make, lam):
    X, y = make(120, noise=0.2, random_state=1)
    X = (X - X.mean(axis=0)) / X.std(axis=0)
    reference = SVC(C=1 / lam, tol=1e-8, **options).fit(X, y).decision_function(X)
    # LIBSVM holds kernel values in single precision.
    assert_allclose(fit(X, y, kernel, lam).decision_values, reference, rtol=2e-3, atol=2e-3)


def test_a_hard_margin_on_many_points():
    assert_optimal(fit(*make_moons(2000, noise=0.1, random_state=0), RBF(10), lam=0))


@pytest.mark.skipif(np.finfo(np.longdouble).eps > 1e-18, reason="needs extended precision")
def test_huge_multipliers_still_put_support_vectors_on_the_margin():
    model = fit(*make_moons(120, noise=0.3, random_state=0), RBF(0.5), lam=0)
    assert model.alpha.max() > 1e8
    assert model.decision_values.dtype == np.float64
    assert_allclose(model.margins[model.support], 1, atol=1e-6)
