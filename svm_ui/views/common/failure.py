"""Why there is no model, and a button for the remedy."""

import functools
from collections.abc import Callable
from dataclasses import replace

from svm_core.datasets.generators import MIN_SIZE
from svm_core.errors import NotSeparableError, TimeBudgetError
from svm_core.kernels.phi import Phi
from svm_core.limits import max_points, name_of_limit
from svm_core.model import Model
from svm_ui import compute
from svm_ui.actions import apply, sets
from svm_ui.compute.scene import Points, Scene
from svm_ui.controls.data import sample_button
from svm_ui.figures.digits import counted
from svm_ui.parts import Button, Part, bar, column, notice
from svm_ui.settings import DataSettings, Settings
from svm_ui.settings.presets import PARABOLA
from svm_ui.views.common.layout import with_side
from svm_ui.views.common.plane import boundary_plot

_MOST_TRIED = 2000  # points


def needing_a_model(view: Callable[[Settings, Scene, Model], Part]) -> Callable[[Settings], Part]:
    @functools.wraps(view)
    def draw(settings: Settings) -> Part:
        scene = compute.scene(settings)
        return view(settings, scene, scene.model) if scene.model else failure_view(settings, scene)

    return draw


def failure_view(settings: Settings, scene: Scene) -> Part:
    """Shows the points, with the cause of the failure and its remedy beside them."""
    plot = boundary_plot(settings, "failure", scene)
    return with_side(settings, plot, {}, {"": explanation(settings, scene)})


def explanation(settings: Settings, scene: Scene) -> Part:
    count, limit = len(scene.points), max_points(scene.kernel, 2)
    if not scene.has_enough_classes:
        return notice(_invitation(scene.points), calm=True)
    cause, remedy = settings.say(str(scene.error)), None
    if count > limit:
        return too_many(settings.data, scene, sample_button(limit))
    if isinstance(scene.error, TimeBudgetError):
        remedy = sample_button(max(MIN_SIZE, count // 4))
    elif isinstance(scene.error, NotSeparableError):
        soft = Button("Use the soft margin", sets(hard=0), style="primary")
        return column(notice(cause), bar(soft, _offset_if_it_helps(settings, scene)))
    elif not settings.screen.is_held:
        remedy = _remedy_that_works(settings, scene)
    return column(notice(cause), bar(remedy))


def too_many(data: DataSettings, scene: Scene, fewer: Button) -> Part:
    """Says that there are too many points.

    `fewer` shrinks the recipe, which does not help if the extra points were added by hand.
    """
    count, limit = len(scene.points), max_points(scene.kernel, 2)
    cause = f"There are {count:,} points, and {name_of_limit()} is {limit:,}."
    if data.edits and len(compute.points(data.unedited)) <= limit:
        return column(notice(f"{cause} Undo, or delete {counted(count - limit, 'point')}."))
    return column(notice(cause), bar(fewer))


def _offset_if_it_helps(settings: Settings, scene: Scene) -> Button | None:
    if scene.has_offset or settings.screen.is_held:
        return None
    helps = compute.fitted(replace(scene, has_offset=True)).model
    return Button("Allow an offset", sets(origin=0)) if helps else None


def _remedy_that_works(settings: Settings, scene: Scene) -> Button | None:
    candidates = {
        "Standardise": sets(standardise=1),
        f"Set {settings.say.knob} to 1": sets(lam=1, hard=0),
    }
    if hasattr(scene.kernel, "gamma"):
        candidates["Set γ to 1"] = sets(kernel=str(replace(scene.kernel, gamma=1)))  # type: ignore[type-var]
    if isinstance(scene.kernel, Phi) and scene.points.is_on_a_line:
        candidates["Lift onto a parabola"] = sets(kernel=PARABOLA)
    candidates["Use the RBF kernel"] = sets(kernelised=1, kernel=None, hard=0, standardise=1)
    for label, action in candidates.items():
        changed = apply(settings, action).settings
        posed = compute.unfitted(changed)
        few = replace(posed, points=posed.points.sample(_MOST_TRIED))
        if changed != settings and compute.fitted(few).model:
            return Button(label, action, style="primary")
    return None


def _invitation(points: Points) -> str:
    if not len(points):
        return (
            "A blank canvas. Click the Playground's plot to add a few points of each class, or "
            "type them into “Points as a table”, beneath it."
        )
    missing = points.class_names[int(points.signs[0] < 0)]
    return (
        f"A boundary needs two classes. Pick {missing} above the Playground's plot, and add some."
    )
