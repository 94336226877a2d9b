"""A line that is dragged or typed, measured against the linear SVM with the present margin."""

from dataclasses import replace

import numpy as np

from svm_core.analysis.grid import Box
from svm_core.analysis.own_line import Line
from svm_core.analysis.rounding import zeroed_weights
from svm_core.arrays import Floats
from svm_core.errors import DataError
from svm_core.kernels import Linear
from svm_ui import compute
from svm_ui.actions import act, sets, setting
from svm_ui.compute.scene import Points, Scene
from svm_ui.controls.notation import maths_switch
from svm_ui.figures.digits import short, vector
from svm_ui.lessons.catalogue import shows
from svm_ui.parts import Button, Entry, Number, Part, Scale, Slider, Switch, Text, column, notice
from svm_ui.settings import Settings, ViewSettings
from svm_ui.settings.values import LINE_SCALE_RANGE
from svm_ui.views.common import tools
from svm_ui.views.common.layout import is_bare, with_side
from svm_ui.views.common.plane import boundary_plot, cover
from svm_ui.views.common.summary import problem_in_symbols
from svm_ui.views.playground.hinge_table import hinge_table
from svm_ui.views.playground.line_actions import as_typed, move_own_line, type_own_line
from svm_ui.views.playground.line_geometry import OwnLine, own_line
from svm_ui.views.playground.line_traces import own_line_traces
from svm_ui.views.playground.line_trial import new_points, plain_traces, trial_numbers
from svm_ui.views.playground.pinning import pin_button, pinned_traces

_SCALE = Scale(*LINE_SCALE_RANGE, 0.01, log=True)


def line_switch(settings: Settings, points: Points) -> Part:
    frame, is_on = points.frame, settings.view.has_own_line
    ends = frame.corners[0] + np.array([[0.2, 0.6], [0.8, 0.4]]) * [frame.width, frame.height]
    start = None if is_on else [float(f"{value:.12g}") for value in ends.ravel()]
    change = sets(line=start, theta=None, theta_0=None, scale=None, reveal=None)
    return Switch("Try your own line", is_on, change)


def new_points_switch(settings: Settings) -> Part:
    return Switch("Show new points", settings.view.test_points, setting("test"))


def own_line_view(settings: Settings, key: str) -> Part:
    view, say, is_shown = settings.view, settings.say, shows(settings)
    best = compute.scene(settings.with_model(use_kernel=False))
    shown = best if view.reveal else replace(best, model=None, error=None)
    try:
        own = own_line(best, view)
    except DataError as error:
        problem = notice(f"The link's line does not suit these points. {error}")
        way_out = {"": column(problem, line_switch(settings, best.points))}
        return with_side(settings, boundary_plot(settings, key, shown), {}, way_out)
    line, is_lost = own.line, bool(view.theta) and _is_far(best.points, own.ends)
    points = best.points if is_lost else _framing(best.points, own.handles)
    # A step may judge the line in plain terms, and leave f and its margins for later.
    is_plain = is_bare(settings) and not any(
        map(is_shown, ("geometric", "functional", "objective"))
    )
    area, tested = cover(settings, key, points), new_points(settings, best) if is_plain else None
    drawn = (
        plain_traces(settings, own, points, area, tested)
        if is_plain
        else own_line_traces(points, line, own.handles, area)
    )
    plot = boundary_plot(
        settings,
        key,
        replace(shown, points=points),
        over=[*pinned_traces(settings, key, points), *drawn],
        tool=tools.editor(points, act(move_own_line)),
    )
    least = line.functional_margin
    canonical = view.line_scale / least if least > 0 else 0.0
    is_in_reach = _SCALE.low <= canonical <= _SCALE.high
    scaled = say("Scale θ, θ₀" if best.has_offset else "Scale θ")
    side: dict[str, object] = {
        "maths": not settings.is_compact and maths_switch(settings),
        "line": line_switch(settings, points),
        "typing": _boxes(best, view),
        "scale": Slider(scaled, view.line_scale, _SCALE, setting("scale")),
        "canonical": Button("Scale to y·f = 1", sets(scale=canonical) if is_in_reach else None),
        "pin": view.pinned and pin_button(settings, best),
        "reveal": Switch("Reveal the best line", view.reveal, setting("reveal")),
        "new": is_plain and new_points_switch(settings),
    }
    numbers = _numbers(line, best, view.reveal and is_shown("reveal"))
    numbers |= trial_numbers(line, points, tested) if is_plain else {}
    if not settings.is_compact:  # the boxes are there, and say the same
        del numbers["theta"]
    return column(
        with_side(settings, plot, numbers, side),
        is_shown("sentence") and Text(_describe(settings, own, best, is_lost)),
        is_shown("hinge") and hinge_table(best, line, is_typed=bool(view.theta)),
        not view.plain and is_shown("formula") and problem_in_symbols(best),
    )


