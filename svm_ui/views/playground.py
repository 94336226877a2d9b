"""The main picture, open to the hand, with its key numbers."""

from svm_core.analysis.grid import Grid
from svm_core.errors import KernelError
from svm_ui import compute
from svm_ui.actions import act, editing, setting
from svm_ui.canvas.parts import Button, Numbers, Part, Switch, Text, column, group, row
from svm_ui.compute.scene import Scene
from svm_ui.figures import theme
from svm_ui.figures.markers import line
from svm_ui.figures.plane import slack_trace
from svm_ui.figures.theme import Trace
from svm_ui.settings import Settings
from svm_ui.views import summary, tools
from svm_ui.views.failure import explanation
from svm_ui.views.known_answer import known_answer
from svm_ui.views.own_line import line_switch, own_line_view
from svm_ui.views.plane import boundary_plot, cover

_KEY = "playground"


def playground(settings: Settings) -> Part:
    if settings.view.line and compute.points(settings.data).has_both_classes:
        return own_line_view(settings, _KEY)
    scene = compute.scene(settings)
    points, model = scene.points, scene.model
    ghost = _pinned(settings, scene)

    def under(grid: Grid) -> list[Trace]:
        return ghost + ([slack_trace(points, model, grid)] if model and settings.view.slack else [])

    over = [] if model else ghost
    plot = boundary_plot(settings, _KEY, scene, under=under, over=over, tool=tools.editor(points))
    side = group(
        "column side",
        Numbers(summary.key_numbers(points, model)) if model else explanation(settings, scene),
        points.has_both_classes and line_switch(settings, points),
        *_tools(settings, scene),
    )
    return column(
        row(column(plot, known_answer(settings, scene)), side),
        Text(summary.describe(points, model) if model else ""),
    )


def _pinned(settings: Settings, scene: Scene) -> list[Trace]:
    pinned = settings.view.pinned
    ghost = compute.scene(Settings(pinned.data, pinned.model)) if pinned else None
    if not ghost or not ghost.model or not ghost.model.norm:
        return []
    try:
        grid = compute.grid(ghost, ghost.model, cover(settings, _KEY, scene.points))
    except KernelError:
        return []
    return [line("pinned", grid.level_curve(0), theme.ACCENT, 7, name="pinned", opacity=0.4)]


def _tools(settings: Settings, scene: Scene) -> list[Part]:
    model, found = scene.model, list[Part]()
    if scene.lam and model:
        help_ = (
            "A line from each violator to the nearest place on its own margin. "
            "With the linear kernel its length is ξ/‖θ‖."
        )
        found.append(Switch("Show slack", settings.view.slack, setting("slack"), help_))
    if settings.view.pinned:
        found.append(Button("Unpin", act(editing.unpin), key="pin"))
    elif model and model.norm:
        found.append(Button("Pin this boundary", act(editing.pin), key="pin"))
    if settings.data.edits.only is not None:
        found.append(Button("Bring the others back", act(editing.bring_back), key="only"))
    elif model:
        keep = act(editing.keep_support) if len(model.support) < len(scene.points) else None
        found.append(Button("Keep only support vectors", keep, key="only"))
    return found
