"""Dragging and typing one's own line. Each starts from the line as the other left it."""

import numpy as np

from svm_core.errors import DataError
from svm_ui import compute
from svm_ui.actions.registry import action, set_fields
from svm_ui.compute.scene import Scene
from svm_ui.figures.digits import digits_for, simple_fractions
from svm_ui.settings import Settings, ViewSettings
from svm_ui.settings.checks import number, one_of, text
from svm_ui.settings.typed_numbers import numbers_in
from svm_ui.settings.values import LINE_SCALE_RANGE
from svm_ui.views.playground.line_geometry import own_line, unit_norm


@action(point=one_of((0, 1)), x=number(), y=number())
def move_own_line(settings: Settings, point: int, x: float, y: float) -> Settings:
    """Moves one handle of the user's line, and keeps ‖θ‖ the same."""
    view, scene = settings.view, compute.unfitted(settings)
    if not view.has_own_line:  # it was switched off while the handle was held
        return settings
    own, scale = own_line(scene, view), view.line_scale
    ends = own.ends.tolist()
    ends[point] = [x, y]
    if ends[0] == ends[1]:
        return settings
    if view.theta:
        scale = float(np.clip(own.line.norm / unit_norm(scene.points), *LINE_SCALE_RANGE))
    moved = {"line": [*ends[0], *ends[1]], "scale": scale, "theta": None, "theta_0": None}
    return set_fields(settings, moved)


@action(name=one_of(("theta", "theta_0")), value=text)
def type_own_line(settings: Settings, name: str, value: str) -> Settings:
    """Sets the typed θ or θ₀. The other box is taken as shown, so the numbers on screen are exactly
    the line's.
    """
    say, scene = settings.say, compute.unfitted(settings)
    if not settings.view.has_own_line:
        return settings
    if name == "theta_0":
        numbers_in(say("θ₀"), value, 1)
    elif not any(numbers_in(say("θ"), value, scene.points.fitted.shape[1])):
        raise DataError(say("With θ = 0, f is the same everywhere. Type a θ that is not 0."))
    typed = as_typed(scene, settings.view) | {name: value}
    return set_fields(settings, {**typed, "line": None, "scale": None})


def as_typed(scene: Scene, view: ViewSettings) -> dict[str, str]:
    """Returns the text in the boxes for θ and θ₀, by the names of their settings."""
    if view.theta and view.line_scale == 1:
        return {"theta": view.theta, "theta_0": view.theta_0}
    line = own_line(scene, view).line
    values = [*line.theta, line.theta_0]
    if fractions := simple_fractions(values):
        *theta, theta_0 = map(str, fractions)
    else:
        digits = digits_for(float(np.abs(scene.points.fitted @ line.theta).max(initial=0)))
        *theta, theta_0 = (f"{value:.{digits}g}" for value in values)
    return {"theta": ", ".join(theta), "theta_0": theta_0}
