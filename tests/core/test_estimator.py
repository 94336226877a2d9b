import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.datasets import make_blobs, make_moons
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC, LinearSVC
from sklearn.utils.estimator_checks import check_estimator

from svm_core import DataError, NotSeparableError, fit
from svm_core.estimator import SVMClassifier
from svm_core.estimator.relatives import SVMOneClass, SVMRegressor
from svm_core.kernels import RBF


def blobs(n_classes):
    sizes = [45, 20, 30, 25][:n_classes]
    X, y = make_blobs(sizes, cluster_std=1.0, center_box=(-2, 2), random_state=3)
    return X, np.array(["a", "b", "c", "d"])[y]


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.SkipTestWarning")
@pytest.mark.parametrize(
    ("kernel", "fit_intercept"), [("linear", True), ("linear", False), ("rbf(gamma=0.5)", True)]
)
def test_scikit_learns_own_checks_pass(kernel, fit_intercept):
    check_estimator(SVMClassifier(kernel, fit_intercept=fit_intercept))


def test_without_an_intercept_it_agrees_with_liblinear():
    X, y = blobs(2)
    options = {"C": 0.5, "class_weight": {"b": 3}, "fit_intercept": False}
    theirs = LinearSVC(loss="hinge", tol=1e-10, max_iter=10**6, random_state=0, **options).fit(X, y)
    assert_allclose(SVMClassifier(**options).fit(X, y).coef_, theirs.coef_, atol=1e-6)
    assert SVMClassifier(fit_intercept=False).fit(*blobs(4)).intercept_.tolist() == [0] * 6


@pytest.mark.parametrize("n_classes", [2, 4])
@pytest.mark.parametrize("family", ["linear", "rbf"])
@pytest.mark.parametrize("shape", ["ovr", "ovo"])
@pytest.mark.parametrize(
    ("class_weight", "is_weighted"),
    [(None, False), ("balanced", False), (None, True), ({"a": 0.5, "b": 3}, True)],
)
def test_it_agrees_with_svc(n_classes, family, shape, class_weight, is_weighted):
    X, y = blobs(n_classes)
    weights = np.random.default_rng(0).uniform(0.2, 3, len(y)) if is_weighted else None
    shared = {"class_weight": class_weight, "decision_function_shape": shape}
    kernel = "linear" if family == "linear" else RBF(0.5)
    ours = SVMClassifier(kernel, lam=0.5, **shared).fit(X, y, weights)
    svc = SVC(C=2, kernel=family, gamma=0.5, tol=1e-10, **shared).fit(X, y, weights)
    # LIBSVM keeps its kernel values in single precision.
    assert_allclose(ours.decision_function(X), svc.decision_function(X), atol=1e-3)
    assert_allclose(ours.intercept_, svc.intercept_, atol=1e-3)
    assert_array_equal(ours.support_, np.sort(svc.support_))
    if family == "linear":
        assert_allclose(ours.coef_, svc.coef_, atol=1e-3)
    else:
        assert not hasattr(ours, "coef_")


def test_each_pair_is_a_plain_fit_of_its_rows():
    X, y = blobs(3)
    classifier = SVMClassifier(lam=0.1).fit(X, y)
    assert list(classifier.models_) == [(0, 1), (0, 2), (1, 2)]
    for pair, model in classifier.models_.items():
        rows = classifier.pair_rows_[pair]
        assert_array_equal(model.classes, classifier.classes_[list(pair)])
        assert_array_equal(rows, np.flatnonzero(np.isin(y, model.classes)))
        assert_allclose(model.alpha, fit(X[rows], y[rows], lam=0.1).alpha)


def test_predictions_follow_the_scores_where_votes_tie():
    classifier = SVMClassifier().fit(*blobs(4))
    Z = np.random.default_rng(0).uniform(-5, 5, (5000, 2))
    scores = classifier.decision_function(Z)
    votes = np.sort(scores.round(), axis=1)
    assert (votes[:, -1] == votes[:, -2]).any()
    assert_array_equal(classifier.predict(Z), classifier.classes_[scores.argmax(axis=1)])


