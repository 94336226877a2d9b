"""A fit in numbers, in a sentence and in symbols."""

import numpy as np

from svm_core.kernels import Linear
from svm_core.model import Model, Role
from svm_ui.canvas.parts import (
    Formula,
    Number,
    Part,
)
from svm_ui.compute.scene import Points
from svm_ui.figures.digits import counted, short, vector
from svm_ui.settings import Settings


def key_numbers(points: Points, model: Model) -> list[Number]:
    free, bound = (int(np.sum(model.roles == role)) for role in (Role.FREE, Role.BOUND))
    errors, certificate = int(model.misclassified.sum()), model.certificate
    units = "in standardised units" if points.is_standardised else ""
    space = units if model.theta is not None else "in feature space"
    low, high = model.theta_0_interval
    return [
        ("Band width 2/‖θ‖", short(model.band_width), space if model.norm else "θ = 0"),
        (
            "Support vectors",
            f"{free + bound:,} of {len(points):,}",
            f"{free:,} free, {bound:,} bound",
        ),
        ("Training errors", f"{errors:,}", f"{errors / len(points):.1%} of the points"),
        ("θ", vector(model.theta), units)
        if model.theta is not None
        else ("‖θ‖", short(model.norm), "θ = Σ αy φ(x)"),
        (
            "θ₀",
            short(model.theta_0),
            f"the middle of {short(low)} to {short(high)}" * (low < high),
        ),
        (
            "Certificate: duality gap",
            short(abs(certificate.gap), 1),
            f"KKT residual {short(certificate.kkt_residual, 1)}",
        ),
    ]


def describe(points: Points, model: Model) -> str:
    count, others = len(model.support), len(points) - len(model.support)
    if not model.norm:
        return (
            f"θ = 0, so f is {short(model.theta_0)} everywhere and there is no boundary: with this "
            "kernel, no direction lowers the total slack. Every point is given the class "
            f"{points.class_names[int(model.decision_values[0] > 0)]}. Try another kernel."
        )
    inside, errors = int(np.sum(model.slack > 0)), int(model.misclassified.sum())
    text = (
        f"{counted(count, 'support vector')} hold the boundary (solid) and margins (dashed, f = ±1)"
    )
    rest = "point" if others == 1 else counted(others, "point")
    text += f"; α is 0 for the other {rest}. " if others else ". "
    if inside:
        text += f"Past their own margin: {inside:,}; on the wrong side: {errors:,}."
    else:
        text += "No point is inside the band."
    if points.scale_ratio is None:
        text += " The axes differ too much to share a scale, so right angles do not look right."
    return text


def problem_in_symbols(settings: Settings) -> Part:
    kernel, lam = settings.model.problem
    x = "x_i" if kernel == Linear() else r"\varphi(x_i)"
    subject = rf"\quad\text{{subject to}}\quad y_i(\theta\cdot {x}+\theta_0)\ge 1"
    if not lam:
        return Formula(rf"\min_{{\theta,\theta_0}}\ \tfrac12\lVert\theta\rVert^2{subject}")
    return Formula(
        rf"\min_{{\theta,\theta_0,\xi}}\ \tfrac{{\lambda}}{{2}}\lVert\theta\rVert^2"
        rf"+\textstyle\sum_i\xi_i{subject}-\xi_i,\ \ \xi_i\ge 0"
    )
