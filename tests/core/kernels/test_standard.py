import numpy as np
import pytest
from sklearn.metrics import pairwise

from svm_core import KernelError
from svm_core.kernels import as_kernel

A, B = np.random.default_rng(0).normal(size=(2, 7, 3))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("linear", pairwise.linear_kernel(A, B)),
        ("poly(degree=5, gamma=0.5, coef0=2)", pairwise.polynomial_kernel(A, B, 5, 0.5, 2)),
        ("rbf", pairwise.rbf_kernel(A, B, 0.5)),
        ("linear + warp(norm^2, 1)", A @ B.T + np.outer((A**2).sum(1), (B**2).sum(1))),
    ],
)
def test_values_match_an_independent_formula(text, expected):
    np.testing.assert_allclose(as_kernel(text)(A, B), expected, rtol=1e-12)


def test_the_quadratic_map_is_the_one_on_the_board():
    kernel = as_kernel("poly(degree=2, gamma=1, coef0=0)")
    np.testing.assert_allclose(kernel.features([[2, 3]]), [[4, 9, 6 * np.sqrt(2)]])
    assert [str(each) for each in kernel.coordinates(2)] == ["x₁²", "x₂²", "√2·x₁x₂"]


def test_rbf_keeps_its_digits_far_from_the_origin():
    assert as_kernel("rbf(gamma=1)")([[1.7e9, 0]], [[1.7e9 + 1, 0]])[0, 0] == pytest.approx(
        1 / np.e
    )


@pytest.mark.parametrize(
    ("text", "position", "words"),
    [
        ("rbf(gamma=0)", 10, "above 0"),
        ("poly(coef0=-1)", 11, "negative eigenvalue"),
        ("poly(degree=2.5)", 12, "whole powers"),
        ("rbf(sigma=1)", 4, "gamma"),
        ("cubic", 0, "linear"),
        ("rbf(gamma=1", 11, ")"),
        ("warp(open(1), linear)", 5, "x1"),
    ],
)
def test_a_mistake_is_pointed_at(text, position, words):
    with pytest.raises(KernelError) as caught:
        as_kernel(text)
    assert caught.value.position == position
    assert words in str(caught.value)


def test_overflow_names_its_remedy():
    with pytest.raises(KernelError, match="Standardise"):
        as_kernel("poly(degree=10)")([[1e40, 0]], [[1e40, 0]])
