"""A pinned boundary stays on the plot, to compare with the next ones."""

from svm_core.errors import KernelError
from svm_ui import compute
from svm_ui.actions import act, editing
from svm_ui.compute.scene import Points, Scene
from svm_ui.figures import theme
from svm_ui.figures.theme import Trace
from svm_ui.figures.traces import line
from svm_ui.parts import Button, Part
from svm_ui.settings import Settings
from svm_ui.views.common.plane import cover


def pinned_traces(settings: Settings, key: str, points: Points) -> list[Trace]:
    pinned = settings.view.pinned
    ghost = compute.scene(Settings(pinned.data, pinned.model)) if pinned else None
    if not ghost or not ghost.model or not ghost.model.norm:
        return []
    try:
        grid = compute.grid(ghost, ghost.model, cover(settings, key, points))
    except KernelError:
        return []
    return [line("pinned", grid.level_curve(0), theme.ACCENT, 7, name="pinned", opacity=0.4)]


def pin_button(settings: Settings, scene: Scene) -> Part | None:
    if settings.view.pinned:
        return Button("Unpin", act(editing.unpin), key="pin")
    has_boundary = scene.model and scene.model.norm
    return Button("Pin this boundary", act(editing.pin), key="pin") if has_boundary else None
