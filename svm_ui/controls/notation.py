"""The choice of symbols."""

from svm_ui.actions import setting
from svm_ui.parts import Choice, Part
from svm_ui.settings import Settings


def notation_choice(settings: Settings) -> Part:
    options = [(False, "θ, θ₀, λ"), (True, "w, b, C")]
    return Choice("Notation", options, settings.view.uses_c, setting("wbc"), "tabs inline")


def multiplier_choice(settings: Settings) -> Part | None:
    if settings.model.hard:
        return None
    chosen = settings.view.multipliers or ("a" if settings.view.dual_view == "path" else "alpha")
    options = [("alpha", "α"), ("a", settings.say("a = λα", "a = α/C"))]
    return Choice("Multipliers", options, chosen, setting("multipliers"), "pills inline")
