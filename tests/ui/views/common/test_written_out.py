"""θ and f(x) as formulas, and numbers as fractions."""

import numpy as np
import pytest

from svm_core import fit
from svm_core.datasets.exercises import KINDS, exercise
from svm_core.datasets.generators import generate
from svm_ui.figures.digits import alike, exact, table_column
from svm_ui.figures.formulas import function_latex, weights_latex
from svm_ui.views.common.written_out import fitted_function
from tests.ui.driving import Tab

XOR = [[-1, -1], [-1, 1], [1, -1], [1, 1]], [-1, 1, 1, -1]
QUADRATIC = "poly(degree=2, gamma=1, coef0=1)"


@pytest.mark.parametrize(
    ("X", "y", "kernel", "written"),
    [
        (*XOR, QUADRATIC, "-x_{1}x_{2}"),
        ([[-2], [0], [2]], [1, -1, 1], "phi(x1, x1^2)", r"\tfrac{1}{2}\,x_{1}^{2}-1"),
        ([[-2], [0], [2]], [1, -1, 1], "phi(x1^2) + phi(x1*x1)", r"\tfrac{1}{2}\,x_{1}^{2}-1"),
        (
            [[1], [2], [4], [5], [6]],
            [1, 1, -1, -1, 1],
            QUADRATIC,
            r"\tfrac{2}{3}\,x_{1}^{2}-\tfrac{16}{3}\,x_{1}+9",
        ),
        ([[100, 0], [102, 0]], [-1, 1], "1 + 2*linear", "x_{1}-101"),
    ],
)
def test_f_reads_as_on_the_board(X, y, kernel, written):
    assert function_latex(fitted_function(fit(X, y, kernel, 0))).replace(" ", "") == written


def test_a_weight_keeps_its_root():
    theta, theta_0 = weights_latex(fitted_function(fit(*XOR, QUADRATIC, 0)))
    assert (theta, theta_0) == (r"(0,\ 0,\ 0,\ -\tfrac{\sqrt{2}}{2},\ 0,\ 0)", "0")


@pytest.mark.parametrize("offset", [True, False])
@pytest.mark.parametrize(
    ("kernel", "shift"),
    [
        ("linear", 500),
        ("poly(degree=1, gamma=2, coef0=3)", 500),
        ("poly(degree=3, gamma=0.5, coef0=1)", 0),
        ("linear + (1 + linear)^2", 0),
        ("phi(sin(x1), x1*x2, 2, x2 - 1)", 0),
    ],
)
def test_the_terms_add_up_to_f(kernel, shift, offset):
    data = generate("moons", 20, 0.5, 0)
    model = fit(X := data.X + shift, data.y, kernel, offset=offset)
    columns = {"x1": X[:, 0], "x2": X[:, 1]}
    total = sum(
        coefficient * np.prod([each.evaluate(columns.get) for each in product.factors], axis=0)
        for product, coefficient in fitted_function(model).terms().items()
    )
    assert total == pytest.approx(model.decision_values, abs=1e-8)


def test_standardised_units_are_named_and_a_long_phi_is_left_out():
    tab = Tab(v=1, data="four", hard=1, standardise=1)
    assert "(x₁ − 1.75) / 1.09 and (x₂ − 0.5) / 0.866" in tab.text
    assert "f(x)=" in tab.formulas
    assert "f(x)=" not in Tab(v=1, data="four", kernelised=1).formulas


def test_numbers_read_together_are_all_fractions_or_all_decimals():
    assert alike([8 / 9, 19 / 27, 0]) == ["8/9", "19/27", "0"]
    assert alike([8 / 9, 0.7037]) == ["0.8889", "0.7037"]
    assert alike([0.25, 0.35]) == ["0.25", "0.35"]
    assert alike([1 / 3, 0.35]) == ["1/3", "7/20"]
    assert table_column(np.array([0.5, 2**0.5])).tolist() == [0.5, 2**0.5]


def test_no_number_is_a_fraction_by_chance():
    values = np.random.default_rng(0).uniform(1e4, 1e6, 500)
    assert not any("/" in exact(value) for value in [*values, 1 / 3 + 1e-11])


@pytest.mark.parametrize("kind", KINDS)
def test_a_fitted_exercise_shows_the_fractions_of_its_key(kind):
    for seed in range(1, 9):
        problem = exercise(seed, kind)
        answer, data = problem.answers[0], problem.dataset()
        if answer.alpha:
            assert alike(fit(data.X, data.y, answer.kernel, answer.lam).alpha) == alike(
                answer.alpha
            )
