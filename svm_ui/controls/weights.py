"""The one control for how much each class's slack counts."""

from svm_ui import compute
from svm_ui.actions import Action, sets, setting
from svm_ui.parts import Choice, Part, Scale, Slider, caption, column
from svm_ui.settings import Settings
from svm_ui.settings.values import RATIO_RANGE

_RATIO = Scale(*RATIO_RANGE, 0.02, log=True)
_FIRST_RATIO = 2.0


def weighing(*, balanced: bool = False, ratio: float = 1.0) -> Action:
    """Chooses one way to weigh the classes, and clears the others."""
    return sets(weighted=balanced, ratio=ratio)


def weights_control(settings: Settings) -> Part:
    ratio = settings.model.ratio
    options = [
        ("Equal", "Equal", weighing()),
        ("Ratio", "Ratio", weighing(ratio=_FIRST_RATIO if ratio == 1 else ratio)),
        ("Balanced", "Balanced", weighing(balanced=True)),
    ]
    if settings.model.balanced:
        chosen = "Balanced"
        detail: Part = caption(
            "Each class's slack is weighed by its rarity, so both count the same."
        )
    else:
        chosen = "Equal" if ratio == 1 else "Ratio"
        negative, positive = compute.points(settings.data).class_names
        ends = f"favour “{negative}”", f"favour “{positive}”"
        detail = Slider("Weight ratio", ratio, _RATIO, setting("ratio"), ends=ends)
    return column(Choice("Class weights", options, chosen, style="tabs"), detail)


def weights_in_force(settings: Settings) -> str:
    """Names the class weights in use, for the title of their fold.

    The name is empty if they are equal.
    """
    if settings.model.balanced:
        return "Balanced weights"
    return "" if settings.model.ratio == 1 else "Weight ratio"
