"""The exact fit at every λ."""

from dataclasses import replace
from functools import partial

import numpy as np

from svm_core.analysis.path import Path, lambda_path
from svm_core.errors import SolverError, SVMError
from svm_ui import compute
from svm_ui.compute.scene import Scene
from svm_ui.figures.digits import exact
from svm_ui.parts import Part, Text, column
from svm_ui.settings import Settings
from svm_ui.settings.values import LAM_RANGE
from svm_ui.views.common.failure import failure_view
from svm_ui.views.common.sampling import sample_note
from svm_ui.views.dual.films import Film
from svm_ui.views.dual.path_film import path_film
from svm_ui.views.dual.playing import MOST_POINTS, film_plot

# Rounded, so that each frame is the fit at the very value that it prints.
KNOBS = [float(f"{value:.2g}") for value in np.geomspace(*LAM_RANGE, 81)]


def lambda_path_view(settings: Settings) -> Part:
    scene, say = compute.unfitted(settings), settings.say
    few = replace(scene, points=scene.points.sample(MOST_POINTS))
    key, label = (
        ("path", few.points.identity, str(few.kernel), few.variant, say),
        f"Fitting {len(KNOBS)} values of {say.knob}",
    )
    try:
        film, lams, ending = compute.job_result(key, label, partial(_path, few))
    except SVMError as error:
        return failure_view(settings, replace(scene, error=error))
    start = int(np.abs(np.log(np.array(lams) / (scene.lam or min(lams)))).argmin())
    missing = len(KNOBS) - len(lams)
    return column(
        film_plot(settings, "path", film, f"{say.knob} along the path", start, 90),
        Text(
            say("Every frame is an exact fit, and a larger λ buys a wider band with more slack. ")
            + ending
            + f" {missing} values could not be certified." * bool(missing)
            + sample_note(few.points, scene.points)
        ),
    )


def _path(scene: Scene) -> tuple[Film, list[float], str]:
    points, lams = scene.points, list(map(scene.say.knob_at, KNOBS))
    path = lambda_path(
        points.fitted, points.signs, scene.kernel, lams, scene.weights, offset=scene.has_offset
    )
    if len(path.models) < 2:
        raise SolverError(f"Hardly any {scene.say.knob} gives a certified fit of this kernel.")
    return path_film(scene, path), [model.lam for model in path.models], _hard_margin(scene, path)


def _hard_margin(scene: Scene, path: Path) -> str:
    say = scene.say
    if path.hard_below:
        limit = f"{say('Up to λ', 'From C')} = {exact(say.knob_at(path.hard_below), 3)}"
        return f"{limit}, the soft margin is the same as the hard one."
    if path.classes_overlap:
        return f"No {say.knob} gives a hard margin here, since the classes overlap."
    return "Any hard margin here is too thin for floating point to reach."