@pytest.mark.parametrize("class_weight", [None, "balanced"])
def test_a_weight_of_zero_drops_the_row_and_even_a_class(class_weight):
    X, y = blobs(3)
    kept = (np.arange(len(y)) % 3 > 0) & (y != "b")
    weighted = SVMClassifier(class_weight=class_weight).fit(X, y, kept)
    dropped = SVMClassifier(class_weight=class_weight).fit(X[kept], y[kept])
    assert weighted.classes_.tolist() == ["a", "c"]
    assert_allclose(weighted.decision_function(X), dropped.decision_function(X))
    assert_array_equal(weighted.support_, np.flatnonzero(kept)[dropped.support_])


def test_a_searched_pipeline_survives_pickling():
    X, y = make_moons(90, noise=0.15, random_state=0)
    choices = {"svmclassifier__kernel": ["linear", RBF(1.0)], "svmclassifier__lam": [0.1, 10]}
    pipeline = make_pipeline(StandardScaler(), SVMClassifier())
    search = GridSearchCV(pipeline, choices, cv=3, error_score="raise").fit(X, y)
    assert search.best_params_["svmclassifier__kernel"] == RBF(1.0)
    copy = pickle.loads(pickle.dumps(search))
    assert_array_equal(copy.decision_function(X), search.decision_function(X))


@pytest.mark.parametrize(
    ("parameters", "weights", "cause"),
    [
        ({"class_weight": "even"}, None, "class_weight"),
        ({"class_weight": {"z": 2}}, None, "names"),
        ({"class_weight": {"a": -1}}, None, "zero or more"),
        ({"class_weight": {"a": 0}}, None, "one class"),
        ({"decision_function_shape": "all"}, None, "ovr"),
        ({"lam": -1}, None, "lam"),
        ({}, [-1] + [1] * 64, "sample_weight"),
        ({}, [np.nan] * 65, "sample_weight"),
    ],
)
def test_a_bad_setting_is_named(parameters, weights, cause):
    with pytest.raises(DataError, match=cause):
        SVMClassifier(**parameters).fit(*blobs(2), weights)


def test_an_impossible_hard_margin_names_its_pair():
    with pytest.raises(NotSeparableError, match="class 'b' against 'c'"):
        SVMClassifier(lam=0).fit([[-9], [0], [1], [2]], ["a", "b", "c", "b"])


def test_the_package_alone_does_not_import_scikit_learn():
    code = "import sys, svm_core; sys.exit('sklearn' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True, cwd=Path(__file__).parents[2])


def test_c_can_be_set_in_place_of_lambda():
    X, y = [[0, 0], [2, 2], [2, 0], [3, 0]], [-1, -1, 1, 1]
    assert SVMClassifier().set_params(C=0.5).fit(X, y).coef_[0] == pytest.approx([2 / 3, -2 / 3])
    with pytest.raises(DataError, match="give one"):
        SVMClassifier(lam=3, C=0.5).fit(X, y)


def test_a_kernels_parameter_is_set_by_name():
    model = SVMClassifier("poly(degree=3)").set_params(kernel__gamma=2)
    assert str(model.kernel) == "poly(degree=3, gamma=2, coef0=0)"
    assert model.get_params()["kernel__degree"] == 3
    with pytest.raises(ValueError, match="no gamma"):
        SVMClassifier().set_params(kernel__gamma=2)


@pytest.mark.parametrize("kind", ["two classes", "four classes", "regression", "one class"])
def test_support_vectors_are_as_scikit_learn_has_them(kind):
    from sklearn import svm

    X = np.random.default_rng(0).normal(size=(60, 2))
    amount, kernel, exact = X[:, 0] + X[:, 1] ** 2, "rbf(gamma=1)", {"gamma": 1, "tol": 1e-10}
    ours, theirs, y = {
        "two classes": (SVMClassifier(kernel), svm.SVC(**exact), amount > 1),
        "four classes": (SVMClassifier(kernel), svm.SVC(**exact), np.digitize(amount, [0, 1, 2])),
        "regression": (SVMRegressor(kernel), svm.SVR(**exact), amount),
        "one class": (SVMOneClass(kernel, 0.3), svm.OneClassSVM(nu=0.3, **exact), None),
    }[kind]
    order = np.argsort(theirs.fit(X, y).support_)
    np.testing.assert_array_equal(ours.fit(X, y).support_vectors_, theirs.support_vectors_[order])
    np.testing.assert_array_equal(ours.n_support_, theirs.n_support_)
    np.testing.assert_allclose(ours.dual_coef_, theirs.dual_coef_[:, order], atol=1e-4)
