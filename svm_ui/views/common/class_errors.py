"""Each class's error, which the total hides when one class is rare."""

from dataclasses import replace

import numpy as np

from svm_core.analysis.generalising import Errors, is_lopsided
from svm_core.model import Model
from svm_ui import compute
from svm_ui.compute.scene import Scene
from svm_ui.compute.trials import FEWEST_ROWS, Tested
from svm_ui.figures.digits import counted, percent, short
from svm_ui.parts import Part, table
from svm_ui.settings import Settings

_RARE = 0.25  # of the points
_LONGEST_NAME = 9
_MOST_COMPARED = 5000  # points that are fitted a second time, with equal weights


def class_errors(scene: Scene, model: Model, tested: Tested | None) -> Part | None:
    """Shows each class's error, but only if the classes differ in size or in weight."""
    points = scene.points
    is_unbalanced = len(points) >= FEWEST_ROWS and is_lopsided(points.signs)
    if not points.has_both_classes or not (is_unbalanced or _has_weights(scene)):
        return None
    # Long names would push the numbers out of view, and the legend gives each class its sign.
    names = (
        points.class_names if max(map(len, points.class_names)) <= _LONGEST_NAME else ("−1", "+1")
    )
    columns = {
        "Error on": [*names, "Mean"],
        "Training": _rates(Errors.by_class(model.decision_values, model.signs)),
    }
    if tested:
        columns["Test"] = _rates(tested.trial.test_by_class)
    return table("Each class's error", columns)


def missed_class(scene: Scene, model: Model) -> str:
    """Returns a sentence if the model mostly misses a rare class, which class weights would help it
    to find.
    """
    side = int(np.mean(model.signs > 0) < 0.5)
    rare = Errors.by_class(model.decision_values, model.signs)[side]
    is_rare = len(model.X) >= FEWEST_ROWS and rare.count <= _RARE * len(model.X)
    if scene.is_weighted or not is_rare or 2 * rare.wrong <= rare.count:
        return ""
    return (
        f"The model misses {rare.wrong:,} of the {counted(rare.count, 'point')} of the rare class "
        f"“{scene.points.class_names[side]}”. Balanced weights make both classes count the same."
    )


def what_weights_buy(settings: Settings, scene: Scene, tested: Tested | None) -> str:
    """Says in a sentence or two what the weights do, if one class weighs more than the other."""
    if not _has_weights(scene) or not np.ptp(weights := scene.weights):
        return ""
    side = int(scene.points.signs[weights.argmax()] > 0)
    heavy, light = scene.points.class_names[side], scene.points.class_names[1 - side]
    price = f"Slack on “{heavy}” costs {short(weights.max() / weights.min())} times as much."
    if not tested or not (equal := _with_equal_weights(settings, scene)):
        return f"{price} That favours it at the expense of “{light}”, so the total error can rise."
    before, after = _rates(equal.trial.test_by_class), _rates(tested.trial.test_by_class)
    changes = [
        f"stays at {old}" if old == new else f"goes from {old} to {new}"
        for old, new in zip(before, after, strict=True)
    ]
    return (
        f"{price} Against equal weights, its test error {changes[side]}, and that of “{light}” "
        f"{changes[1 - side]}."
    )


def _with_equal_weights(settings: Settings, scene: Scene) -> Tested | None:
    """Tests the model with equal weights.

    Returns None if that would take long, or if the test lacks a class.
    """
    if len(scene.points) > _MOST_COMPARED:
        return None
    equal = compute.tested(settings, compute.fitted(replace(scene, balanced=False, ratio=1.0)))
    return equal if equal and equal.points.has_both_classes else None


def _has_weights(scene: Scene) -> bool:
    """Tells whether class weights apply. A hard margin has no slack to weigh."""
    return scene.is_weighted and bool(scene.lam)


def _rates(by_class: tuple[Errors, Errors]) -> list[str]:
    """Formats each class's error rate and their mean.

    If the test lacks a class, a dash is shown.
    """
    rates = [each.rate if each.count else np.nan for each in by_class]
    return ["–" if np.isnan(rate) else percent(rate) for rate in (*rates, sum(rates) / 2)]
