"""A line placed by hand, measured against the linear SVM at the present λ."""

from dataclasses import replace

import numpy as np

from svm_core.analysis.own_line import Line
from svm_core.kernels import Linear
from svm_ui import compute
from svm_ui.actions import sets, setting
from svm_ui.canvas.parts import (
    Button,
    Number,
    Numbers,
    Part,
    Scale,
    Slider,
    Switch,
    Text,
    column,
    group,
    row,
)
from svm_ui.compute.scene import Points, Scene
from svm_ui.figures.digits import short, vector
from svm_ui.figures.own_line import own_line_traces
from svm_ui.settings import Settings, ViewSettings
from svm_ui.settings.values import LINE_SCALE_RANGE
from svm_ui.views import tools
from svm_ui.views.plane import boundary_plot, cover

_SCALE = Scale(*LINE_SCALE_RANGE, 0.01, log=True)


def line_switch(settings: Settings, points: Points) -> Part:
    frame, is_on = points.frame, settings.view.line is not None
    ends = frame.corners[0] + np.array([[0.2, 0.6], [0.8, 0.4]]) * [frame.width, frame.height]
    start = None if is_on else [float(f"{value:.12g}") for value in ends.ravel()]
    change = {"line": start, "scale": None, "reveal": None}
    return Switch("Try your own line", is_on, sets(**change))


def measured_line(points: Points, view: ViewSettings) -> Line:
    """At a scale of 1, ‖θ‖ is the power of ten that suits the data's units."""
    unit = 10.0 ** -round(np.log10(points.frame.width / points.scaler.scale[0] / 6))
    ends = points.scaler.to_fitted(np.reshape(np.array(view.line), (2, 2)))
    return Line.through(ends, unit * view.line_scale, points.fitted, points.signs)


def own_line_view(settings: Settings, key: str) -> Part:
    view, points = settings.view, compute.points(settings.data)
    best = compute.fitted(points, Linear(), settings.model.problem[1])
    line, ends = measured_line(points, view), np.reshape(np.array(view.line), (2, 2))
    plot = boundary_plot(
        settings,
        key,
        best if view.reveal else replace(best, model=None, error=None),
        over=own_line_traces(points, line, ends, cover(settings, key, points)),
        tool=tools.editor(points, tools.handle_action("line", view.line or ())),
    )
    canonical = view.line_scale / line.functional_margin if line.functional_margin > 0 else 0.0
    is_in_reach = _SCALE.low <= canonical <= _SCALE.high
    side = group(
        "column side",
        Numbers(_numbers(line, best, view.reveal)),
        line_switch(settings, points),
        Slider("Scale θ, θ₀", view.line_scale, _SCALE, setting("scale")),
        Button("Scale to y·f = 1", sets(scale=canonical) if is_in_reach else None),
        Switch("Reveal the optimum", view.reveal, setting("reveal")),
    )
    wrong = int(np.sum(line.margins <= 0))
    verdict = f"has {wrong:,} on the wrong side" if wrong else "separates the classes"
    sentence = (
        f"Your line {verdict}. Drag its two handles, or scale θ and θ₀ together and watch "
        "which margin changes."
    )
    return column(row(column(plot), side), Text(sentence))


def _numbers(line: Line, scene: Scene, reveal: bool) -> list[Number]:
    lam, best = scene.lam, scene.model
    objective = line.objective(lam)
    rows = [
        ("Functional margin, least y·f", short(line.functional_margin), ""),
        ("Geometric margin, y·f/‖θ‖", short(line.geometric_margin), ""),
        (
            "Objective " + ("λ‖θ‖²/2 + Σξ" if lam else "‖θ‖²/2"),
            short(objective) if np.isfinite(objective) else "needs y·f ≥ 1",
            "" if np.isfinite(objective) else "at every point",
        ),
        ("Your θ", vector(line.theta), f"θ₀ = {short(line.theta_0)}"),
    ]
    if reveal and best:
        least = best.margins.min() / best.norm if best.norm else 0.0
        optimum = best.certificate.primal * (lam or 1)
        rows.append(("The optimum's objective", short(optimum), f"geometric margin {short(least)}"))
    elif reveal:
        rows.append(("The optimum", "none", str(scene.error)))
    return rows
