"""The views that play."""

from dataclasses import replace
from functools import partial

import numpy as np

from svm_core.analysis.path import lambda_path
from svm_core.analysis.steps import interior_steps
from svm_core.errors import SolverError, SVMError
from svm_core.model import Model
from svm_ui import compute
from svm_ui.canvas.parts import Part, Plot, Text, column
from svm_ui.compute.scene import Scene
from svm_ui.figures.digits import exact, short
from svm_ui.figures.films import Film, path_film, steps_film
from svm_ui.settings import Settings
from svm_ui.settings.values import LAM_RANGE
from svm_ui.views import tools
from svm_ui.views.failure import failure_view
from svm_ui.views.sampling import sample_note

# Rounded, so that each frame is the fit at the very value that it prints.
KNOBS = [float(f"{value:.2g}") for value in np.geomspace(*LAM_RANGE, 81)]
MOST_POINTS = 200


def lambda_path_view(settings: Settings) -> Part:
    scene, say = compute.unfitted(settings), settings.say
    if not scene.points.has_both_classes:
        return failure_view(settings, scene)
    few = replace(scene, points=scene.points.sample(MOST_POINTS))
    key, label = (
        ("path", few.points.identity, str(few.kernel), few.balanced, say),
        f"Fitting {len(KNOBS)} values of {say.knob}",
    )
    try:
        film, lams, hard_below = compute.worked_out(key, label, partial(_path, few))
    except SVMError as error:
        return failure_view(settings, replace(scene, error=error))
    start = int(np.abs(np.log(np.array(lams) / (scene.lam or min(lams)))).argmin())
    missing = len(KNOBS) - len(lams)
    return column(
        _play(settings, "path", film, f"{say.knob} along the path", start, 90),
        Text(
            say("Every frame is an exact fit, and a larger λ buys a wider band with more slack. ")
            + (
                f"{say('Up to λ', 'From C')} = {exact(say.knob_at(hard_below), 3)} the cap holds "
                "nothing back: soft equals hard."
                if hard_below
                else f"No {say.knob} gives a hard margin here."
            )
            + f" {missing} values could not be certified." * bool(missing)
            + sample_note(few.points, scene.points)
        ),
    )


def _path(scene: Scene) -> tuple[Film, list[float], float | None]:
    points, lams = scene.points, list(map(scene.say.knob_at, KNOBS))
    path = lambda_path(points.fitted, points.signs, scene.kernel, lams, scene.weights)
    if len(path.models) < 2:
        raise SolverError(f"Hardly any {scene.say.knob} gives a certified fit of this kernel.")
    return path_film(scene, path), [model.lam for model in path.models], path.hard_below


def steps_view(settings: Settings) -> Part:
    scene = compute.unfitted(settings)
    points, few = (
        scene.points,
        compute.fitted(replace(scene, points=scene.points.sample(MOST_POINTS))),
    )
    if few.model is None:
        return failure_view(settings, few)
    most = 1 if settings.screen.is_held else None
    key, job = (
        ("steps", few.points.identity, few.key, few.say, most),
        partial(_steps, few, few.model, most),
    )
    try:
        film, gap = compute.worked_out(key, "Recording the steps", job)
    except SVMError as error:
        return failure_view(settings, replace(few, model=None, error=error))
    ending = f"stop at a gap of {short(gap, 1)}" if np.isfinite(gap) else "never become feasible"
    return column(
        _play(settings, "steps", film, "Interior-point step", 0, 600),
        Text(
            f"These are cvxopt's own interior-point steps on the programme as written. They "
            f"{ending}, with no α exactly 0; the app's exact finish takes the gap to "
            f"{short(few.model.certificate.gap, 1)}.{sample_note(few.points, points)}"
        ),
    )


def _steps(scene: Scene, model: Model, most: int | None) -> tuple[Film, float]:
    steps = interior_steps(model)
    return steps_film(scene, model, steps, most), steps[-1].gap


def _play(settings: Settings, key: str, film: Film, label: str, start: int, pause: int) -> Part:
    """While a control is held nobody can play the film, so one frame of it will do."""
    is_held = settings.screen.is_held
    frames = [each if i == start or not is_held else None for i, each in enumerate(film.frames)]
    return Plot(key, film.figure, label, tool=tools.player(frames, start, pause))
