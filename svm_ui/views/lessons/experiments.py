"""Views that only lessons use."""

from dataclasses import replace
from functools import partial

import numpy as np

from svm_core.analysis.cover import separable_experiment, separable_share
from svm_core.arrays import Floats
from svm_core.datasets.exercises import exercise
from svm_core.datasets.generators import MIN_SIZE
from svm_core.errors import SVMError
from svm_core.kernels import Linear
from svm_ui import compute
from svm_ui.actions import setting
from svm_ui.compute.scene import Scene
from svm_ui.figures.digits import short
from svm_ui.figures.traces import scatter
from svm_ui.lessons.catalogue import shown_points
from svm_ui.parts import Formula, Part, Plot, Scale, Slider, Text, column, row
from svm_ui.settings import Settings
from svm_ui.views.common.failure import failure_view
from svm_ui.views.common.plane import boundary_plot
from svm_ui.views.lessons.experiment_figures import cover_figure, gamma_figure

TRIALS = 120
MOST_COVER_POINTS = 20
MOST_GAMMA_POINTS = 600
GAMMAS = np.geomspace(0.01, 1000, 16)

_COVER_SIZE = Scale(MIN_SIZE, MOST_COVER_POINTS, 1, whole=True)


def cover_experiment(settings: Settings) -> Part:
    n, seed = min(settings.data.size, MOST_COVER_POINTS), settings.data.seed
    job = partial(separable_experiment, n, TRIALS, seed)
    found = compute.job_result(("cover", *job.args), f"Trying {TRIALS} labellings", job)
    half = next(d for d in range(1, n) if separable_share(n, d) >= 0.5)
    return column(
        row(
            Slider("Points", n, _COVER_SIZE, setting("n")),
            Formula(r"\text{share}=2^{1-n}\textstyle\sum_{k=0}^{d}\binom{n-1}{k}"),
        ),
        Plot("cover", cover_figure(found, TRIALS), "Cover's theorem"),
        Text(
            f"n = {n} random points and {TRIALS} random labellings, each tried with a hard margin. "
            f"At least half are separable in {half} dimensions. The bars are two standard errors."
        ),
    )


def gamma_errors(settings: Settings) -> Floats:
    """Returns the training and held-out errors at each of `GAMMAS`."""
    is_large = len(compute.points(settings.data)) > MOST_GAMMA_POINTS
    few = settings.with_data(sample_size=MOST_GAMMA_POINTS) if is_large else settings
    return compute.errors_by_gamma(few, GAMMAS)


def gamma_experiment(settings: Settings) -> Part:
    scene = compute.scene(settings)
    is_large = len(scene.points) > MOST_GAMMA_POINTS
    try:
        errors = gamma_errors(settings)
    except SVMError as error:
        return failure_view(settings, replace(scene, model=None, error=error))
    training, held = errors
    if np.isnan(held).all():
        return failure_view(settings, scene)
    figure = gamma_figure(GAMMAS, training, held, getattr(scene.kernel, "gamma", None))
    sampled = f" The curves use a sample of {MOST_GAMMA_POINTS}." * is_large
    return column(
        row(
            boundary_plot(settings, "gamma_plane", scene, roles=False),
            Plot("gamma_errors", figure, "Error against γ"),
            weights=(3, 2),
        ),
        Text(
            f"With {settings.evaluation.held_out}% of the points held out, their error is least at "
            f"γ = {short(GAMMAS[np.nanargmin(held)], 2)}. The boundary on the left uses every "
            f"point.{sampled}"
        ),
    )


def exercise_view(settings: Settings) -> Part:
    problem, points = (
        exercise(settings.lesson.exercise, settings.lesson.kind),
        shown_points(settings),
    )
    labels = [
        f"  #{number} ({x}, {y})".replace("-", "−")
        for number, (x, y, _) in enumerate(problem.rows, 1)
    ]
    names = scatter("label", points.X, mode="text", text=labels, textposition="top right")
    return boundary_plot(settings, "exercise_plane", Scene(points, Linear(), 0), over=[names])


def no_picture(_: Settings) -> Part:
    """Returns an empty picture, since a lesson that cannot be read has only its mistake to show."""
    return column()
