"""Every refusal names its cause."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy.sparse import csr_matrix

from svm_core.errors import DataError, NotSeparableError, SolverError
from svm_core.fitting import fit
from svm_core.kernels import RBF, Linear
from svm_core.limits import max_points

X, Y = [[0, 0], [1, 1], [2, 0]], [0, 0, 1]


@pytest.mark.parametrize(
    ("points", "labels", "cause"),
    [
        ([[0, 0], [1, np.nan], [2, 0]], Y, "row 1, column 1"),
        ([[0, 0], [1, 1], [np.inf, 0]], Y, "row 2, column 0"),
        ([[0, 0], [1], [2, 0]], Y, "differ in length"),
        ([["a", 0], [1, 1], [2, 0]], Y, "text"),
        (pd.DataFrame({"a": ["x", "y", "z"], "b": [1, 2, 3]}), Y, "text"),
        (np.array(X) * 1j, Y, "real numbers"),
        ([0, 1, 2], Y, "reshape"),
        (None, Y, "shape"),
        (np.empty((0, 2)), [], "no points"),
        (X, [0, 1], "3 points"),
        (X, [[0], [0, 1], [1]], "ragged"),
        (X, [1, 1, 1], "only one class"),
        (X, [0, 1, 2], "3 classes"),
        (X, [0, 0, np.nan], "missing label"),
        (X, ["a", "a", np.nan], "missing label"),
        (X, ["a", "b", None], "missing label"),
        (X, ["a", "b", pd.NA], "missing label"),
        (X, np.array(["a", "a", 1], dtype=object), "cannot be sorted"),
    ],
)
def test_unusable_data(points, labels, cause):
    with pytest.raises(DataError, match=cause):
        fit(points, labels)


@pytest.mark.parametrize("lam", [-1, np.nan, np.inf, "1", None, True, 1e-320, 10**400])
def test_unusable_lambda(lam):
    with pytest.raises(DataError, match="0 for a hard margin"):
        fit(X, Y, lam=lam)


@pytest.mark.parametrize("kernel", [Linear(), RBF()])
def test_too_many_points(kernel):
    n = max_points(kernel, 2) + 1
    with pytest.raises(DataError, match="sample"):
        fit(np.zeros((n, 2)), np.arange(n) % 2, kernel)


@pytest.mark.parametrize("Z", [[[1, 2, 3]], [[1, np.nan]], [1, 2], [["a", "b"]]])
def test_unusable_new_points(Z):
    with pytest.raises(DataError, match="Z"):
        fit(X, Y).predict(Z)


@pytest.mark.parametrize(
    ("kernel", "n_features"), [("linear", 2), ("poly(degree=4, coef0=1)", 2), ("linear", 260)]
)
def test_an_overlap_comes_with_a_point_in_both_hulls(kernel, n_features):
    points = np.random.default_rng(0).normal(size=(700, n_features))
    signs = np.resize([-1, 1], len(points))
    with pytest.raises(NotSeparableError, match="soft margin") as caught:
        fit(points, signs, kernel, lam=0)
    weights, features = caught.value.weights, fit(X, Y, kernel).kernel.features(points)
    assert caught.value.overlap
    assert weights.min() >= 0
    assert_allclose([weights[signs < 0].sum(), weights[signs > 0].sum()], 1)
    assert_allclose((weights * signs) @ features, 0, atol=1e-8)


def test_one_place_with_both_labels_is_an_overlap_for_any_kernel():
    with pytest.raises(NotSeparableError, match="same place") as caught:
        fit([[0, 0], [1, 1], [5, 0], [1, 1]], [0, 0, 1, 1], "rbf(gamma=1)", lam=0)
    assert caught.value.overlap
    assert list(caught.value.weights) == [0, 1, 0, 1]


def test_a_wide_rbf_on_noise_is_too_thin_and_not_an_overlap():
    points = np.random.default_rng(0).normal(size=(100, 2))
    with pytest.raises(NotSeparableError, match="too thin") as caught:
        fit(points, np.arange(100) % 2, "rbf(gamma=0.01)", lam=0)
    assert not caught.value.overlap


def test_an_answer_beyond_floating_point_is_refused():
    points = 1e6 * np.random.default_rng(0).normal(size=(60, 2))
    with pytest.raises(SolverError, match="Standardise"):
        fit(points, np.arange(60) % 2, "poly(degree=6, coef0=1)", lam=1e-4)


@pytest.mark.parametrize("unit", [1e-200, 1e-120, 1e120])
def test_units_beyond_floating_point_are_refused(unit):
    with pytest.raises(SolverError, match="Standardise"):
        fit(unit * np.array(X), Y, lam=0)


def test_c_is_one_over_lambda_and_only_one_may_be_given():
    X, y = [[0, 0], [2, 2], [2, 0], [3, 0]], [-1, -1, 1, 1]
    assert fit(X, y, C=0.5).alpha == pytest.approx([5 / 18, 1 / 3, 1 / 2, 1 / 9])
    assert fit(X, y, C=float("inf")).lam == 0
    assert fit(X, y, C=49).caps[0] == 49
    for wrong in ({"C": 0}, {"C": -1}, {"C": "1"}, {"C": 10**400}, {"C": 1, "lam": 1}):
        with pytest.raises(DataError, match="C"):
            fit(X, y, **wrong)


def test_data_frames_go_by_name_and_other_inputs_are_told_what_is_wrong():
    X, y = pd.DataFrame({"u": [1, 2, 6, 7], "v": [6, 7, 1, 2]}), list("aabb")
    model = fit(X, y)
    assert model.predict(X[["v", "u"]]).tolist() == y
    with pytest.raises(DataError, match="columns"):
        model.predict(X.rename(columns={"u": "w"}))
    with pytest.raises(DataError, match="sparse"):
        fit(csr_matrix(X), y)
    with pytest.raises(DataError, match=r"missing.*row 1, column 0"):
        fit(X.astype("Int64").replace(2, pd.NA), y)
