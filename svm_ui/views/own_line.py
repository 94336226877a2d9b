"""A line placed by hand, measured against the linear SVM with the present margin."""

from dataclasses import replace

import numpy as np

from svm_core.analysis.grid import Box
from svm_core.analysis.own_line import Line
from svm_core.analysis.rounding import zeroed, zeroed_weights
from svm_core.kernels import Linear
from svm_ui import compute
from svm_ui.actions import sets, setting
from svm_ui.compute.scene import Points, Scene
from svm_ui.figures.digits import short, vector
from svm_ui.figures.own_line import own_line_traces
from svm_ui.lessons.catalogue import shows
from svm_ui.parts import Button, Number, Part, Scale, Slider, Switch, Text, column
from svm_ui.settings import Settings, ViewSettings
from svm_ui.settings.values import LINE_SCALE_RANGE
from svm_ui.views import tools
from svm_ui.views.layout import with_side
from svm_ui.views.plane import boundary_plot, cover
from svm_ui.views.summary import problem_in_symbols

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
    view, say, is_shown = settings.view, settings.say, shows(settings)
    best = compute.scene(settings.with_model(use_kernel=False))
    line, ends = measured_line(best.points, view), np.reshape(np.array(view.line), (2, 2))
    points = _framing(best.points, Box.around(ends))
    plot = boundary_plot(
        settings,
        key,
        replace(best if view.reveal else replace(best, model=None, error=None), points=points),
        over=own_line_traces(points, line, ends, cover(settings, key, points)),
        tool=tools.editor(points, tools.handle_action("line", view.line or ())),
    )
    least = float(zeroed(line.functional_margin))
    canonical = view.line_scale / least if least > 0 else 0.0
    is_in_reach = _SCALE.low <= canonical <= _SCALE.high
    side: dict[str, object] = {
        "line": line_switch(settings, points),
        "scale": Slider(say("Scale θ, θ₀"), view.line_scale, _SCALE, setting("scale")),
        "canonical": Button("Scale to y·f = 1", sets(scale=canonical) if is_in_reach else None),
        "reveal": Switch("Reveal the best line", view.reveal, setting("reveal")),
    }
    return column(
        with_side(settings, plot, _numbers(line, best, view.reveal), side),
        is_shown("sentence") and Text(_describe(settings, line, points)),
        not view.plain and is_shown("formula") and problem_in_symbols(best),
    )


def _framing(points: Points, handles: Box) -> Points:
    if points.frame.contains(handles.corners):
        return points
    both = Box.around(np.vstack([points.frame.corners, handles.corners]))
    return replace(points, home=both.grown(0.04 * both.width, 0.04 * both.height))


def _describe(settings: Settings, line: Line, points: Points) -> str:
    margins = zeroed(line.margins)
    wrong, on = int(np.sum(margins < 0)), int(np.sum(margins == 0))
    faults = [f"{wrong:,} on the wrong side"] * bool(wrong) + [f"{on:,} on the line"] * bool(on)
    verdict = f"has {' and '.join(faults)}" if faults else "separates the classes"
    has_kernel = settings.model.problem[0] != Linear()
    return (
        f"Your line {verdict}. Drag its two handles."
        + " It is measured against the best straight line, without your kernel." * has_kernel
        + " The numbers are in standardised units." * points.is_standardised
    )


def _numbers(line: Line, scene: Scene, reveal: bool) -> dict[str, Number]:
    lam, best, say = scene.lam, scene.model, scene.say
    # The objective with C is the one with λ, divided by λ.
    unit = 1 / lam if lam and say.uses_c else 1.0
    objective, least = (
        unit * line.objective(lam, scene.weights),
        float(zeroed(line.functional_margin)),
    )
    units = "in standardised units" * scene.points.is_standardised
    rows = {
        "geometric": ("Geometric margin", short(least / line.norm), units),
        "functional": ("Functional margin, least y·f", short(least), ""),
        "objective": (
            "Objective " + (say("λ‖θ‖²/2 + Σξ", "‖θ‖²/2 + CΣξ") if lam else say("‖θ‖²/2")),
            short(objective) if np.isfinite(objective) else "needs y·f ≥ 1",
            "" if np.isfinite(objective) else "at every point",
        ),
        "theta": (
            say("Your θ"),
            vector(zeroed_weights(line.theta, scene.points.fitted)),
            say(f"θ₀ = {short(float(zeroed(line.theta_0)))}"),
        ),
    }
    if reveal and best:
        margin = float(zeroed(best.margins.min())) / best.norm if best.norm else 0.0
        optimum = unit * best.certificate.primal * (lam or 1)
        remark = f"objective {short(optimum)}" * (not say.is_plain)
        rows["reveal"] = ("The best line's margin", short(margin), remark)
    elif reveal:
        rows["reveal"] = ("The best line", "none", say(str(scene.error)))
    return rows
