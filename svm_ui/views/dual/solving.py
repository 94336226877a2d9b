"""Three methods on their way to the one optimum, and the choice of the perceptron."""

import inspect
from dataclasses import replace
from functools import partial

import numpy as np

from svm_core.analysis import methods
from svm_core.analysis.steps import MOST_STEPS, Step, steps_of
from svm_core.errors import SolverError, SVMError
from svm_core.model import Model
from svm_ui import compute
from svm_ui.actions import sets, setting
from svm_ui.compute.scene import Scene
from svm_ui.controls.keeping import only_in_the_app
from svm_ui.figures.digits import short
from svm_ui.parts import Button, Choice, Fold, Part, Text, bar, column, group, notice
from svm_ui.settings import Settings
from svm_ui.settings.values import METHODS
from svm_ui.views.common.failure import failure_view
from svm_ui.views.common.layout import is_bare
from svm_ui.views.common.sampling import sample_note
from svm_ui.views.dual.films import Film
from svm_ui.views.dual.perceptron import perceptron_view
from svm_ui.views.dual.playing import MOST_POINTS, film_plot
from svm_ui.views.dual.solving_film import steps_film

_STEPS_WHILE_HELD = 30
_CODE = {
    each.__name__: inspect.getsource(each)
    for each in (methods.smo, methods.smo_through_origin, methods.pegasos, methods.perceptron)
}


class NotRecordedError(SVMError):
    """There is no cvxopt, and its steps for this model did not come with the site."""


def steps_view(settings: Settings) -> Part:
    method = settings.view.method
    choice = Choice("Method", list(METHODS.items()), method, setting("method"), "tabs bare")
    is_one_at_a_time = method == "smo" and settings.model.through_origin
    code = (
        None
        if settings.is_compact
        else _CODE.get("smo_through_origin" if is_one_at_a_time else method)
    )
    fold = code and Fold("The code", Text(settings.say(code), "code"), "dialog")
    return column(
        not is_bare(settings) and group("bar apart", choice, fold), _watched(settings, method)
    )


def watched_scene(settings: Settings) -> Scene:
    scene = compute.unfitted(settings)
    return compute.fitted(replace(scene, points=scene.points.sample(MOST_POINTS)))


def _watched(settings: Settings, method: str) -> Part:
    if method == "perceptron":
        return perceptron_view(settings)
    scene, is_held = compute.unfitted(settings), settings.screen.is_held
    if method == "pegasos" and not scene.lam:
        return column(
            notice("Pegasos descends the hinge loss, which only a soft margin has.", calm=True),
            bar(Button("Use the soft margin", sets(hard=0), style="primary")),
        )
    few = watched_scene(settings)
    if few.model is None:
        return failure_view(settings, few)
    key = "steps", few.points.identity, few.key, few.say, method, is_held
    job = partial(_film, few, few.model, method, is_held)
    try:
        film, last = compute.job_result(key, "Recording the steps", job)
    except NotRecordedError:
        return column(
            only_in_the_app(settings, "dual", "The interior-point steps come from cvxopt"),
            bar(Button("Watch SMO instead", sets(method="smo"), style="primary")),
        )
    except SVMError as error:
        return failure_view(settings, replace(few, model=None, error=error))
    name = "steps" if method == "interior" else method
    return column(
        film_plot(settings, name, film, f"{METHODS[method]}, step by step", 0, 600),
        Text(
            _describe(few, few.model, method, last.gap)
            + _ending(few.model, last)
            + sample_note(few.points, scene.points)
        ),
    )


def _film(scene: Scene, model: Model, method: str, is_held: bool) -> tuple[Film, Step]:
    runs = steps_of(model, _STEPS_WHILE_HELD if is_held else MOST_STEPS)
    if method not in runs:
        raise NotRecordedError
    if not runs[method]:
        raise SolverError("This method finds no step to take here. Try another kernel.")
    return steps_film(scene, model, runs, method, 1 if is_held else None), runs[method][-1]


def _ending(model: Model, last: Step) -> str:
    if last.number < MOST_STEPS:
        return ""
    words = f" It is unfinished: the film stops at {MOST_STEPS:,} steps"
    if np.isnan(last.primal):
        return f"{words}, before the classes are separated."
    excess = max(0, last.primal / model.certificate.primal - 1)
    return f"{words}, with the objective {short(100 * excess, 2)}% above the optimum."


def _describe(scene: Scene, model: Model, method: str, gap: float) -> str:
    say, n = scene.say, len(scene.points)
    if method == "smo":
        name = scene.symbols.multiplier
        if not model.has_offset:
            return (
                f"Through the origin any {name} may move alone, so SMO takes the one ringed point, "
                f"finds the {name} at which the dual is highest, and clips it to the box."
            )
        return (
            f"Σ{name}y = 0 lets no {name} move alone, so SMO takes the two ringed points, finds "
            "the best place along their line, and clips it to the box."
        )
    if method == "pegasos":
        return (
            "Pegasos follows the hinge's slope at one random point, by ever shorter steps. It "
            f"averages the losses that we sum, so its {say('λ is our λ/n', 'penalty is 1/(Cn)')} = "
            f"{short(model.lam / n)}."
        )
    ending = f"stop at a gap of {short(gap, 1)}" if np.isfinite(gap) else "never become feasible"
    return (
        f"These are cvxopt's own interior-point steps on the programme as written. They "
        f"{ending}, with no {scene.symbols.multiplier} exactly 0; the app's exact finish "
        f"takes the gap to {short(model.certificate.gap, 1)}."
    )
