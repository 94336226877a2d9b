"""Why there is no model, and a button for the remedy."""

import functools
from collections.abc import Callable

from svm_core.data.generators import MIN_SIZE
from svm_core.errors import NotSeparableError, TimeBudgetError
from svm_core.limits import max_points
from svm_core.model import Model
from svm_ui import compute
from svm_ui.actions import sets
from svm_ui.canvas.parts import Button, Part, bar, column, group, notice, row
from svm_ui.compute.scene import Points, Scene
from svm_ui.controls.data import sample_button
from svm_ui.settings import Settings
from svm_ui.views.plane import boundary_plot


def needing_a_model(view: Callable[[Settings, Scene, Model], Part]) -> Callable[[Settings], Part]:
    @functools.wraps(view)
    def draw(settings: Settings) -> Part:
        scene = compute.scene(settings)
        return view(settings, scene, scene.model) if scene.model else failure_view(settings, scene)

    return draw


def failure_view(settings: Settings, scene: Scene) -> Part:
    """The points, with the cause and the remedy beside them."""
    plot = boundary_plot(settings, "failure", scene)
    return row(plot, group("column side", explanation(settings, scene)))


def explanation(settings: Settings, scene: Scene) -> Part:
    count, limit = len(scene.points), max_points(scene.kernel, 2)
    if not scene.points.has_both_classes:
        return notice(_invitation(scene.points), calm=True)
    cause, remedy = str(scene.error), None
    if count > limit:
        cause = f"There are {count:,} points, and this kernel's limit is {limit:,}."
        remedy = sample_button(limit)
    elif isinstance(scene.error, TimeBudgetError):
        remedy = sample_button(max(MIN_SIZE, count // 4))
    elif isinstance(scene.error, NotSeparableError) or not scene.lam:
        remedy = Button("Use the soft margin", sets(hard=0), style="primary")
    elif not settings.data.standardise:
        remedy = Button("Standardise", sets(standardise=1), style="primary")
    elif scene.lam < 1:
        remedy = Button("Set λ to 1", sets(lam=1), style="primary")
    return column(notice(cause), bar(remedy))


def _invitation(points: Points) -> str:
    if not len(points):
        return "A blank canvas. Click the Playground's plot to add a few points of each class."
    missing = points.class_names[int(points.signs[0] < 0)]
    return (
        f"A boundary needs two classes. Pick {missing} above the Playground's plot, and add some."
    )
