import numpy as np
import pytest
from sklearn.base import clone
from sklearn.metrics import pairwise
from sklearn.svm import SVC

from svm_core import RBF, KernelError, Laplacian, Linear, fit
from svm_core.estimator import SVMClassifier
from svm_core.kernels import as_kernel

X = np.random.default_rng(1).normal(size=(40, 2)) + np.array([1, -0.5])
y = np.sin(2 * X[:, 0]) > X[:, 1] + 0.5
DOT = X @ X.T
BUILT = {
    "laplacian(gamma=0.7)": pairwise.laplacian_kernel(X, gamma=0.7),
    "1 + 2 * linear^2": 1 + 2 * DOT**2,
    "(3 * linear + 1)^1 + laplacian": 3 * DOT + 1 + pairwise.laplacian_kernel(X, gamma=1),
    "linear * rbf": DOT * pairwise.rbf_kernel(X, gamma=0.5),
    "exp(rbf^2)": np.exp(pairwise.rbf_kernel(X, gamma=1)),
    "exp(1) * linear": np.e * DOT,
    "warp(exp(-norm^2/2), exp(linear))": pairwise.rbf_kernel(X, gamma=0.5),
}


@pytest.mark.parametrize("text", BUILT)
def test_a_built_kernel_fits_as_libsvm_fits_its_matrix(text):
    K = BUILT[text]
    np.testing.assert_allclose(as_kernel(text)(X, X), K, atol=1e-11)
    wide = X.astype(np.longdouble)
    np.testing.assert_allclose(as_kernel(text)(wide, wide).astype(float), K, atol=1e-11)
    model, theirs = fit(X, y, text), SVC(kernel="precomputed", tol=1e-9).fit(K, y)
    np.testing.assert_allclose(model.decision_values, theirs.decision_function(K), atol=1e-3)
    assert model.theta_0 == pytest.approx(theirs.intercept_[0], abs=1e-3)


def test_python_builds_what_text_does():
    kernel = (1 + Linear()) ** 2 + np.float64(0.5) * RBF(2) * 3 + Laplacian() + 1
    assert kernel == as_kernel("(1 + linear)^2 + 0.5 * rbf(gamma=2) * 3 + laplacian + 1")
    estimator = clone(SVMClassifier(kernel=kernel)).fit(X, y)
    np.testing.assert_allclose(estimator.decision_function(X), fit(X, y, kernel).decision_values)


@pytest.mark.parametrize(
    ("text", "position", "build", "reason"),
    [
        ("rbf - 1", 4, lambda K: K - 1, "difference"),
        ("1 - rbf", 2, lambda K: 1 - K, "difference"),
        ("-rbf", 0, lambda K: -K, "negative"),
        ("rbf * -2", 6, lambda K: K * -2, "negative"),
        ("rbf / 2", 4, lambda K: K / 2, "multiply"),
        ("rbf^0.5", 4, lambda K: K**0.5, "whole powers"),
        ("rbf^(1/2)", 4, lambda K: K**-1, "whole powers"),
        ("2^rbf", 2, lambda K: 2**K, "whole number"),
        ("rbf^21", 4, lambda K: K**21, "at most 20"),
        ("(rbf^20)^3", 9, lambda K: (K**20) ** 3, "degree 60"),
        ("(rbf^20)^2 * rbf", 11, lambda K: (K**20) ** 2 * K, "degree 41"),
        ("+".join(["rbf"] * 70), None, lambda K: sum([K] * 70), "1,000 at most"),
    ],
)
def test_what_is_no_rule_is_refused_with_the_reason(text, position, build, reason):
    with pytest.raises(KernelError, match=reason) as caught:
        as_kernel(text)
    assert caught.value.position == position
    with pytest.raises(KernelError, match=reason):
        build(RBF())


@pytest.mark.parametrize(
    "wrap", ["exp({})", "({})^1", "({} + 1)^2", "2 * ({} + 1)", "warp(-x1, {})", "{}+poly", "{}*1"]
)
def test_text_reads_back_right_up_to_a_limit(wrap):
    def grow(text):
        kernel = as_kernel(text)
        assert as_kernel(str(kernel)) == kernel
        assert (kernel.dimension(2) or 0) < 1e100
        accepted.append(text)
        grow(wrap.format(text))

    accepted = []
    with pytest.raises(KernelError, match=r"at most|deep"):
        grow("linear")
    with pytest.raises(KernelError):  # it was the next text that failed, not the reading back
        as_kernel(wrap.format(accepted[-1]))
