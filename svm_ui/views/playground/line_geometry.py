"""The user's own line. It is set by its handles or by typed numbers, and either gives the other."""

from dataclasses import dataclass

import numpy as np

from svm_core.analysis.own_line import Line
from svm_core.arrays import Floats
from svm_ui.compute.scene import Points, Scene
from svm_ui.settings import ViewSettings
from svm_ui.settings.typed_numbers import numbers_in


@dataclass(frozen=True, eq=False)
class OwnLine:
    line: Line  # in the fitted space
    ends: Floats  # two places in the picture, as the setting `line` holds them
    handle_count: int  # how many of those can be dragged

    @property
    def handles(self) -> Floats:
        return self.ends[: self.handle_count]


def own_line(scene: Scene, view: ViewSettings) -> OwnLine:
    """Returns the user's own line. Raises `DataError` if a link's θ does not suit these points."""
    points = scene.points
    handle_count = points.fitted.shape[1] - (0 if scene.has_offset else 1)
    if view.theta:
        line = _typed(scene, view)
        return OwnLine(line, _ends_on(line, scene), handle_count)
    ends = np.reshape(np.array(view.line), (2, 2))
    line = _held(scene, points.scaler.to_fitted(ends), unit_norm(points) * view.line_scale)
    if points.is_on_a_line:
        ends = _ends_on(line, scene)
    return OwnLine(line, ends, handle_count)


def unit_norm(points: Points) -> float:
    """Returns ‖θ‖ of a dragged line at a scale of 1, which is the power of ten that suits the
    data's units.
    """
    return float(10.0 ** -round(np.log10(points.frame.width / points.scaler.scale[0] / 6)))


def _typed(scene: Scene, view: ViewSettings) -> Line:
    X, scale = scene.points.fitted, view.line_scale
    theta = np.array(numbers_in(scene.say("θ"), view.theta, X.shape[1]))
    (theta_0,) = numbers_in(scene.say("θ₀"), view.theta_0 if scene.has_offset else "0", 1)
    return Line.of(scale * theta, scale * theta_0, X, scene.points.signs)


def _held(scene: Scene, ends: Floats, norm: float) -> Line:
    X, signs = scene.points.fitted, scene.points.signs
    if scene.points.is_on_a_line:
        place = ends[0] if scene.has_offset else np.zeros(1)
        return Line.facing_the_points(np.array([norm]), place, X, signs)
    if not scene.has_offset:
        ends = np.array([np.zeros(2), ends[0] if ends[0].any() else ends[1]])
    return Line.through(ends, norm, X, signs)


def _ends_on(line: Line, scene: Scene) -> Floats:
    """Returns two places on the line, near the picture's middle.

    The first is further from the origin, and is used to turn the line.
    """
    scaler = scene.points.scaler
    corners = scaler.to_fitted(scene.points.frame.corners)
    middle = line.foot(corners.mean(axis=0))
    if scene.points.is_on_a_line:
        across = scaler.to_user(middle[None])[0, 0]
        return np.array([[across, 0], [across, 1]])
    along = np.array([line.theta[1], -line.theta[0]]) / line.norm
    if middle @ along < 0:
        along = -along
    reach = 0.3 / np.abs(along / np.ptp(corners, axis=0)).max()
    return scaler.to_user(middle + reach * np.array([along, -along]))
