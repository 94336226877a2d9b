"""From the primal to the quadratic programme."""

import re

import numpy as np

from svm_core.arrays import Floats
from svm_core.dataset import stratified_sample
from svm_core.kernels import Linear
from svm_core.model import Model
from svm_core.solvers.iterates import Programme
from svm_ui.actions import act
from svm_ui.actions.model import show_four_points
from svm_ui.canvas.parts import (
    Button,
    Fold,
    Formula,
    Part,
    Plot,
    Text,
    bar,
    caption,
    column,
    heading,
    row,
)
from svm_ui.compute.scene import Scene
from svm_ui.figures.digits import exact, exact_latex
from svm_ui.figures.optimality import matrix_figure
from svm_ui.settings import Settings
from svm_ui.views.failure import needing_a_model

IN_NUMBERS_UP_TO = 8
MOST_ROWS = 200


@needing_a_model
def problem_view(_: Settings, scene: Scene, model: Model) -> Part:
    is_small = len(model.X) <= IN_NUMBERS_UP_TO
    algebra = (
        part for title, text in _derivation(model) for part in (heading(title), Formula(text))
    )
    return column(
        row(_in_numbers(model) if is_small else _as_heat_map(scene, model), column(*algebra)),
        bool(model.lam) and _scalings(model),
    )


def _derivation(model: Model) -> list[tuple[str, str]]:
    x = "x_i" if model.kernel == Linear() else r"\varphi(x_i)"

    def soft(text: str) -> str:
        return text if model.lam else ""

    steps = [
        (
            "Primal" + soft(f", divided by λ, with C = 1/λ = {exact(1 / (model.lam or 1))}"),
            r"\min\ \tfrac12\lVert\theta\rVert^2"
            + soft(r"+C\sum\xi_i")
            + r"\quad\text{with}\quad y_if(x_i)\ge 1"
            + soft(r"-\xi_i,\ \ \xi_i\ge0"),
        ),
        (
            "Lagrangian",
            r"\tfrac12\lVert\theta\rVert^2"
            + soft(r"+C\sum\xi_i")
            + r"-\sum\alpha_i\,[y_if(x_i)-1"
            + soft(r"+\xi_i")
            + "]"
            + soft(r"-\sum\mu_i\xi_i"),
        ),
        (
            "Its derivatives are zero",
            rf"\theta=\sum\alpha_iy_i{x},\qquad\sum\alpha_iy_i=0"
            + soft(r",\qquad\alpha_i+\mu_i=C"),
        ),
        (
            "Dual",
            r"\max\ \sum\alpha_i-\tfrac12\sum\sum\alpha_i\alpha_jy_iy_jK(x_i,x_j),\quad "
            r"0\le\alpha_i" + soft(r"\le C"),
        ),
        (
            "As a quadratic programme",
            r"\min\ \tfrac12\alpha^\top P\alpha+q^\top\alpha\quad\text{with}\quad G\alpha\le h,"
            r"\ \ A\alpha=b",
        ),
    ]
    return [(title, r"\textstyle " + formula) for title, formula in steps]


def _in_numbers(model: Model) -> Part:
    qp = Programme.of_dual(model.kernel(model.X, model.X), model.signs, model.lam)
    size = r"\scriptsize " if len(model.X) > 5 else r"\small "
    return column(
        Formula(rf"{size}P=[y_iy_jK(x_i,x_j)]={_matrix(qp.P)}"),
        Formula(rf"{size}q={_matrix(qp.q)}\quad G={_matrix(qp.G)}\quad h={_matrix(qp.h)}"),
        Formula(rf"{size}A={_matrix(qp.A)}\quad b=0"),
        Formula(rf"{size}\text{{Solved by}}\ \ \alpha={_matrix(model.alpha[None])}"),
    )


def _as_heat_map(scene: Scene, model: Model) -> Part:
    rows = stratified_sample((model.signs > 0).astype(int), MOST_ROWS, seed=0)
    rows = rows[np.lexsort((model.X[rows, 0], model.signs[rows]))]
    P = Programme.of_dual(model.kernel(model.X[rows], model.X[rows]), model.signs[rows], 0).P
    bounds = r"G=-I,\ \ h=\mathbf 0"
    if model.lam:
        bounds = rf"G={_stack('-I', 'I')},\ \ h={_stack('0', exact_latex(1 / model.lam))}"
    shown = f"; a sample of {MOST_ROWS} rows is shown" * (len(model.X) > MOST_ROWS)
    return column(
        Plot("matrix", matrix_figure(scene.points.origin, P), "The matrix P"),
        Formula(rf"\small q=-\mathbf 1,\ \ {bounds},\ \ A=y^\top,\ \ b=0"),
        bar(
            Button("Four points, in numbers", act(show_four_points)),
            caption(f"Pᵢⱼ = yᵢyⱼK(xᵢ, xⱼ) is {len(model.X):,} × {len(model.X):,}{shown}."),
        ),
    )


def _scalings(model: Model) -> Part:
    largest = float(model.alpha.max())
    other_form = column(
        Formula(
            r"\textstyle\max\ \sum a_i-\tfrac1{2\lambda}\,a^\top Pa,\quad 0\le a_i\le1,\qquad"
            r"\theta=\tfrac1\lambda\sum a_iy_i\varphi(x_i),\qquad \lambda\mu_i=1-a_i"
        ),
        Text(
            "That is the same problem. Pairing this objective with the cap 1/λ is a common slip: "
            "it solves C = 1/λ², and goes unseen at λ = 1. Other books write w, b and C for θ, θ₀ "
            "and 1/λ."
        ),
    )
    return column(
        Text(
            f"Two scalings: our α runs up to C = {exact(1 / model.lam)}. Without dividing by λ, "
            f"the multipliers are a = λα, which run up to 1. The largest here is "
            f"α = {exact(largest)}, or a = {exact(model.lam * largest)}."
        ),
        Fold("If your notes use a", other_form),
    )


def _matrix(values: Floats) -> str:
    def entry(value: float) -> str:
        # Stacked fractions would touch from row to row.
        return re.sub(r"\\tfrac{(\d+)}{(\d+)}", r"\1/\2", exact_latex(value))

    rows = values.reshape(len(values), -1).tolist()
    return _stack(*("&".join(map(entry, each)) for each in rows))


def _stack(*rows: str) -> str:
    return r"\begin{bmatrix}" + r"\\".join(rows) + r"\end{bmatrix}"
