"""The picture in the input plane."""

from typing import Any

import numpy as np

from svm_core.analysis.grid import Box, Grid
from svm_core.analysis.hulls import hull_outline
from svm_core.arrays import Floats, Indices
from svm_core.errors import KernelError, NotSeparableError
from svm_core.kernels import Linear
from svm_core.model import Model
from svm_core.numerics.distances import nearest_rows
from svm_ui.compute.scene import Points, Scene
from svm_ui.figures import theme
from svm_ui.figures.class_colours import class_colours
from svm_ui.figures.markers import WEBGL_FROM, Markers, thinned
from svm_ui.figures.shading import decision_shading
from svm_ui.figures.theme import Figure, Trace
from svm_ui.figures.traces import line, scatter, segments

_LONGEST_TICK = 20
_MOST_FAINT, _FEW_FAINT = 1200, 300
_ASPECTS = (1.15, 1.8)  # the shapes of plot that the first shading covers without being asked
_STRIP = {
    "domain": [0.3, 0.7],
    "fixedrange": True,
    "automargin": False,
    "showgrid": False,
    "showticklabels": False,
    "zeroline": True,
    "zerolinecolor": theme.MUTED,
    "zerolinewidth": 1.5,
}


def plane_figure(points: Points, traces: list[Trace], grid: Grid | None = None) -> Figure:
    frame = points.frame
    across, up = plane_axes(points)
    layout = theme.layout(
        points.origin,
        xaxis=across | _ticks(frame.left, frame.right),
        yaxis=up | _ticks(frame.bottom, frame.top),
        images=[decision_shading(grid, points.class_names)] if grid else [],
        dragmode="pan",
    )
    if points.is_on_a_line:
        layout["meta"] = "line"  # the browser then keeps a dragged point on it
        layout["margin"]["l"] = layout["margin"]["r"]
    else:
        layout["margin"]["l"] = max(52, 28 + 6 * (_tick_length(frame.bottom, frame.top) or 10))
    return {"data": _over_crowd(traces), "layout": layout}


def plane_axes(points: Points) -> tuple[dict[str, Any], dict[str, Any]]:
    """A line is drawn along the middle of a strip, whose height means nothing."""
    frame, ratio = points.frame, points.scale_ratio
    names = [theme.as_text(name) for name in points.feature_names]
    across = theme.axis(names[0], range=[frame.left, frame.right], automargin=False)
    if points.is_on_a_line:
        return across, theme.axis("", range=[frame.bottom, frame.top], **_STRIP)
    equal = {"scaleanchor": "x", "scaleratio": ratio} if ratio else {}
    return across, theme.axis(names[1], range=[frame.bottom, frame.top], automargin=False, **equal)


def first_cover(points: Points) -> Box:
    """Equal scales stretch one axis beyond the frame, and the shading must reach as far."""
    frame, ratio = points.frame, points.scale_ratio
    if ratio is None:
        return frame.grown(0.02 * frame.width, 0.02 * frame.height)
    width = max(frame.width, _ASPECTS[1] * frame.height * ratio)
    height = max(frame.height, frame.width / _ASPECTS[0] / ratio)
    return frame.grown(0.51 * width - frame.width / 2, 0.51 * height - frame.height / 2)


def level_traces(points: Points, model: Model, grid: Grid) -> list[Trace]:
    """Draws the boundary and both margins. With θ = 0, f is flat and has none."""
    return level_lines(points, grid) if model.norm else []


def level_lines(points: Points, grid: Grid) -> list[Trace]:
    below, above, boundary = grid.level_curves(-1, 1, 0)
    negative, positive = class_colours(points.class_names)
    return [
        line("margin", below, negative.solid, 1.8, "dash"),
        line("margin", above, positive.solid, 1.8, "dash"),
        line("boundary", boundary, theme.INK, 2.5),
    ]


def point_traces(scene: Scene, *, roles: bool = True) -> list[Trace]:
    markers = Markers(scene, scene.points.X)
    if scene.model is None or not roles:
        return markers.classes()
    # Marks go beneath, so that they never hide a point's class.
    return [markers.mistakes(scene.model), *markers.support(scene.model), *markers.classes()]


def origin_traces(scene: Scene) -> list[Trace]:
    """Marks the place that a boundary with no offset must pass through, if φ maps it to 0."""
    points = scene.points
    try:
        if scene.has_offset or scene.kernel.diagonal(points.scaler.to_fitted(points.zero)).any():
            return []
    except KernelError:  # φ has no value there
        return []
    cross = {"symbol": "cross-thin-open", "size": 18, "color": theme.INK, "line": {"width": 2}}
    name = "origin (the mean)" if points.scaler.mean.any() else "origin"
    return [scatter("origin", points.zero, name=name, marker=cross)]


def faint_traces(test: Points, is_fresh: bool) -> list[Trace]:
    """Draws fresh points as small faint dots, or a faint spot behind each held-out row."""
    few, look = test.sample(_MOST_FAINT), {"size": 4 if is_fresh else 17, "opacity": 0.35}
    if is_fresh and len(few) < _FEW_FAINT:
        look = {"size": 7, "opacity": 0.45}
    return [
        scatter(
            "test",
            few.X[(few.signs > 0) == side],
            name=("new points" if is_fresh else "held out") * side,
            marker=look | {"color": colour.solid, "symbol": theme.CLASS_SYMBOLS[side]},
        )
        for side, colour in enumerate(class_colours(test.class_names))
    ]


def wrong_trace(places: Floats, name: str, size: float) -> Trace:
    cross = {"symbol": "x-thin", "size": size, "line": {"color": theme.ALERT, "width": 1.3}}
    return scatter("misclassified", places, marker=cross, name=name)


