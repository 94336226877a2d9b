"""The perceptron, a mistake at a time. It needs no fitted SVM, and has no use for λ."""

from dataclasses import replace
from functools import partial

from svm_core.analysis.mistakes import MistakeBound, PerceptronRun, perceptron_run
from svm_core.analysis.steps import MOST_STEPS
from svm_core.errors import SVMError
from svm_core.kernels import Linear
from svm_ui import compute
from svm_ui.compute.scene import Scene
from svm_ui.figures.digits import alike, counted
from svm_ui.parts import Part, Text, caption, column
from svm_ui.settings import Settings
from svm_ui.views.common.failure import failure_view
from svm_ui.views.common.sampling import sample_note
from svm_ui.views.dual.argument import boundary_name
from svm_ui.views.dual.films import Film
from svm_ui.views.dual.perceptron_film import perceptron_film
from svm_ui.views.dual.playing import MOST_POINTS, film_plot


def perceptron_view(settings: Settings) -> Part:
    scene, is_held = compute.unfitted(settings), settings.screen.is_held
    few = replace(scene, points=scene.points.sample(MOST_POINTS))
    key = "perceptron", few.points.identity, str(few.kernel), few.has_offset, few.say, is_held
    try:
        film, outcome = compute.job_result(key, "Recording the steps", partial(_film, few, is_held))
    except SVMError as error:
        return failure_view(settings, replace(few, error=error))
    return column(
        film_plot(settings, "perceptron", film, "Perceptron, step by step", 0, 600),
        Text(outcome + sample_note(few.points, scene.points)),
        caption(scene.say(_rule(scene))),
    )


def _film(scene: Scene, is_held: bool) -> tuple[Film, str]:
    X, signs = scene.points.fitted, scene.points.signs
    run = perceptron_run(X, signs, scene.kernel, has_offset=scene.has_offset, most=MOST_STEPS)
    return perceptron_film(scene, run, 1 if is_held else None), _outcome(scene, run)


def _rule(scene: Scene) -> str:
    image = scene.symbols.image
    update = f"y·{image} to θ and y to θ₀" if scene.has_offset else f"y·{image} to θ"
    unused = f"{scene.say.knob} and the class weights" if scene.is_weighted else scene.say.knob
    units = " Here x is standardised." if scene.points.is_standardised else ""
    return (
        f"The perceptron starts from θ = 0 and visits the points in order. Wherever y·f ≤ 0 it "
        f"adds {update}, so α counts each point's mistakes. It ignores {unused}.{units}"
    )


def _outcome(scene: Scene, run: PerceptronRun) -> str:
    mistakes = counted(len(run.moves), "mistake")
    if run.is_hopeless:
        shape = boundary_name(scene)
        if scene.kernel != Linear():
            shape += " of this kernel"
        through = "" if scene.has_offset else " through the origin"
        return (
            f"No {shape}{through} separates these classes, so the perceptron would never settle. "
            f"The film stops after {mistakes}."
        )
    outcome = f"The perceptron separates the classes after {mistakes}."
    if not run.has_settled:
        outcome = f"The film stops after {mistakes}, before the perceptron has settled."
    return f"{outcome} {_bound(scene, run.bound)}" if run.bound else outcome


def _bound(scene: Scene, bound: MistakeBound) -> str:
    image = scene.symbols.image
    radius, margin, most = alike([bound.radius**2, bound.margin**2, bound.mistakes])
    vectors = f"({image}, 1)" if scene.has_offset else image
    return (
        f"It can make at most (R/m)² = {most}: the longest {vectors} has R² = {radius}, and their "
        f"widest margin through the origin has m² = {margin}."
    )
