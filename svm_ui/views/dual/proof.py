"""θ and θ₀ rebuilt from α, and the bounds that meet."""

import numpy as np

from svm_core.analysis.optimality import is_alpha_unique
from svm_core.analysis.rounding import zeroed, zeroed_weights
from svm_core.model import Model, Role
from svm_ui import compute
from svm_ui.compute.scene import Scene
from svm_ui.figures.digits import counted, exact, exact_latex, short
from svm_ui.figures.markers import representative_rows
from svm_ui.figures.optimality import offset_figure, support_centre, theta_figure, weight_name
from svm_ui.parts import (
    Formula,
    Number,
    Numbers,
    Part,
    Plot,
    Text,
    caption,
    column,
    row,
)
from svm_ui.settings import Settings
from svm_ui.views.dual.prediction import terms_figure
from svm_ui.views.failure import needing_a_model

_MOST_TERMS = 4
_MOST_DEMANDS = 600


@needing_a_model
def proof_view(_: Settings, scene: Scene, model: Model) -> Part:
    rows = representative_rows(model, _MOST_DEMANDS)
    sampled = f" A sample of {_MOST_DEMANDS} is drawn." * (len(rows) < len(model.X))
    offset = column(
        Plot("offset", offset_figure(scene, model, rows), scene.say("Where θ₀ comes from")),
        Text(scene.say(_offset_story(model)) + sampled),
    )
    return column(
        row(_theta(scene, model), offset),
        model.theta is not None and Formula(scene.say(_theta_sum(model))),
        Numbers(_checks(scene, model)),
        caption(
            "No dual value can exceed any primal value, so where the two meet, both are optimal. "
            f"{model.route}"
        ),
    )


def _theta(scene: Scene, model: Model) -> Part:
    say, weight = scene.say, weight_name(scene)
    count = counted(len(model.support), "term")
    if model.theta is not None:
        moved = " Here x is measured from their centre." * bool(support_centre(model).any())
        return column(
            Plot("theta", theta_figure(scene, model), say("θ as a chain of terms")),
            Text(
                say(f"θ = Σ {weight}y·x: {count}, one for each support vector, end to end.{moved}")
            ),
        )
    terms = (model.alpha * model.signs * (model.decision_values - model.theta_0))[model.support]
    figure = terms_figure(scene, model, terms, {}, say("‖θ‖²"), say(f"{weight}y θ·φ(x)"))
    return column(
        Plot("theta", figure, say("‖θ‖² as a sum of terms")),
        Text(
            say(
                f"θ = Σ {weight}y φ(x) has {count} and lives in "
                "feature space. "
                "Their dot "
                "products with θ add "
                f"up to ‖θ‖² = {exact(model.norm**2)}."
            )
        ),
    )


def _theta_sum(model: Model) -> str:
    def pair(values: object) -> str:
        return "(" + r",\ ".join(map(exact_latex, np.ravel(np.asarray(values)))) + ")"

    rows = model.support[np.argsort(-model.alpha[model.support], kind="stable")]
    terms = "".join(
        ("+" if model.signs[i] > 0 else "-") + exact_latex(model.alpha[i]) + pair(model.X[i])
        for i in rows[:_MOST_TERMS]
    )
    rest = r"+\dots" * (len(rows) > _MOST_TERMS)
    theta = pair(zeroed_weights(np.asarray(model.theta), model.X))
    return rf"\small\theta={terms.removeprefix('+')}{rest}={theta}"


def _offset_story(model: Model) -> str:
    low, high, offset = zeroed([*model.theta_0_interval, model.theta_0])
    free = int(np.sum(model.roles == Role.FREE))
    if free:
        return (
            f"{counted(free, 'free support vector')} must have y·f = 1, "
            f"which fixes θ₀ = {exact(offset)}."
        )
    if low == high:
        return f"No support vector is free, but the others leave room only for θ₀ = {exact(low)}."
    return (
        f"No support vector is free, so θ₀ is not unique: all of {exact(low)} to {exact(high)} "
        f"is optimal. We take the middle, {exact(offset)}."
    )


def _checks(scene: Scene, model: Model) -> list[Number]:
    certificate, positive = model.certificate, model.signs > 0
    say, (name, scale) = scene.say, scene.say.multiplier(model.lam)
    totals = [scale * float(model.alpha[side].sum()) for side in (positive, ~positive)]
    is_unique = compute.remembered(("unique", scene.key), lambda: is_alpha_unique(model))
    slack, penalty = "Σsξ" if scene.balanced else "Σξ", say("½‖θ‖²")
    if name == "a":
        penalty = say("λ‖θ‖²/2", "‖θ‖²/2C")
    slack = f" + {'C' * (name == 'α')}{slack}" * bool(model.lam)
    return [
        (f"Σ{name}y = 0", f"{exact(totals[0])} − {exact(totals[1])}", "class +1 less class −1"),
        ("Primal", exact(scale * certificate.primal, 10), penalty + slack),
        ("Dual", exact(scale * certificate.dual, 10), f"Σ{name} − {penalty}"),
        (
            "Relative gap",
            short(certificate.gap, 1),
            f"KKT residual {short(certificate.kkt_residual, 1)}",
        ),
        (
            f"{name} is",
            "unique" if is_unique else "not unique",
            "" if is_unique else say("others give the same θ"),
        ),
    ]
