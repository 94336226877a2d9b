"""The main picture, open to the hand, with its key numbers."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from svm_core.analysis.grid import Grid
from svm_core.errors import NotSeparableError
from svm_core.model import Model
from svm_ui import compute
from svm_ui.actions import act, editing, setting
from svm_ui.actions.opening import open_proof, start_lessons
from svm_ui.compute.scene import Scene
from svm_ui.controls.evaluation import fold_of_the_test
from svm_ui.controls.model import plain_bend, plain_knob
from svm_ui.controls.notation import maths_switch
from svm_ui.controls.weights import weighing
from svm_ui.figures.digits import short
from svm_ui.figures.plane import faint_traces, slack_trace, wrong_trace
from svm_ui.figures.theme import Trace
from svm_ui.lessons.catalogue import shows
from svm_ui.parts import Button, Fold, Part, Plot, Switch, Text, column, group, notice
from svm_ui.settings import Settings
from svm_ui.settings.presets import is_table
from svm_ui.views.common import summary, tools
from svm_ui.views.common.class_errors import class_errors, missed_class
from svm_ui.views.common.failure import explanation
from svm_ui.views.common.grids import grids
from svm_ui.views.common.layout import is_bare, with_side
from svm_ui.views.common.plane import boundary_plot
from svm_ui.views.common.small_print import small_print
from svm_ui.views.common.written_out import written_out
from svm_ui.views.playground.known_answer import known_answer
from svm_ui.views.playground.own_line import line_switch, new_points_switch, own_line_view
from svm_ui.views.playground.pinning import pin_button, pinned_traces

_KEY = "playground"


def playground(settings: Settings) -> Part:
    if settings.view.has_own_line and compute.unfitted(settings).has_enough_classes:
        return own_line_view(settings, _KEY)
    scene, view, is_shown = compute.scene(settings), settings.view, shows(settings)
    points, model, ghost = scene.points, scene.model, pinned_traces(settings, _KEY, scene.points)
    own_line = scene.has_enough_classes and line_switch(settings, points)
    if model is None:
        # Nested as it is with a model, so that the plot and a drag on it outlast the failure.
        is_too_far = is_shown("drag") and isinstance(scene.error, NotSeparableError)
        drawn = replace(scene, error=None) if is_too_far else scene  # without the hulls
        plot = boundary_plot(settings, _KEY, drawn, over=ghost, tool=tools.editor(points))
        side: dict[str, object] = {
            "": explanation(settings, scene),
            "line": own_line,
            "pin": pin_button(settings, scene),
        }
        if is_too_far:
            side[""] = notice("No band fits between the classes now. Drag the point back a little.")
        return column(
            with_side(settings, column(plot), {}, side | {"keep": _keep(settings, scene)})
        )
    tested = compute.tested(settings, scene) if is_shown("test") else None
    can_show = tested and tested.points.feature_names == points.feature_names

    def under(grid: Grid) -> list[Trace]:
        faint = (
            faint_traces(tested.points, tested.is_fresh or not settings.evaluation.holds_out)
            if tested and can_show and view.test_points
            else []
        )
        if faint and tested and tested.is_fresh and is_bare(settings):
            new = tested.points
            is_wrong = new.signs * model.decision_function(points.scaler.to_fitted(new.X)) <= 0
            faint.append(wrong_trace(new.X[is_wrong], "", 9))
        return faint + ghost + ([slack_trace(points, model, grid)] if view.slack else [])

    # A step about the curve's shape leaves out the rings and the band, which would hide it.
    is_about_shape = is_shown("bend") and not is_shown("support")
    plot = boundary_plot(settings, _KEY, scene, under=under, tool=tools.editor(points))
    for_plot = _only_the_curve if is_about_shape else partial(_with_grids, settings)
    plot = column(*(for_plot(each) if isinstance(each, Plot) else each for each in plot.parts))
    slack_help = "A line from each point that violates its margin to the nearest place on it."
    side = {
        "classes": class_errors(scene, model, tested),
        "certificate": _certified(settings, model),
        "maths": maths_switch(settings),
        "new": can_show and new_points_switch(settings),
        "dial": plain_knob(settings),
        "bend": plain_bend(settings),
    }
    further: dict[str, object] = {
        "test": can_show
        and not (settings.screen.is_alone or is_bare(settings) or is_shown("new"))
        and Switch("Show test points", view.test_points, setting("test")),
        "slack": bool(scene.lam) and Switch("Show slack", view.slack, setting("slack"), slack_help),
        "pin": pin_button(settings, scene),
        "keep": _keep(settings, scene),
    }
    if view.plain:
        further = {"line": own_line} | further
    else:
        side["line"] = own_line
    if not settings.is_compact:
        (side if is_table(settings.data) else further)["protocol"] = fold_of_the_test(
            settings, is_tested=tested is not None
        )
    side |= further if settings.is_compact else {"": _folded(settings, further.values())}
    picture = column(plot, known_answer(settings, scene))
    return column(
        with_side(settings, picture, summary.key_numbers(settings, scene, model, tested), side),
        is_shown("sentence")
        and group(
            "bar unbroken lead",
            Text(summary.describe(settings, scene, model, tested)),
            _next(settings, scene, model),
        ),
        small_print(settings, tested),
        not view.plain and is_shown("formula") and summary.problem_in_symbols(scene),
        not view.plain and is_shown("function") and written_out(scene, model),
    )


def _only_the_curve(plot: Plot) -> Plot:
    kept = [each for each in plot.figure["data"] if each["meta"] not in ("support", "margin")]
    return replace(plot, figure=plot.figure | {"data": kept})


def _with_grids(settings: Settings, plot: Plot) -> Plot:
    return plot if settings.is_compact else replace(plot, grids=grids(settings))


def _folded(settings: Settings, controls: Iterable[object]) -> Part:
    view, is_thinned = settings.view, settings.data.edits.only is not None
    is_in_use = bool(view.test_points or view.slack or view.pinned or is_thinned)
    return Fold("More tools", group("column side", *controls), "more", starts_open=is_in_use)


def _next(settings: Settings, scene: Scene, model: Model) -> Part | None:
    if missed_class(scene, model):
        return Button("Use balanced weights", weighing(balanced=True), style="primary")
    if settings.view.plain and not (settings.is_compact or settings.view.present):
        return Button(
            "Start here →",
            act(start_lessons),
            style="primary",
            help="A first lesson of about fifteen minutes, with no mathematics",
        )
    return None


def _certified(settings: Settings, model: Model) -> Part:
    gap, residual = (
        short(abs(v), 1) for v in (model.certificate.gap, model.certificate.kkt_residual)
    )
    return Button(
        "✓ Certified optimal" if settings.view.plain else f"✓ Certified: gap {gap}",
        act(open_proof),
        style="quiet certified",
        help="See the proof."
        if settings.view.plain
        else f"Duality gap {gap}, KKT residual {residual}. See the proof.",
        key="certificate",
    )


def _keep(settings: Settings, scene: Scene) -> Part | None:
    if settings.data.edits.only is not None:
        return Button("Bring the others back", act(editing.bring_back), key="only")
    if scene.model is None:
        return None
    keep = act(editing.keep_support) if len(scene.model.support) < len(scene.points) else None
    return Button("Keep only support vectors", keep, key="only")
