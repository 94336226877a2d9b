"""ν, regression and one class, against LIBSVM and against answers by hand."""

import pickle
import re

import numpy as np
import pytest
from sklearn.svm import SVR, NuSVC, OneClassSVM
from sklearn.utils.estimator_checks import parametrize_with_checks

from svm_core import DataError, Role, SolverError, fit, fit_one_class, fit_regression
from svm_core.datasets.curves import along_curve
from svm_core.datasets.generators import GENERATORS, generate
from svm_core.errors import NuError
from svm_core.estimator import SVMOneClass, SVMRegressor

KERNELS = {
    "linear": {"kernel": "linear"},
    "poly(degree=2, gamma=0.3, coef0=1)": {"kernel": "poly", "degree": 2, "gamma": 0.3, "coef0": 1},
    "rbf(gamma=1)": {"gamma": 1},
    "rbf(gamma=20)": {"gamma": 20},
}
every_route = pytest.mark.parametrize(
    ("kernel", "size"), [(kernel, size) for kernel in KERNELS for size in (80, 700)]
)


def assert_agree(model, ours, theirs):
    assert model.certificate.gap <= 1e-9
    assert "cvxopt" in str(model.route)
    # LIBSVM keeps K in single precision.
    np.testing.assert_allclose(ours, theirs, atol=2e-5 * max(1, np.abs(theirs).max()))


@every_route
def test_nu_is_libsvms(kernel, size):
    data = generate("moons", size, 0.6, 0)
    model = fit(data.X, data.y, kernel, nu=0.5)
    theirs = NuSVC(nu=0.5, tol=1e-9, **KERNELS[kernel]).fit(data.X, data.y)
    assert_agree(model, model.decision_values, theirs.decision_function(data.X))
    assert np.mean(model.lam * model.alpha) == pytest.approx(0.5, rel=1e-9)
    assert np.mean(model.roles == Role.BOUND) <= 0.5 <= len(model.support) / size


@every_route
def test_regression_is_libsvms(kernel, size):
    x, y = along_curve("wave", size, 0.5, 0).T
    model = fit_regression(x[:, None], y, kernel, C=2, epsilon=0.2)
    theirs = SVR(C=2, epsilon=0.2, tol=1e-9, **KERNELS[kernel]).fit(x[:, None], y)
    assert_agree(model, model.predict(model.X), theirs.predict(model.X))


@every_route
def test_one_class_is_libsvms(kernel, size):
    X = generate("moons", size, 0.6, 0).X + np.array([4, 1])
    model = fit_one_class(X, kernel, nu=0.21)
    theirs = OneClassSVM(nu=0.21, tol=1e-9, **KERNELS[kernel]).fit(X)
    assert_agree(model, model.decision_function(X), theirs.decision_function(X))
    assert model.outliers.mean() <= 0.21 <= len(model.support) / size
    assert not model.outliers[model.roles == Role.FREE].any()


def test_regression_by_hand():
    # The flattest line within 1 of (0, 0) and (2, 4) runs from (0, 1) to (2, 3).
    model = fit_regression([[0], [1], [2]], [0, 2, 4], lam=0.1, epsilon=1)
    assert model.predict([[0], [5]]) == pytest.approx([1, 6])
    assert model.beta == pytest.approx([-0.5, 0, 0.5])
    assert (model.certificate.primal, model.support.tolist()) == (pytest.approx(0.5), [0, 2])


def test_one_class_by_hand():
    model = fit_one_class([[1], [2], [3], [4]], "linear", nu=0.375)
    assert model.alpha == pytest.approx([1, 0.5, 0, 0])
    assert model.predict([[1], [2], [9]]).tolist() == [-1, 1, 1]
    assert str(pickle.loads(pickle.dumps(model))) == str(model)


@pytest.mark.parametrize("seed", [*range(40), 73])
def test_awkward_problems_are_certified(seed):
    random = np.random.default_rng(seed)
    size, kernel = random.choice([1, 2, 7, 60, 400]), random.choice([*KERNELS, "laplacian"])
    X = random.normal(size=(size, random.integers(1, 4))).round(random.choice([0, 8]))
    y = (X[:, 0] + random.normal(size=size)) * random.choice([0, 1, 1]) + random.choice([0, 1e6])
    lam, epsilon = 10.0 ** random.integers(-4, 5), random.choice([0, 0.1, 50])
    assert fit_regression(X, y, kernel, lam, epsilon).certificate.gap <= 1e-9
    assert fit_one_class(X, kernel, random.choice([1e-4, 0.3, 1])).certificate.gap <= 1e-9


@pytest.mark.parametrize("unit", [1e-9, 1e9])
def test_regression_does_not_depend_on_the_units_of_y(unit):
    x, y = along_curve("bump", 50, 0.4, 0).T
    plain = fit_regression(x[:, None], y, "rbf")
    scaled = fit_regression(x[:, None], unit * y, "rbf", 1 / unit, 0.1 * unit)
    np.testing.assert_allclose(scaled.residuals / unit, plain.residuals, atol=1e-9)


def refusal(X, y, kernel, nu):
    with pytest.raises(NuError) as caught:
        fit(X, y, kernel, nu=nu)
    return pickle.loads(pickle.dumps(caught.value))  # as it comes from the server's worker