def slack_trace(points: Points, model: Model, grid: Grid) -> Trace:
    """Draws a line from each violator to the nearest place on its own margin."""
    rows: Indices = np.flatnonzero((model.slack > 0) & (model.norm > 0))
    name = "slack"
    if len(points) >= WEBGL_FROM:
        rows, name = thinned(rows, points.signs, name)
    starts, signs = points.fitted[rows], model.signs[rows]
    if model.theta is not None:
        ends = starts + np.outer(signs * model.slack[rows], model.theta) / (model.norm**2 or 1)
    else:
        ends = starts.copy()
        for sign in (-1, 1):
            margin = points.scaler.to_fitted(grid.level_curve(sign))
            ends[signs == sign] = _nearest(starts[signs == sign], margin)
    strokes = points.scaler.to_user(segments(starts, ends))
    return line("slack", strokes, theme.ALERT, 1.3, "dot", name=name)


def obstacle_traces(scene: Scene) -> list[Trace]:
    """Shows why there is no hard margin: it draws the hulls that meet, or marks the points whose
    hulls do.
    """
    error, points = scene.error, scene.points
    if not isinstance(error, NotSeparableError):
        return []
    is_linear = scene.kernel == Linear()
    if is_linear and not scene.has_offset:
        return _hull_around_origin(points)
    traces = [_hull(points, side) for side in (0, 1)] if is_linear else []
    if error.weights is None:
        return traces
    mark = {"color": theme.ALERT, "line": {"width": 2, "color": theme.ALERT}}
    if traces:
        meeting = np.average(points.X, axis=0, weights=error.weights)[None]
        name = "in both hulls" if error.overlap else "where the hulls nearly touch"
        return [
            *traces,
            scatter("witness", meeting, name=name, marker=mark | {"symbol": "star", "size": 13}),
        ]
    culprits = points.X[error.weights > 1e-3 * error.weights.max()]
    ring = mark | {"symbol": "circle-open", "size": 17}
    name = "cannot be separated" if error.overlap else "too close to separate"
    return [scatter("witness", culprits[:500], name=name, marker=ring)]


def _tick_length(low: float, high: float) -> int:
    """Counts the characters in a tick label written out in full, with its sign and separators."""
    whole = max(1, int(np.log10(max(abs(low), abs(high), 1))) + 1)
    decimals = max(0, 1 - int(np.floor(np.log10(max(high - low, 1e-300)))))
    length = (low < 0) + whole + (whole - 1) // 3 + decimals + (decimals > 0)
    return length if length <= _LONGEST_TICK else 0


def _ticks(low: float, high: float) -> dict[str, object]:
    """Returns tick options that write the user's numbers in full, as 30,000 and not 0.3×10⁵, while
    they fit.
    """
    length = _tick_length(low, high)
    spacing = {"nticks": 60 // length} if length > 7 else {}
    return {"exponentformat": "none" if length else "e", "tickangle": 0, **spacing}


def _over_crowd(traces: list[Trace]) -> list[Trace]:
    """In a crowd, curves go on top. WebGL covers all that is not WebGL, so they use it too."""
    crowd = [trace for trace in traces if trace["type"] == "scattergl"]
    if not crowd:
        return traces
    filled = [trace for trace in traces if "fill" in trace]
    rest = [trace for trace in traces if trace["type"] == "scatter" and "fill" not in trace]
    return [*filled, *crowd, *map(_on_top, rest)]


def _on_top(trace: Trace) -> Trace:
    lifted = trace | {"type": "scattergl"}
    if trace["meta"] == "margin":  # in its class's colour, it would vanish among that class
        lifted["line"] = trace["line"] | {"color": theme.INK}
    return lifted


def _hull_around_origin(points: Points) -> list[Trace]:
    """Draws the hull of the points y·x: class +1 as it is, and class −1 mirrored in the origin."""
    is_mirrored = points.signs < 0
    signed = np.where(is_mirrored[:, None], 2 * points.zero - points.X, points.X)
    outline = _hull_outline(signed, 0.2 if points.is_on_a_line else 0)
    fill = {"fill": "toself", "fillcolor": f"rgba{(*theme.ACCENT_TINT, 0.15)}"}
    look = {"symbol": f"{theme.CLASS_SYMBOLS[0]}-open", "size": 8}
    return [
        line("hull", outline, theme.ACCENT, 1.5, name="hull of y·x", **fill),
        scatter(
            "mirrored",
            signed[is_mirrored][:_MOST_FAINT],
            name=f"{theme.as_text(points.class_names[0])}, mirrored" if is_mirrored.any() else "",
            marker=look | {"color": class_colours(points.class_names)[0].solid},
        ),
    ]


def _hull(points: Points, side: int) -> Trace:
    height = 0.2 + 0.1 * side if points.is_on_a_line else 0
    outline = _hull_outline(points.X[(points.signs > 0) == side], height)
    colour = class_colours(points.class_names)[side]
    return line("hull", outline, colour.solid, 1.5, fill="toself", fillcolor=colour.faded(0.18))


def _hull_outline(places: Floats, height: float) -> Floats:
    """On a line the hull is an interval, which needs some `height` to show."""
    if height:
        places = np.vstack([places + np.array([0, up]) for up in (-height, height)])
    return hull_outline(places)


def _nearest(places: Floats, curve: Floats) -> Floats:
    curve = curve[np.isfinite(curve).all(axis=1)]
    return curve[nearest_rows(places, curve)] if len(curve) and len(places) else places