def _boxes(scene: Scene, view: ViewSettings) -> Part:
    typed = as_typed(scene, view)

    def box(name: str, symbol: str, hint: str) -> Part:
        label = scene.say(f"Your {symbol}")
        return Entry(label, typed[name], act(type_own_line, name=name), "inline labelled", hint)

    return column(
        box("theta", "θ", "1/2" if scene.points.is_on_a_line else "1/2, -1"),
        scene.has_offset and box("theta_0", "θ₀", "-1"),
    )


def _is_far(points: Points, places: Floats) -> bool:
    """Tells whether the points would look tiny in a picture that also held these places."""
    frame = points.frame
    return not frame.grown(2 * frame.width, 2 * frame.height).contains(places)


def _framing(points: Points, handles: Floats) -> Points:
    if points.frame.contains(handles):
        return points
    both = Box.around(np.vstack([points.frame.corners, handles]))
    up = 0 if points.is_on_a_line else 0.04 * both.height
    return replace(points, home=both.grown(0.04 * both.width, up))


def _describe(settings: Settings, own: OwnLine, best: Scene, is_lost: bool) -> str:
    margins = own.line.margins
    counts = {"on the wrong side": np.sum(margins < 0), "on the line": np.sum(margins == 0)}
    faults = [f"{count:,} {where}" for where, count in counts.items() if count]
    verdict = f"has {' and '.join(faults)}" if faults else "separates the classes"
    sentences = [f"Your line {verdict}.", _how_it_is_judged(best)]
    if is_lost:
        sentences.append("Yours lies far outside the picture.")
    elif own.handle_count and not settings.screen.is_alone:
        sentences.append("Drag its two handles." if own.handle_count == 2 else "Drag its handle.")
    if settings.model.problem[0] != Linear():
        sentences.append("It is measured against the best straight line, without your kernel.")
    if best.points.is_standardised:
        sentences.append("The numbers are in standardised units.")
    return " ".join(sentences)


def _how_it_is_judged(best: Scene) -> str:
    if best.lam:
        return "With a soft margin, the best line has the lowest total cost."
    if best.model is None:
        return "A hard margin finds no best line for these points."
    return "The best line has the largest geometric margin."


def _numbers(line: Line, scene: Scene, reveal: bool) -> dict[str, Number]:
    """Returns the line's numbers.

    The one by which lines are judged comes first, and the best line's follows it.
    """
    say, least = scene.say, line.functional_margin
    units = "in standardised units" if scene.points.is_standardised else ""
    label = "Your geometric margin" if scene.lam else "Geometric margin"
    geometric = {"geometric": (label, short(line.geometric_margin), units)}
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
            say(f"θ₀ = {short(line.theta_0)}") if scene.has_offset else "",
        ),
    }


def _objective(line: Line, scene: Scene) -> Number:
    say, cost = scene.say, scene.symbols.cost(line.objective(scene.lam, scene.weights))
    if scene.lam:
        symbols = f"Objective {' + '.join(scene.symbols.cost_terms)}"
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
        optimum = scene.symbols.cost(best.certificate.primal * scene.lam)
        label = "The best line's cost" if say.is_plain else "The best line's objective"
        return label, short(optimum), "lower is better"
    remark = "larger is better"
    if not say.is_plain:
        remark += f"; objective {short(best.certificate.primal)}"
    return "The best line's margin", short(1 / best.norm), remark
