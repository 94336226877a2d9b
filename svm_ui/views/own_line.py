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
_JUDGED_HARD = "The best line has the largest geometric margin."
_JUDGED_SOFT = (
    "With a soft margin the best line has the lowest total cost, whatever its worst point."
)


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
        with_side(settings, plot, _numbers(line, best, view.reveal and is_shown("reveal")), side),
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
        f"Your line {verdict}. {_JUDGED_HARD if settings.model.hard else _JUDGED_SOFT}"
        + ("" if settings.screen.is_alone else " Drag its two handles.")
        + " It is measured against the best straight line, without your kernel." * has_kernel
        + " The numbers are in standardised units." * points.is_standardised
    )


def _numbers(line: Line, scene: Scene, reveal: bool) -> dict[str, Number]:
    """The number by which lines are judged comes first, and the best line's follows it."""
    say, least = scene.say, float(zeroed(line.functional_margin))
    units = "in standardised units" if scene.points.is_standardised else ""
    label = "Your geometric margin" if scene.lam else "Geometric margin"
    geometric = {"geometric": (label, short(least / line.norm), units)}
    objective = {"objective": _objective(line, scene)}
    judged, other = (objective, geometric) if scene.lam else (geometric, objective)
    if reveal:  # no lesson hides a row without a name, so both numbers show
        judged = {"": next(iter(judged.values())), "reveal": _best(scene)}
    return {
        **judged,
        **other,
        "functional": ("Functional margin, least y·f", short(least), ""),
        "theta": (
            say("Your θ"),
            vector(zeroed_weights(line.theta, scene.points.fitted)),
            say(f"θ₀ = {short(float(zeroed(line.theta_0)))}"),
        ),
    }


def _cost(line: Line, scene: Scene) -> float:
    """The objective with C is the one with λ, divided by λ."""
    cost = line.objective(scene.lam, scene.weights)
    return cost / scene.lam if scene.lam and scene.say.uses_c else cost


def _objective(line: Line, scene: Scene) -> Number:
    say, cost = scene.say, _cost(line, scene)
    if scene.lam:
        symbols = say("Objective λ‖θ‖²/2 + Σξ", "Objective ‖θ‖²/2 + CΣξ")
        if say.is_plain:
            return "Your line's cost", short(cost), "for a narrow band and for slack"
        return symbols, short(cost), ""
    if np.isfinite(cost):
        return say("Objective ‖θ‖²/2"), short(cost), ""
    return say("Objective ‖θ‖²/2"), "needs y·f ≥ 1", "at every point"


def _best(scene: Scene) -> Number:
    best, say = scene.model, scene.say
    if best is None:
        return "The best line", "none", say(str(scene.error))
    if scene.lam:
        optimum = best.certificate.primal * (1 if say.uses_c else scene.lam)
        label = "The best line's cost" if say.is_plain else "The best line's objective"
        return label, short(optimum), "lower is better"
    remark = "larger is better"
    if not say.is_plain:
        remark += f"; objective {short(best.certificate.primal)}"
    return "The best line's margin", short(1 / best.norm), remark
