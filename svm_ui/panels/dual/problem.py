"""From the primal to the quadratic programme."""

import re

import numpy as np
import streamlit as st

from svm_core.arrays import Floats
from svm_core.dataset import stratified_sample
from svm_core.kernels import Linear
from svm_core.model import Model
from svm_core.solvers.iterates import Programme
from svm_ui import session, words
from svm_ui.canvas import figure as canvas
from svm_ui.figures.optimality import matrix_figure
from svm_ui.notation import exact, exact_latex
from svm_ui.scene import Scene
from svm_ui.settings import presets

IN_NUMBERS_UP_TO = 8
MOST_ROWS = 200


def problem_view(scene: Scene, model: Model) -> None:
    picture, algebra = st.columns([1, 1.05], gap="medium")
    with picture:
        _in_numbers(model) if len(model.X) <= IN_NUMBERS_UP_TO else _as_heat_map(scene, model)
    with algebra:
        for title, formula in _derivation(model):
            words.heading(title)
            st.latex(formula)
    if model.lam:
        _scalings(model)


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


def _in_numbers(model: Model) -> None:
    qp = Programme.of_dual(model.kernel(model.X, model.X), model.signs, model.lam)
    size = r"\scriptsize " if len(model.X) > 5 else r"\small "
    st.latex(rf"{size}P=[y_iy_jK(x_i,x_j)]={_matrix(qp.P)}")
    st.latex(rf"{size}q={_matrix(qp.q)}\quad G={_matrix(qp.G)}\quad h={_matrix(qp.h)}")
    st.latex(rf"{size}A={_matrix(qp.A)}\quad b=0")
    st.latex(rf"{size}\text{{Solved by}}\ \ \alpha={_matrix(model.alpha[None])}")


def _as_heat_map(scene: Scene, model: Model) -> None:
    rows = stratified_sample((model.signs > 0).astype(int), MOST_ROWS, seed=0)
    rows = rows[np.lexsort((model.X[rows, 0], model.signs[rows]))]
    P = Programme.of_dual(model.kernel(model.X[rows], model.X[rows]), model.signs[rows], 0).P
    figure = matrix_figure(str(scene.key), P)
    canvas.draw("matrix", figure, "The matrix P", height="clamp(260px, calc(100vh - 370px), 700px)")
    bounds = r"G=-I,\ \ h=\mathbf 0"
    if model.lam:
        bounds = rf"G={_stack('-I', 'I')},\ \ h={_stack('0', exact_latex(1 / model.lam))}"
    st.latex(rf"\small q=-\mathbf 1,\ \ {bounds},\ \ A=y^\top,\ \ b=0")
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button("Four points, in numbers", on_click=session.update, args=(presets.four_points,))
        shown = f"; a sample of {MOST_ROWS} rows is shown" * (len(model.X) > MOST_ROWS)
        words.caption(f"Pᵢⱼ = yᵢyⱼK(xᵢ, xⱼ) is {len(model.X):,} × {len(model.X):,}{shown}.")


def _scalings(model: Model) -> None:
    largest = float(model.alpha.max())
    words.sentence(
        f"Two scalings: our α runs up to C = {exact(1 / model.lam)}. Without dividing by λ, the "
        f"multipliers are a = λα, which run up to 1. The largest here is α = {exact(largest)}, "
        f"or a = {exact(model.lam * largest)}."
    )
    with st.expander("If your notes use a"):
        st.latex(
            r"\textstyle\max\ \sum a_i-\tfrac1{2\lambda}\,a^\top Pa,\quad 0\le a_i\le1,\qquad"
            r"\theta=\tfrac1\lambda\sum a_iy_i\varphi(x_i),\qquad \lambda\mu_i=1-a_i"
        )
        words.sentence(
            "That is the same problem. Pairing this objective with the cap 1/λ is a common slip: "
            "it solves C = 1/λ², and goes unseen at λ = 1. Other books write w, b and C for θ, θ₀ "
            "and 1/λ."
        )


def _matrix(values: Floats) -> str:
    def entry(value: float) -> str:
        # Stacked fractions would touch from row to row.
        return re.sub(r"\\tfrac{(\d+)}{(\d+)}", r"\1/\2", exact_latex(value))

    rows = values.reshape(len(values), -1).tolist()
    return _stack(*("&".join(map(entry, row)) for row in rows))


def _stack(*rows: str) -> str:
    return r"\begin{bmatrix}" + r"\\".join(rows) + r"\end{bmatrix}"
