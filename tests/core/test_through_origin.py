"""`fit(offset=False)`, against answers worked by hand and against the plain programme."""

import numpy as np
import pytest
from cvxopt import matrix, solvers

from svm_core import DataError, NotSeparableError, SolverError, fit
from svm_core.analysis.optimality import is_alpha_unique
from svm_core.analysis.path import lambda_path
from svm_core.kernels import Linear, as_kernel
from svm_core.route import Start
from svm_core.solvers.trail import Trail, following
from tests.core.editions import assert_same_fit, both_ways

KERNELS = [
    "linear",
    "poly(degree=3, coef0=1)",
    "rbf",
    "laplacian",
    "linear * rbf",
    "phi(x1, x1*x2)",
]


def cloud(n, seed=0):
    random = np.random.default_rng(seed)
    y = np.where(random.random(n) < 0.35, 1.0, -1.0)
    return random.normal(0.5, 1, (n, 2)) + np.outer(y, [0.8, 0]), y


@pytest.mark.parametrize(
    ("X", "y", "lam", "theta", "alpha"),
    [
        ([[3, 4]], [1], 0, [3 / 25, 4 / 25], [1 / 25]),  # θ = yx/‖x‖²
        ([[3, 4]], [-1], 50, [-3 / 50, -4 / 50], [1 / 50]),  # the cap binds
        ([[1, 0], [0, 2], [3, 0]], [1, -1, 1], 0, [1, -1 / 2], [1, 1 / 4, 0]),
        ([[1], [2]], [-1, 1], 1, [1 / 2], [1, 3 / 4]),  # only an offset could part these
        ([[1, 1], [-1, -1]], [1, 1], 2, [0, 0], [1 / 2, 1 / 2]),
        ([[0, 0], [2, 0]], [-1, 1], 1, [1 / 2, 0], [1, 1 / 4]),  # the origin is always in violation
    ],
)
def test_problems_worked_by_hand(X, y, lam, theta, alpha):
    for model in both_ways(lambda: fit(X, y, lam=lam, offset=False)):
        assert model.theta == pytest.approx(theta, abs=1e-9)
        assert model.alpha == pytest.approx(alpha, abs=1e-9)
        assert (model.theta_0_interval, model.has_offset) == ((0, 0), False)
        assert model.classes.tolist() == [-1, 1]


@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize(("n", "lam"), [(7, 0.01), (60, 1), (320, 0.2)])
def test_it_agrees_with_the_programme_that_has_no_equality(kernel, n, lam):
    X, y = cloud(n)
    weights, K = np.where(y > 0, 3.0, 1.0), as_kernel(kernel)(X, X)
    G, h = np.vstack([-np.eye(n), np.eye(n)]), np.append(np.zeros(n), weights / lam)
    options = {"show_progress": False, "abstol": 1e-11, "reltol": 1e-11}
    plain = solvers.qp(*map(matrix, (K * np.outer(y, y), -np.ones(n), G, h)), options=options)
    app, browser = both_ways(lambda: fit(X, y, kernel, lam, weights=weights, offset=False))
    assert app.certificate.error <= 1e-9
    assert app.certificate.primal == pytest.approx(-plain["primal objective"], rel=1e-7)
    assert app.decision_values == pytest.approx(K @ (np.ravel(plain["x"]) * y), abs=1e-3)
    assert_same_fit(app, browser)


@pytest.mark.parametrize(("kernel", "n"), [("linear", 20_000), ("rbf", 1500)])
def test_a_large_fit_meets_the_optimality_conditions(kernel, n):
    X, y = cloud(n)
    model = fit(X, y, kernel, offset=False)
    used = model.support
    beta = (model.alpha * y)[used]
    f = X @ (beta @ X[used]) if kernel == "linear" else model.kernel(X, X[used]) @ beta
    assert (y * f)[model.alpha < 1].min() >= 1 - 1e-8
    assert (y * f)[used].max() <= 1 + 1e-8


def test_far_points_are_centred_only_if_the_kernel_cannot_tell():
    X, y = cloud(30)
    assert fit(X + 100, y, offset=False).decision_function([[0, 0]]) == 0
    near, far = (fit(X + shift, y, "rbf", offset=False) for shift in (0, 1e6))
    assert far.decision_values == pytest.approx(near.decision_values, abs=1e-7)


def test_a_drag_starts_from_the_fit_before():
    (X, y), trail = cloud(60), Trail()
    for frame in range(4):
        X[0] += 0.3
        with following(trail):
            warm = fit(X, y, "rbf", 1 + frame / 10, offset=False)
        cold = fit(X, y, "rbf", 1 + frame / 10, offset=False)
        assert (warm.route.start is Start.PREVIOUS_FIT) == (frame > 0)
        assert trail.shares == pytest.approx(y * cold.alpha / cold.caps, abs=1e-6)
        assert warm.decision_values == pytest.approx(cold.decision_values, abs=1e-7)


def test_a_hard_margin_needs_the_hull_of_yx_to_miss_the_origin():
    X, y = np.array([[1.0, 1], [3, 3], [4, 1]]), np.array([-1, 1, 1])
    assert fit(X, y, lam=0).norm
    with pytest.raises(NotSeparableError, match=r"hull .* contains the origin.*soft") as caught:
        fit(X, y, lam=0, offset=False)
    assert caught.value.weights == pytest.approx([3 / 4, 1 / 4, 0])


@pytest.mark.parametrize("kernel", ["linear", "linear * rbf"])
def test_a_point_at_the_origin_rules_out_a_hard_margin(kernel):
    with pytest.raises(NotSeparableError, match="A point lies at the origin"):
        fit([[0, 0], [1, 1]], [-1, 1], kernel, 0, offset=False)
    with pytest.raises(SolverError, match="Every point lies at the origin"):
        fit([[0, 0]], [1], kernel, offset=False)


@pytest.mark.parametrize(
    ("y", "options", "message"),
    [
        ([-1, 1], {"nu": 0.5, "offset": False}, "Give lam or C instead"),
        (["a", "a"], {"offset": False}, r"all \+1 or all -1"),
        ([1, 1], {}, "only one class"),
        ([-1, 1], {"offset": 2.5}, "Give True to fit"),
    ],
)
def test_what_cannot_be_fitted_is_refused(y, options, message):
    with pytest.raises(DataError, match=message):
        fit([[1], [2]], y, **options)


def test_opposite_points_share_their_alpha_and_the_path_knows_it():
    # With an offset, Σαy = 0 makes each α a half. Without one, only their sum is fixed, at 1.
    X, y = np.array([[1.0], [-1]]), np.array([1.0, -1])
    assert is_alpha_unique(fit(X, y, lam=0))
    assert not is_alpha_unique(fit(X, y, lam=0, offset=False))
    path = lambda_path(X * [[1], [2]], y, Linear(), [0.5, 4], offset=False)
    assert path.hard_below == pytest.approx(1)
    assert [model.theta[0] for model in path.models] == pytest.approx([1, 1 / 2])
