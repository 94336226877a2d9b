"""Why no boundary is better than the fitted one, argued with the model's own numbers."""

from dataclasses import dataclass

import numpy as np

from svm_core.analysis.optimality import is_alpha_unique
from svm_core.analysis.rounding import zeroed
from svm_core.kernels import Linear
from svm_core.model import Model
from svm_ui import compute
from svm_ui.compute.scene import Scene
from svm_ui.figures.digits import alike, alike_latex, exact, short
from svm_ui.parts import Formula, Numbers, Part, Text, caption, column

_DIGITS = 6


@dataclass(frozen=True)
class _Symbols:
    """Holds the problem's symbols in LaTeX, in the scaling of the multipliers that are shown."""

    multiplier: str
    half: str  # what multiplies ‖θ‖² in the cost
    price: str  # and what multiplies the sum of the slacks
    weight: str
    dual_half: str
    image: str  # of a point

    @classmethod
    def of(cls, scene: Scene) -> "_Symbols":
        say, weight = scene.say, "s_i" if scene.is_weighted else ""
        image = scene.symbols.image_latex
        if scene.symbols.multiplier == "α":
            return cls(r"\alpha_i", r"\tfrac12", "C", weight, r"\tfrac12", image)
        half = say(r"\tfrac\lambda2", r"\tfrac1{2C}")
        return cls("a_i", half, "", weight, say(r"\tfrac1{2\lambda}", r"\tfrac C2"), image)

    @property
    def penalty(self) -> str:
        return rf"{self.half}\lVert\theta\rVert^2"

    @property
    def dual(self) -> str:
        a = self.multiplier
        return rf"\sum {a}-{self.dual_half}\lVert\sum {a}y_i{self.image}\rVert^2"

    def cost(self, is_soft: bool) -> str:
        return rf"{self.penalty}+{self.price}\sum {self.weight}\xi_i" if is_soft else self.penalty


def argument(scene: Scene, model: Model) -> Part:
    say, symbols, is_soft = scene.say, _Symbols.of(scene), bool(model.lam)
    name, shape = scene.symbols.multiplier, boundary_name(scene)
    total, pull, dual, penalty, slack, primal = alike_latex(_amounts(scene, model), _DIGITS)
    lagrangian = rf"{symbols.penalty}+\sum {symbols.multiplier}[1-y_if(x_i)]"
    cost = symbols.cost(is_soft)
    is_divided = is_soft and name == "α" and not say.uses_c and model.lam != 1
    others = shape if model.has_offset else f"{shape} through the origin"
    if not is_soft:
        others += " with all y·f ≥ 1"

    def formula(latex: str) -> Part:
        return Formula(say(rf"\textstyle {latex}"))

    return column(
        _claim(f"1. Any feasible choice of {name} puts a floor under the cost of every {others}."),
        formula(rf"{cost}\ \ge\ {lagrangian}\ \ge\ {symbols.dual}"),
        caption(say(_reasons(scene, name))),
        _claim("2. This choice is feasible, and its floor is the dual value."),
        caption(_feasibility(scene, model)),
        formula(rf"{symbols.dual}={total}-{pull}={dual}"),
        _claim(f"3. This {shape}'s cost, the primal value, meets that floor."),
        not is_soft and caption(f"Its least y·f is {exact(model.margins.min())}, as required."),
        is_divided
        and caption("In this scaling, the cost is λ‖θ‖²/2 plus the slack, divided by λ."),
        formula(f"{cost}={penalty}+{slack}={primal}" if is_soft else f"{cost}={primal}"),
        _claim(f"4. So no {others} costs less: this one is optimal."),
        _certificate(scene, model),
    )


def boundary_name(scene: Scene) -> str:
    if scene.kernel != Linear():
        return "boundary"
    return "threshold" if scene.points.is_on_a_line else "line"


def _claim(text: str) -> Part:
    return Text(text, "claim")


def _amounts(scene: Scene, model: Model) -> list[float]:
    """Returns the dual's two terms and its value, and then the same for the primal."""
    certificate, total = model.certificate, float(model.alpha.sum())
    slack = float(model.caps @ zeroed(np.maximum(0, 1 - model.margins))) if model.lam else 0.0
    pull = total - certificate.dual if model.norm else 0.0
    amounts = [total, pull, certificate.dual, model.norm**2 / 2, slack, certificate.primal]
    return [scene.symbols.scale * amount for amount in amounts]


def _cap(scene: Scene, name: str) -> str:
    if name == "a":
        return "s" if scene.is_weighted else "1"
    return "Cs" if scene.is_weighted else "C"


def _reasons(scene: Scene, name: str) -> str:
    first = f"{name} ≥ 0 and 1 − y·f ≤ 0"
    if scene.lam:
        first = f"0 ≤ {name} ≤ {_cap(scene, name)}, and the slack ξ is at least 0 and 1 − y·f"
    image = scene.symbols.image
    factor = scene.say("(1/λ)", "C") if name == "a" else ""
    second = f"Σ{name}y = 0 cancels θ₀, and the rest" if scene.has_offset else "the middle sum"
    return (
        f"The first ≥ holds because {first}. The second holds because {second} is least at "
        f"θ = {factor}Σ{name}y·{image}."
    )


def _feasibility(scene: Scene, model: Model) -> str:
    say, (name, scale) = scene.say, (scene.symbols.multiplier, scene.symbols.scale)
    shown, sides = scale * model.alpha, (model.signs > 0, model.signs < 0)
    text = f"The least {name} is {' and the largest '.join(alike([shown.min(), shown.max()]))}"
    if model.lam and scene.is_weighted:
        limits = [
            f"{' ≤ '.join(alike([shown[side].max(), scale * model.caps[side][0]]))} in class {sign}"
            for side, sign in zip(sides, ("+1", "−1"), strict=True)
            if side.any()
        ]
        text = (
            f"No {name} is below 0 or above {_cap(scene, name)}, where s is its class's weight: "
            f"the largest is {' and '.join(limits)}"
        )
    elif model.lam and name == "α":
        least, largest, cap = alike([shown.min(), shown.max(), 1 / model.lam])
        text = f"The least α is {least}, the largest {largest}, and {say('C = 1/λ', 'C')} = {cap}"
    if not model.has_offset:
        return f"{text}."
    totals = alike(shown[side].sum() for side in sides)
    return f"{text}. Class by class, Σ{name}y = {' − '.join(totals)} = 0."


def _certificate(scene: Scene, model: Model) -> Part:
    certificate, (name, scale) = model.certificate, (scene.symbols.multiplier, scene.symbols.scale)
    primal, dual = alike([scale * certificate.primal, scale * certificate.dual], 10)
    is_unique = compute.remembered(("unique", scene.key), lambda: is_alpha_unique(model))
    residual = f"KKT residual {short(certificate.kkt_residual, 1)}"
    others = "" if is_unique else scene.say("others give the same θ")
    rows = [
        ("Primal", primal, ""),
        ("Dual", dual, ""),
        ("Relative gap", short(certificate.gap, 1), residual),
        (f"{name} is", "unique" if is_unique else "not unique", others),
    ]
    return Numbers(rows, "abreast")
