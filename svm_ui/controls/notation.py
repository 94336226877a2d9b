"""The choice of symbols."""

from svm_ui.actions import sets, setting
from svm_ui.parts import Choice, Part, Switch
from svm_ui.settings import Settings


def maths_switch(settings: Settings) -> Part:
    is_plain = settings.view.plain
    return Switch("Show the maths", not is_plain, sets(plain=not is_plain))


def notation_choice(settings: Settings) -> Part:
    options = [(False, "θ, θ₀, λ"), (True, "w, b, C")]
    return Choice("Notation", options, settings.view.uses_c, setting("wbc"), "tabs inline")


def multiplier_choice(settings: Settings) -> Part | None:
    counts_mistakes = settings.view.dual_view == "solve" and settings.view.method == "perceptron"
    if settings.model.hard or counts_mistakes:
        return None
    chosen = settings.view.multipliers or ("a" if settings.view.dual_view == "path" else "alpha")
    options = [("alpha", "α"), ("a", settings.say("a = λα", "a = α/C"))]
    return Choice("Multipliers", options, chosen, setting("multipliers"), "pills inline")
