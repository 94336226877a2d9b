"""The proof of optimality, beside θ and θ₀ rebuilt from α."""

import numpy as np

from svm_core.analysis.rounding import zeroed, zeroed_weights
from svm_core.arrays import Floats
from svm_core.dual import Role
from svm_core.model import Model
from svm_ui.compute.scene import Scene
from svm_ui.figures.digits import alike, alike_latex, counted, exact
from svm_ui.figures.formulas import vector_latex
from svm_ui.figures.markers import representative_rows
from svm_ui.parts import Formula, Part, Plot, caption, column, row
from svm_ui.settings import Settings
from svm_ui.views.common.failure import needing_a_model
from svm_ui.views.common.written_out import written_out
from svm_ui.views.dual.argument import argument
from svm_ui.views.dual.optimality_figures import (
    offset_figure,
    support_centre,
    theta_figure,
    weight_name,
)
from svm_ui.views.dual.prediction import terms_figure

_MOST_TERMS = 4
_MOST_DEMANDS = 600


@needing_a_model
def proof_view(settings: Settings, scene: Scene, model: Model) -> Part:
    pictures = column(_theta(scene, model), model.has_offset and _offset(scene, model))
    words = column(
        argument(scene, model),
        model.theta is not None and Formula(scene.say(_theta_sum(model, model.theta))),
        written_out(scene, model),
        not settings.is_compact and caption(str(model.route)),
    )
    return column(row(words, pictures, weights=(1.5, 1)))


def _theta(scene: Scene, model: Model) -> Part:
    say, weight = scene.say, weight_name(scene)
    count, beta = counted(len(model.support), "term"), (model.alpha * model.signs)[model.support]
    if model.theta is None:
        terms = beta * (model.decision_values - model.theta_0)[model.support]
        figure = terms_figure(scene, model, terms, {}, say("‖θ‖²"), say(f"{weight}y θ·φ(x)"))
        words = (
            f"θ = Σ {weight}y φ(x) has {count} and lives in feature space. Their dot products "
            f"with θ add up to ‖θ‖² = {exact(model.norm**2)}."
        )
        return column(Plot("theta", figure, say("‖θ‖² as a sum of terms")), caption(say(words)))
    centre = support_centre(model)
    if len(model.theta) == 1:
        terms = beta * (model.X[model.support] - centre)[:, 0]
        figure = terms_figure(scene, model, terms, {}, say("θ"), f"{weight}y·x")
    else:
        figure = theta_figure(scene, model)
    words = f"θ = Σ {weight}y·x: {count}, one for each support vector, end to end."
    if centre.any():
        words += " Here x is measured from their centre."
    return column(Plot("theta", figure, say("θ as a chain of terms")), caption(say(words)))


def _offset(scene: Scene, model: Model) -> Part:
    rows, words = representative_rows(model, _MOST_DEMANDS), scene.say(_offset_story(model))
    if len(rows) < len(model.X):
        words += f" A sample of {_MOST_DEMANDS} is drawn."
    figure = offset_figure(scene, model, rows)
    return column(Plot("offset", figure, scene.say("Where θ₀ comes from")), caption(words))


def _theta_sum(model: Model, theta: Floats) -> str:
    rows = model.support[np.argsort(-model.alpha[model.support], kind="stable")][:_MOST_TERMS]
    sizes = alike_latex(model.alpha[rows])
    places = np.array(alike_latex(model.X[rows].ravel())).reshape(len(rows), -1)
    terms = "".join(
        f"{'+' if sign > 0 else '-'}{size}({', '.join(place)})"
        for sign, size, place in zip(model.signs[rows], sizes, places, strict=True)
    )
    if len(rows) < len(model.support):
        terms += r"+\dots"
    total = vector_latex(alike_latex(zeroed_weights(theta, model.X)))
    return rf"\small\theta={terms.removeprefix('+')}={total}"


def _offset_story(model: Model) -> str:
    low, high, offset = alike(zeroed([*model.theta_0_interval, model.theta_0]), 6)
    if free := int(np.sum(model.roles == Role.FREE)):
        fixed = exact(float(zeroed(model.theta_0)))
        return (
            f"{counted(free, 'free support vector')} must have y·f = 1, which fixes θ₀ = {fixed}."
        )
    if low == high:
        return f"No support vector is free, but the others leave room only for θ₀ = {low}."
    return (
        f"No support vector is free, so θ₀ is not unique: all of {low} to {high} is optimal. "
        f"We take the middle, {offset}."
    )
