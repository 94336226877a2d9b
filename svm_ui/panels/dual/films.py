"""The views that play."""

from dataclasses import replace

import numpy as np
import streamlit as st

from svm_core.analysis.path import lambda_path
from svm_core.analysis.steps import interior_steps
from svm_core.errors import SolverError, SVMError
from svm_core.model import Model
from svm_ui import compute, words
from svm_ui.canvas import figure as canvas
from svm_ui.figures.films import Film, path_film, steps_film
from svm_ui.notation import exact, short
from svm_ui.panels.failure import show_failure
from svm_ui.panels.sampling import sampled
from svm_ui.scene import Scene
from svm_ui.settings.values import LAM_RANGE

LAMS = np.geomspace(*LAM_RANGE, 81)
MOST_POINTS = 200


def lambda_path_view(scene: Scene) -> None:
    if not scene.points.has_both_classes:
        show_failure(scene)
        return
    few, label = sampled(scene, MOST_POINTS)

    def make() -> tuple[Film, list[float], float | None]:
        path = lambda_path(few.points.fitted, few.points.signs, few.kernel, LAMS.tolist())
        if len(path.models) < 2:
            raise SolverError("Hardly any λ gives a certified fit. Standardise the features.")
        return (
            path_film(replace(few, error=None), path),
            [m.lam for m in path.models],
            path.hard_below,
        )

    try:
        with st.spinner(f"Fitting {len(LAMS)} values of λ…"):
            key = ("path", few.points.identity, str(few.kernel))
            film, lams, hard_below = compute.remembered(key, make, heavy=True)
    except SVMError as error:
        words.notice(str(error))
        return
    start = int(np.abs(np.log(np.array(lams) / (scene.lam or lams[0]))).argmin())
    _play("path", film, "λ along the path", start, 90)
    missing = len(LAMS) - len(lams)
    words.sentence(
        "Every frame is an exact fit. A larger λ buys a wider band with more slack. "
        + (
            f"For λ up to {exact(hard_below, 3)} the cap holds nothing back, so soft equals hard."
            if hard_below
            else "No λ gives a hard margin here."
        )
        + f" {missing} values of λ could not be certified." * bool(missing)
        + label
    )


def steps_view(scene: Scene, _: Model) -> None:
    few, label = sampled(scene, MOST_POINTS)
    model = few.model
    if model is None:
        show_failure(few)
        return

    def make() -> tuple[Film, float]:
        steps = interior_steps(model)
        return steps_film(few, model, steps), steps[-1].gap

    try:
        film, gap = compute.remembered(("steps", few.points.identity, few.key), make)
    except SVMError as error:
        words.notice(str(error))
        return
    _play("steps", film, "Interior-point step", 0, 600)
    ending = f"stop at a gap of {short(gap, 1)}" if np.isfinite(gap) else "never become feasible"
    words.sentence(
        f"These are cvxopt's own interior-point steps on the programme as written. They {ending}, "
        f"with no α exactly 0; the app's exact finish takes the gap to "
        f"{short(model.certificate.gap, 1)}.{label}"
    )


def _play(key: str, film: Film, label: str, start: int, milliseconds: int) -> None:
    player = {"frames": film.frames, "start": start, "label": label, "milliseconds": milliseconds}
    canvas.draw(key, film.figure, label, player=player)
