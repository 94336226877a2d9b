"""From the primal to the quadratic programme."""

import inspect
import re

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.dataset import stratified_sample
from svm_core.model import Model
from svm_core.solvers import textbook
from svm_core.solvers.textbook import Programme
from svm_ui.actions import act
from svm_ui.actions.model import show_four_points
from svm_ui.compute.scene import Scene
from svm_ui.figures.digits import alike, alike_latex, exact, vector
from svm_ui.parts import (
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
from svm_ui.settings import Settings
from svm_ui.views.common.failure import needing_a_model
from svm_ui.views.common.written_out import units_caption
from svm_ui.views.dual.optimality_figures import matrix_figure

IN_NUMBERS_UP_TO = 8
MOST_ROWS = 200
_CODE = f"{inspect.getsource(textbook.programme)}\n\n{inspect.getsource(textbook.solve_programme)}"


@needing_a_model
def problem_view(settings: Settings, scene: Scene, model: Model) -> Part:
    is_small = len(model.X) <= IN_NUMBERS_UP_TO
    algebra = (
        part for title, text in _derivation(scene) for part in (heading(title), Formula(text))
    )
    return column(
        row(
            _in_numbers(scene, model) if is_small else _as_heat_map(scene, model), column(*algebra)
        ),
        units_caption(scene.points),
        bool(model.lam) and _scalings(scene, model),
        not settings.is_compact and caption(_route(scene, model)),
        model.has_offset
        and not settings.is_compact
        and Fold("The code that makes and solves it", Text(scene.say(_CODE), "code")),
    )


def _route(scene: Scene, model: Model) -> str:
    moved = f" The solver first moved the points by {vector(-model.origin, 6)}, which changes no α."
    is_scaled = scene.symbols.multiplier == "a"
    text = str(model.route)
    if model.origin.any():
        text += moved
    if not model.has_offset:
        text += " The solver holds the boundary at the origin by adding a phantom point there."
    return f"{text} It works in α." if is_scaled else text


def _derivation(scene: Scene) -> list[tuple[str, str]]:
    say, is_scaled = scene.say, scene.symbols.multiplier == "a"
    x = scene.symbols.image_latex
    a, weight = "a" if is_scaled else r"\alpha", "s_i" if scene.is_weighted else ""
    # The two scalings differ in whether λ multiplies the penalty or divides the slack.
    half, C, over = r"\tfrac12", "C", ""
    if is_scaled:
        half, C, over = say(r"\tfrac\lambda2", r"\tfrac1{2C}"), "", say(r"\tfrac1\lambda", "C")
    cap = C + weight or "1"

    def soft(text: str) -> str:
        return text if scene.lam else ""

    def with_offset(text: str) -> str:
        return text if scene.has_offset else ""

    objective = rf"{half}\lVert\theta\rVert^2" + soft(rf"+{C}\sum {weight}\xi_i")
    C_is = say(", divided by λ, with C = 1/λ", ", with C") + f" = {exact(1 / (scene.lam or 1))}"
    scaling = say("", ", divided by C") if is_scaled else soft(C_is)
    steps = {
        "Primal" + scaling + soft(", and class weights s" if weight else ""): (
            rf"\min\ {objective}\quad\text{{with}}\quad y_if(x_i)\ge 1"
            + soft(r"-\xi_i,\ \ \xi_i\ge0")
        ),
        "Lagrangian": rf"{objective}-\sum {a}_i\,[y_if(x_i)-1"
        + (r"+\xi_i]-\sum\mu_i\xi_i" if scene.lam else "]"),
        "Its derivatives are zero": rf"\theta={over}\sum {a}_iy_i{x}"
        + with_offset(rf",\qquad\sum {a}_iy_i=0")
        + soft(rf",\qquad {a}_i+\mu_i={cap}"),
        "Dual": r"\begin{array}{c}"
        rf"\max\ \sum {a}_i-\tfrac12{over}\sum\sum {a}_i{a}_jy_iy_jK(x_i,x_j)"
        rf"\\[2pt]\text{{with}}\quad "
        + with_offset(rf"\sum {a}_iy_i=0,\quad ")
        + rf"0\le {a}_i"
        + soft(rf"\le {cap}")
        + r"\end{array}",
        "As a quadratic programme": rf"\min\ \tfrac12 {a}^\top P{a}+q^\top {a}\quad\text{{with}}"
        rf"\quad G{a}\le h" + with_offset(rf",\ \ A{a}={_b(scene)}"),
    }
    return [(title, say(r"\textstyle " + formula)) for title, formula in steps.items()]


def _b(scene: Scene) -> str:
    """Returns the symbol for the quadratic programme's b, which is not the offset."""
    return scene.say("b", r"b_{\mathrm{eq}}")


def _programme(scene: Scene, model: Model, rows: Indices) -> tuple[Programme, str]:
    """Returns the programme in terms of the multipliers that are shown, and the factor that K then
    has in P.
    """
    (name, scale), X = (scene.symbols.multiplier, scene.symbols.scale), model.X[rows]
    y = model.signs[rows]
    qp = textbook.programme(model.kernel(X, X) / scale, y, scale * model.caps[rows], y)
    return qp, scene.say("(1/λ)", "C") * (name == "a")


def _in_numbers(scene: Scene, model: Model) -> Part:
    qp, factor = _programme(scene, model, np.arange(len(model.X)))
    size, (name, scale) = (
        r"\scriptsize " if len(model.X) > 5 else r"\small ",
        (scene.symbols.multiplier, scene.symbols.scale),
    )
    return column(
        Formula(rf"{size}P={factor}[y_iy_jK(x_i,x_j)]={_matrix(qp.P)}"),
        Formula(rf"{size}q={_matrix(qp.q)}\quad G={_matrix(qp.G)}\quad h={_matrix(qp.h)}"),
        model.has_offset and Formula(rf"{size}A={_matrix(qp.A)}\quad {_b(scene)}=0"),
        Formula(rf"{size}\text{{Solved by}}\ \ {name}={_matrix(scale * model.alpha[None])}"),
    )


def _as_heat_map(scene: Scene, model: Model) -> Part:
    rows = stratified_sample((model.signs > 0).astype(int), MOST_ROWS, seed=0)
    rows = rows[np.lexsort((model.X[rows, 0], model.signs[rows]))]
    qp, factor = _programme(scene, model, rows)
    bounds = r"G=-I,\ \ h=\mathbf 0"
    if model.lam:
        caps = r"\text{ or }".join(alike_latex(np.unique(qp.h[len(rows) :])))
        bounds = rf"G={_stack('-I', 'I')},\ \ h={_stack('0', caps)}"
    equality = rf",\ \ A=y^\top,\ \ {_b(scene)}=0" if model.has_offset else ""
    shown = f"; a sample of {MOST_ROWS} rows is shown" * (len(model.X) > MOST_ROWS)
    return column(
        Plot("matrix", matrix_figure(scene.points.origin, qp.P), "The matrix P"),
        Formula(rf"\small q=-\mathbf 1,\ \ {bounds}{equality}"),
        bar(
            Button("Four points, in numbers", act(show_four_points)),
            caption(f"Pᵢⱼ = {factor}yᵢyⱼK(xᵢ, xⱼ) is {len(model.X):,} × {len(model.X):,}{shown}."),
        ),
    )


def _scalings(scene: Scene, model: Model) -> Part:
    largest, say = float(model.alpha.max()), scene.say
    alpha, a = alike([largest, model.lam * largest])
    weighted = ", times the weight" if scene.is_weighted else ""
    return Text(
        f"Two scalings: α runs up to C = {exact(1 / model.lam)}, and a = {say('λα', 'α/C')} up to "
        f"1{weighted}. The largest here is α = {alpha}, or a = {a}. Some notes write the objective "
        f"for a, but cap it at C. That solves another problem, unless {say.knob} = 1."
    )


def _matrix(values: Floats) -> str:
    # Stacked fractions would touch from row to row.
    entries = [
        re.sub(r"\\tfrac{(\d+)}{(\d+)}", r"\1/\2", each) for each in alike_latex(values.ravel())
    ]
    return _stack(*map("&".join, np.reshape(entries, (len(values), -1))))


def _stack(*rows: str) -> str:
    return r"\begin{bmatrix}" + r"\\".join(rows) + r"\end{bmatrix}"
