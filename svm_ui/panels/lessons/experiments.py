"""Two experiments that only lessons use."""

from contextlib import suppress

import numpy as np
import streamlit as st

from svm_core.analysis.cover import separable_experiment, separable_share
from svm_core.arrays import Floats
from svm_core.data.generators import MIN_SIZE
from svm_core.errors import SVMError
from svm_core.kernels import RBF
from svm_ui import compute, session, words
from svm_ui.canvas import figure as canvas
from svm_ui.canvas.slider import Scale, slider
from svm_ui.figures.experiments import cover_figure, gamma_figure
from svm_ui.notation import short
from svm_ui.panels.boundary import boundary_plot
from svm_ui.panels.failure import show_failure
from svm_ui.scene import Scene
from svm_ui.settings import Settings

TRIALS = 120
MOST_COVER_POINTS = 20
MOST_GAMMA_POINTS = 600
GAMMAS = np.geomspace(0.01, 1000, 16)

_COVER_SIZE = Scale(MIN_SIZE, MOST_COVER_POINTS, 1, whole=True)


def cover_experiment(_: Scene) -> None:
    data = session.settings().data
    n = min(data.size, MOST_COVER_POINTS)
    session.visit().shows_model = False
    with st.container(width=320):
        slider("cover_size", "Points", n, _COVER_SIZE, lambda s, n: s.with_data(size=n), live=False)
    with st.spinner(f"Trying {TRIALS} labellings…"):
        found = compute.remembered(
            ("cover", n, data.seed), lambda: separable_experiment(n, TRIALS, data.seed), 0
        )
    canvas.draw(
        "cover",
        cover_figure(found, TRIALS),
        "Cover's theorem",
        height="clamp(300px, calc(100vh - 270px), 900px)",
    )
    st.latex(r"\text{share}=2^{1-n}\textstyle\sum_{k=0}^{d}\binom{n-1}{k}")
    half = next(d for d in range(1, n) if separable_share(n, d) >= 0.5)
    words.sentence(
        f"n = {n} random points and {TRIALS} random labellings, each tried with a hard margin. "
        f"Half are separable by {half} dimensions. The bars are two standard errors."
    )


def gamma_experiment(scene: Scene) -> None:
    settings = session.settings()
    is_large = len(scene.points) > MOST_GAMMA_POINTS
    with st.spinner("Trying each γ…"):
        training, held = errors_by_gamma(
            settings.with_data(sample_size=MOST_GAMMA_POINTS) if is_large else settings
        )
    if np.isnan(held).all():
        show_failure(scene)
        return
    left, right = st.columns(2)
    height = "clamp(300px, 60vh, 800px)"
    with left:
        boundary_plot("gamma_plane", scene, roles=False, height=height)
    with right:
        figure = gamma_figure(GAMMAS, training, held, getattr(scene.kernel, "gamma", None))
        canvas.draw("gamma_errors", figure, "Error against γ", height=height)
    words.sentence(
        f"With {settings.evaluation.held_out}% of the points held out, their error is least at "
        f"γ = {short(GAMMAS[np.nanargmin(held)], 2)}. The boundary on the left uses every point."
        + f" The curves use a sample of {MOST_GAMMA_POINTS}."
        * is_large
    )


def errors_by_gamma(settings: Settings) -> Floats:
    """A row of training errors and one of held-out errors, with NaN where there is no fit."""

    def measure() -> Floats:
        errors = np.full((2, len(GAMMAS)), np.nan)
        for column, gamma in enumerate(GAMMAS):
            with suppress(SVMError):
                result = compute.evaluation(
                    settings.with_model(use_kernel=True, kernel=str(RBF(gamma)))
                )
                errors[:, column] = 1 - result.training_accuracy, 1 - result.accuracy
        return errors

    key = compute.evaluation_key(settings.with_model(use_kernel=False))
    return compute.remembered(("gamma", key), measure, 0)
