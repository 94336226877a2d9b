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
