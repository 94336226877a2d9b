import numpy as np
import pytest

from svm_core import RBF, KernelError, Polynomial
from svm_core.analysis.mercer import Asymmetry, mercer_test
from svm_core.analysis.series import largest_errors, truncated
from svm_core.analysis.trick import worked_product
from svm_core.kernels.candidate import Candidate

X = np.random.default_rng(0).normal(size=(40, 2))


def verdict(text, points=X):
    return mercer_test(Candidate.read(text), points)


def test_the_sigmoid_fails_on_one_and_two():
    witness = verdict("tanh(dot)", np.array([[1.0], [2.0]])).witness
    assert witness.eigenvalue == pytest.approx(-0.091, abs=5e-4)


@pytest.mark.parametrize("text", ["-1", "dist", "tanh(dot)", "exp(-dist^3)", "cos(dist)"])
def test_a_few_witnesses_refute_on_their_own(text):
    witness = verdict(text).witness
    K = Candidate.read(text).gram(X[witness.rows])
    assert witness.weights @ K @ witness.weights == pytest.approx(witness.eigenvalue)
    assert witness.eigenvalue < 0
    assert len(witness.rows) < 10


def test_asymmetry_refutes():
    assert isinstance(verdict("x1 * z2").witness, Asymmetry)


@pytest.mark.parametrize(
    "text", ["0", "(1 + dot)^5", "exp(-dist)", "cos(x1 - z1)", "x1 + z1 - x1 - z1"]
)
def test_rounding_refutes_no_true_kernel(text):
    assert verdict(text).witness is None


@pytest.mark.parametrize(("text", "words"), [("1/dist", "undefined"), ("z3", "z1 to z2")])
def test_a_formula_without_values_says_why(text, words):
    with pytest.raises(KernelError, match=words):
        verdict(text)


def test_the_series_converges_with_the_stated_error():
    rbf = RBF(0.3)
    measured = [np.abs(truncated(rbf, n)(X, X) - rbf(X, X)).max() for n in range(1, 21)]
    np.testing.assert_allclose(largest_errors(rbf, X, 20), measured, atol=1e-13)
    assert measured[-1] < 1e-6


def test_the_trick_on_the_board():
    worked = worked_product(Polynomial(2), np.array([1, 2]), np.array([3, 4]))
    np.testing.assert_allclose(worked.products, [9, 64, 48])
    assert worked.total == pytest.approx(11**2)
    assert Polynomial(2).dimension(1000) == 500_500
