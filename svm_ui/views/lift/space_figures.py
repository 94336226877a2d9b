"""The picture in feature space."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations, product
from typing import Any

import numpy as np

from svm_core.analysis.grid import Box, places
from svm_core.analysis.lift import Lift
from svm_core.arrays import Floats
from svm_core.model import Model
from svm_ui.compute.scene import Scene
from svm_ui.figures import theme
from svm_ui.figures.class_colours import class_colours
from svm_ui.figures.digits import short
from svm_ui.figures.markers import Markers, representative_rows
from svm_ui.figures.theme import Figure, Trace
from svm_ui.figures.traces import line, scatter
from svm_ui.settings.notation import Notation
from svm_ui.views.lift.lifted_line import LiftedLine

MOST_POINTS = 1500
_SHEET_LINES = 40
_THINNEST = 0.45  # of the longest axis; a shorter one is stretched, so that it can be seen
_THINNEST_UPRIGHT = 1.0


@dataclass(frozen=True, eq=False)
class Space:
    """Holds the 3D figure, and what a reader must be told to read it correctly."""

    figure: Figure
    points_shown: int
    stretch: Floats  # of each axis

    def caveats(self, count: int) -> str:
        text = ""
        if self.stretch.max() > 1.05:
            text += f" Short axes are drawn stretched, up to {short(self.stretch.max(), 2)} times."
        if self.points_shown < count:
            text += f" A sample of {self.points_shown:,} of the {count:,} points is shown in 3D."
        return text


def space_figure(scene: Scene, model: Model, lift: Lift, boundary: Floats, sheet: bool) -> Space:
    points = scene.points
    rows = representative_rows(model, MOST_POINTS)
    corners = points.scaler.to_fitted(points.frame.corners)
    inset = 0.06 * (corners[1] - corners[0])
    sheet_box = np.array([corners[0] + inset, corners[1] - inset])
    lattice = places(*Box.around(sheet_box).lattice(_SHEET_LINES, _SHEET_LINES))
    curve = points.scaler.to_fitted(boundary)
    curve[((curve < sheet_box[0]) | (curve > sheet_box[1])).any(axis=1)] = np.nan
    on_curve = np.isfinite(curve).all(axis=1)

    lifted, lifted_sheet = lift.place(model.X[rows]), lift.place(lattice)
    lifted_curve = np.full((len(curve), 3), np.nan)
    if on_curve.any():
        lifted_curve[on_curve] = lift.place(curve[on_curve])
    low, high = _bounds(lifted, lifted_sheet if sheet else lifted, lift)

    def flat(X: Floats) -> Floats:
        """Lays the input plane on the floor of the box."""
        share = 0.05 + 0.9 * (X - sheet_box[0]) / (sheet_box[1] - sheet_box[0])
        laid: Floats = low + np.column_stack([share, np.full(len(X), 0.04)]) * (high - low)
        return laid

    values = model.decision_function(lattice).reshape(_SHEET_LINES, _SHEET_LINES)

    def moving(at_points: Floats, at_lattice: Floats, at_curve: Floats) -> list[Trace]:
        markers = Markers(scene, at_points, rows)
        traces = [*markers.classes(), *markers.support(model)]
        if sheet:
            traces += [_sheet(scene, at_lattice, values), line("boundary", at_curve, theme.INK, 5)]
        return traces

    start = moving(flat(model.X[rows]), flat(lattice), flat(curve))
    space = _in_a_box(scene, lift, moving(lifted, lifted_sheet, lifted_curve), low, high, len(rows))
    space.figure["flat"] = [{axis: trace[axis] for axis in "xyz"} for trace in start]
    return space


def curve_figure(scene: Scene, model: Model, lift: Lift, boundary: Floats, sheet: bool) -> Space:
    """Draws the feature space for points with one feature, whose line is lifted to a curve."""
    rows = representative_rows(model, MOST_POINTS)
    inputs, lifted = LiftedLine.of(scene.points, boundary), lift.place(model.X[rows])
    low, high = _bounds(lifted, lift.place(inputs.along) if sheet else lifted, lift)

    def flat(X: Floats) -> Floats:
        """Lays the input line on the floor of the box."""
        share = 0.05 + 0.9 * (X - inputs.along[0]) / np.ptp(inputs.along)
        laid: Floats = low + np.hstack([share, np.full((len(X), 2), (0.5, 0.04))]) * (high - low)
        return laid

    def moving(place: Callable[[Floats], Floats]) -> list[Trace]:
        markers = Markers(scene, place(model.X[rows]), rows)
        traces = [*markers.classes(), *markers.support(model)]
        return [*traces, inputs.curve(place)] if sheet else traces

    cuts = [inputs.marks(lift.place)] if sheet else []
    space = _in_a_box(scene, lift, moving(lift.place) + cuts, low, high, len(rows))
    space.figure["flat"] = [{axis: trace[axis] for axis in "xyz"} for trace in moving(flat)]
    return space


def cloud_figure(scene: Scene, model: Model, lift: Lift) -> Space:
    """Draws the lifted points for any number of features, and so with no sheet."""
    rows = representative_rows(model, MOST_POINTS)
    lifted = lift.place(model.X[rows])
    markers = Markers(scene, lifted, rows)
    traces = [*markers.classes(), *markers.support(model)]
    return _in_a_box(scene, lift, traces, *_bounds(lifted, lifted, lift), len(rows))


def _in_a_box(
    scene: Scene, lift: Lift, traces: list[Trace], low: Floats, high: Floats, count: int
) -> Space:
    reach = (high - low) / (high - low).max()
    # A plot is wider than it is tall, so a box that stands on end would be drawn small.
    aspect = np.maximum(reach, _THINNEST if reach[2] < 1 else _THINNEST_UPRIGHT)
    layout = theme.layout(
        f"{scene.points.origin} {scene.say(str(lift.axis_names))}",
        scene=_scene_layout(lift, low, high, aspect, scene.say),
        margin={"l": 0, "r": 0, "t": 0, "b": 0},
    )
    figure = {"data": traces + _planes(scene, lift, low, high) + _origin(lift), "layout": layout}
    return Space(figure, count, aspect / reach)


def _origin(lift: Lift) -> list[Trace]:
    if lift.origin is None:
        return []
    mark = {"symbol": "cross", "size": 7, "color": theme.INK}
    return [scatter("origin", lift.origin[None], name="origin", marker=mark)]


def plane_section(normal: Floats, offset: float, low: Floats, high: Floats) -> Floats:
    """Returns the corners, in order, of the polygon where normal·p + offset = 0 cuts a box."""
    corners = np.array(list(product((0.0, 1.0), repeat=3)))
    heights = (low + corners * (high - low)) @ normal + offset
    cuts = np.array(
        [
            corners[a] + heights[a] / (heights[a] - heights[b]) * (corners[b] - corners[a])
            for a, b in combinations(range(8), 2)
            if (a ^ b).bit_count() == 1 and (heights[a] < 0) != (heights[b] < 0)
        ]
    ).reshape(-1, 3)
    if len(cuts) < 3:
        return np.empty((0, 3))
    centred = cuts - cuts.mean(axis=0)
    first, second = np.linalg.svd(centred)[2][:2]
    section: Floats = low + cuts[np.argsort(np.arctan2(centred @ second, centred @ first))] * (
        high - low
    )
    return section


def _bounds(lifted: Floats, sheet: Floats, lift: Lift) -> tuple[Floats, Floats]:
    """Returns a box around the points, the planes, and as much of the sheet as does not make them
    look tiny.
    """
    low, high = lifted.min(axis=0), lifted.max(axis=0)
    if lift.origin is not None:
        low, high = np.minimum(low, lift.origin), np.maximum(high, lift.origin)
    if lift.normal.any():
        middle = lifted.mean(axis=0)
        steps = (np.array([-1, 1]) - middle @ lift.normal - lift.offset) / (
            lift.normal @ lift.normal
        )
        room = 2 * (high - low).max()
        feet = np.clip(middle + np.outer(steps, lift.normal), low - room, high + room)
        low, high = np.minimum(low, feet.min(axis=0)), np.maximum(high, feet.max(axis=0))
    reach = high - low
    low = np.clip(sheet.min(axis=0), low - 0.2 * reach, low)
    high = np.clip(sheet.max(axis=0), high, high + 0.2 * reach)
    longest = (high - low).max() or 1.0
    room = np.where(high - low > 1e-12 * longest, 0.05 * (high - low), _THINNEST * longest / 1.7)
    return low - room, high + room


def _sheet(scene: Scene, lattice: Floats, values: Floats) -> Trace:
    negative, positive = class_colours(scene.points.class_names)
    x, y, z = lattice.T.reshape(3, _SHEET_LINES, _SHEET_LINES)
    return {
        "type": "surface",
        "meta": "sheet",
        "x": x,
        "y": y,
        "z": z,
        "surfacecolor": np.tanh(values).round(3),
        "cmin": -1,
        "cmax": 1,
        "colorscale": [[0, negative.faded(1)], [0.5, "rgb(200,200,205)"], [1, positive.faded(1)]],
        "showscale": False,
        "opacity": 0.33,
        "hoverinfo": "skip",
        "lighting": {"ambient": 0.9, "diffuse": 0.4, "specular": 0},
        "contours": {axis: {"highlight": False} for axis in "xyz"},
    }


def _planes(scene: Scene, lift: Lift, low: Floats, high: Floats) -> list[Trace]:
    negative, positive = class_colours(scene.points.class_names)
    traces = []
    for level, role, colour, opacity in (
        (0, "plane", theme.ACCENT, 0.35),
        (-1, "margin", negative.solid, 0.1),
        (1, "margin", positive.solid, 0.1),
    ):
        section = plane_section(lift.normal, lift.offset - level, low, high)
        if not len(section):
            continue
        fan = np.arange(1, len(section) - 1)
        mesh = {"type": "mesh3d", "meta": role, "i": 0 * fan, "j": fan, "k": fan + 1}
        look = {
            "color": colour,
            "opacity": opacity,
            "hoverinfo": "skip",
            "lighting": {"ambient": 1, "diffuse": 0, "specular": 0},
        }
        rim = np.vstack([section, section[:1]])
        traces += [
            mesh | look | dict(zip("xyz", section.T, strict=True)),
            line("rim", rim, colour, 2.5 if level else 4),
        ]
    return traces


def _scene_layout(
    lift: Lift, low: Floats, high: Floats, aspect: Floats, say: Notation
) -> dict[str, Any]:
    axes = {
        f"{axis}axis": {
            "title": {"text": theme.as_text(say(name))},
            "range": [bottom, top],
            "color": theme.MUTED,
            "gridcolor": theme.RULE,
            "showbackground": False,
            "showspikes": False,
            "showticklabels": bool(name),
            "zeroline": False,
            "nticks": 5,
        }
        for axis, name, bottom, top in zip("xyz", lift.axis_names, low, high, strict=True)
    }
    return {
        **axes,
        "aspectmode": "manual",
        "aspectratio": dict(zip("xyz", aspect, strict=True)),
        "camera": {
            "eye": dict(zip("xyz", _eye(lift.normal * (high - low) / aspect, aspect), strict=True)),
            "center": {"x": 0, "y": 0, "z": -0.08},
        },
    }


def _eye(normal: Floats, aspect: Floats) -> Floats:
    """Gives a camera position from which the plane is seen nearly edge on, so the gap shows."""
    lean = np.hypot(*normal[:2])
    if lean > 0.5 * abs(normal[2]):
        turn, rise = np.arctan2(normal[1], normal[0]) % np.pi - np.pi / 2 + 0.12, 0.45
    else:
        turn, rise = -1.05, 0.17
    eye = np.array([np.cos(turn), np.sin(turn), rise])
    placed: Floats = eye * 1.32 * np.linalg.norm(aspect) / np.linalg.norm(eye)
    return placed