def assert_the_offer_works(X, y, kernel, error):
    printed = [
        float(each) for each in re.findall(r"\d[\d.e-]*\d|\d", str(error).split("Choose")[1])
    ]
    assert (printed[0], printed[-1]) == pytest.approx(error.offered, rel=1e-12)
    for nu in {*printed, sum(error.offered) / 2}:
        model = fit(X, y, kernel, nu=nu)
        assert model.lam * model.alpha.mean() == pytest.approx(nu, rel=1e-6)


@pytest.mark.parametrize("seed", range(12))
def test_the_offered_values_fit(seed):
    random = np.random.default_rng(seed)
    data = generate(random.choice(list(GENERATORS)), int(random.integers(15, 50)), 1, seed)
    # One place has both labels, so no kernel reaches a tiny ν.
    X, y = np.vstack([data.X, data.X[:1]]), np.append(data.y, -data.y[0])
    kernel = ["linear", "poly(degree=2)", "rbf(gamma=0.01)", "rbf"][seed % 4]
    assert_the_offer_works(X, y, kernel, refusal(X, y, kernel, 0.01))


def test_a_search_that_rounding_defeats_still_offers_values_that_fit():
    data, kernel = generate("line", 99, 1, 99), "poly(degree=8, gamma=5, coef0=1)"
    X = data.X.round()
    assert_the_offer_works(X, data.y, kernel, refusal(X, data.y, kernel, 0.01))


def test_a_refusal_of_nu_names_its_true_cause():
    # The two points at 0 have a slack of 2 between them, so every ν is above 2/5.
    X, y = [[-2], [0], [0], [2], [3]], [0, 0, 1, 1, 1]
    for nu, cause in ((0.39, "mean slack"), (0.81, "twice the smaller class")):
        assert re.search(f"{cause}.*from 0.41 to 0.8", str(refusal(X, y, "linear", nu)))
    # An RBF separates any distinct points, so here the points are not to blame.
    data = generate("overlap", 60, 1, 0)
    assert "the search ended" in str(refusal(data.X, data.y, "rbf(gamma=0.001)", 0.01))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: fit([[0], [1]], [0, 1], lam=1.0, nu=0.5), "give one"),
        (lambda: fit([[0], [1]], [0, 1], C=1, nu=0.5), "give one"),
        (lambda: fit([[0], [1]], [0, 1], nu=0), "nu is 0"),
        (lambda: fit_one_class([[0]], nu="half"), "nu is 'half'"),
        (lambda: fit_one_class(np.zeros((0, 2))), "no points"),
        (lambda: fit_one_class(np.zeros((20_001, 2))), "the limit"),
        (lambda: fit_regression([[0], [1]], [0, np.nan]), "missing"),
        (lambda: fit_regression([[0], [1]], ["a", "b"]), "numbers"),
        (lambda: fit_regression([[0], [1]], [0]), "one number a point"),
        (lambda: fit_regression([[0], [1]], [0, 1], epsilon=-1), "epsilon is -1"),
        (lambda: fit_regression([[0], [1]], [0, 1], lam=0), "no hard margin"),
    ],
)
def test_bad_input_is_explained(call, cause):
    with pytest.raises(DataError, match=cause):
        call()


def test_they_keep_to_the_time_budget():
    data = generate("moons", 500, 0.5, 0)
    for call in (
        lambda **more: fit(data.X, data.y, nu=0.5, **more),
        lambda **more: fit_regression(data.X, data.y, **more),
        lambda **more: fit_one_class(data.X, **more),
    ):
        with pytest.raises(SolverError, match="ran out"):
            call(time_budget=1e-9)


@parametrize_with_checks([SVMRegressor(), SVMOneClass()])
def test_the_estimators_keep_scikit_learns_rules(estimator, check):
    check(estimator)


@pytest.mark.parametrize(("count", "rare"), [(9, 1), (3, 1), (30, 2), (3001, 1), (40, 20)])
def test_every_nu_that_a_refusal_offers_is_accepted(count, rare):
    X, y = np.arange(count)[:, None], np.zeros(count)
    y[count // 2 - rare + 1 :: 2][:rare] = 1
    assert_the_offer_works(X, y, "linear", refusal(X, y, "linear", 1e-5))


def test_linear_estimators_give_their_line_as_libsvm_does():
    X = np.array([[i, (3 * i) % 7] for i in range(14)], dtype=float) + 5
    y = 2 * X[:, 0] - X[:, 1] + np.sin(X[:, 0])
    for ours, theirs in (
        (SVMRegressor(C=10), SVR(kernel="linear", C=10, tol=1e-9)),
        (SVMOneClass("linear", 0.3), OneClassSVM(kernel="linear", nu=0.3, tol=1e-9)),
    ):
        np.testing.assert_allclose(ours.fit(X, y).coef_, theirs.fit(X, y).coef_, atol=1e-3)
        np.testing.assert_allclose(ours.intercept_, theirs.intercept_, rtol=1e-3, atol=1e-2)
    assert not hasattr(SVMRegressor("rbf").fit(X, y), "coef_")
