"""This control chooses the scaling of the multipliers."""

from svm_ui.actions import setting
from svm_ui.parts import Choice, Part, group
from svm_ui.settings import Settings


def multiplier_choice(settings: Settings) -> Part | None:
    counts_mistakes = settings.view.dual_view == "solve" and settings.view.method == "perceptron"
    if settings.model.hard or counts_mistakes:
        return None
    chosen = settings.view.multipliers or ("a" if settings.view.dual_view == "path" else "alpha")
    options = [("alpha", "α"), ("a", settings.say("a = λα", "a = α/C"))]
    return Choice("Multipliers", options, chosen, setting("multipliers"), "pills inline")


def with_multipliers(settings: Settings, tabs: Part | None, view: Part) -> list[Part]:
    return [group("bar apart", tabs, multiplier_choice(settings)), view]
