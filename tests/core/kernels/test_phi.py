"""One's own feature map, as a kernel."""

import numpy as np
import pytest

from svm_core import KernelError, Polynomial, fit
from svm_core.kernels import as_kernel

LINE, SIGNS = np.array([[-2.0], [0.0], [2.0]]), [1, -1, 1]


def test_it_is_the_dot_product_of_the_written_coordinates():
    assert as_kernel("phi(x1, x1*x2, 1)")([[2, 3]], [[5, 7]]) == 2 * 5 + 6 * 35 + 1


def test_the_quadratic_map_written_out_is_the_polynomial_kernel():
    X = np.random.default_rng(0).normal(size=(6, 2))
    written = as_kernel("phi(x1^2, x2^2, sqrt(2)*x1*x2)")
    assert written(X, X) == pytest.approx(Polynomial(2)(X, X))
    assert written.coordinates(2) == Polynomial(2).coordinates(2)


def test_three_points_on_a_line_have_the_answer_worked_by_hand():
    model = fit(LINE, SIGNS, "phi(x1, x1^2)", lam=0)  # f = x²/2 − 1
    assert model.decision_function([[1], [4]]) == pytest.approx([-0.5, 7])
    assert model.alpha == pytest.approx([1 / 16, 1 / 8, 1 / 16])  # Σα = ‖θ‖² = ¼


def test_coordinates_read_as_in_a_book():
    kernel = as_kernel("φ(x1*x1*x2, 2*x1, 1, sin(2*x1), 1.2345*x2)")
    assert list(map(str, kernel.coordinates(2))) == [
        "x₁²x₂",
        "2·x₁",
        "1",
        "sin(2·x₁)",
        "(1.2345·x₂)",
    ]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("phi()", "where a value belongs"),
        ("phi(x1,)", "where a value belongs"),
        ("phi(2x1)", r"Multiply with \*"),
        ("phi(x1x2)", r"as in x1\*x2"),
        ("phi(x, x^2)", "x1 is the first"),
        ("(x1, x1^2)", "inside phi"),
        ("phi(open(1))", "“open”"),
        ("phi(x1, x2)", "no x2. Use x1, their only feature"),
        ("phi(x1, 1/x1)", r"coordinate 1/x1 overflows or is undefined at \(0\)"),
        ("phi(log(x1))", r"coordinate log\(x1\) overflows or is undefined at \(-2\)"),
        ("phi(exp(400*x1))", r"overflows or is undefined at \(2\)"),
        ("phi(1e200*x1)", "overflows"),
    ],
)
def test_a_bad_map_is_refused_with_its_cause(text, said):
    with pytest.raises(KernelError, match=said):
        fit(LINE, SIGNS, text)
