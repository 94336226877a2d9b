"""Every view, in one registry. A view is a pure function from the settings to parts."""

from collections.abc import Callable
from dataclasses import dataclass

from svm_core.environment import has_library
from svm_core.errors import DataError, SVMError
from svm_ui.actions import setting
from svm_ui.controls.model import Knobs
from svm_ui.lessons.catalogue import EXERCISES, TEXTBOOK, shows, step_at
from svm_ui.lessons.steps import panel_of
from svm_ui.parts import Choice, Part, column, notice
from svm_ui.settings import Settings
from svm_ui.settings.document import FIELDS
from svm_ui.views.common import prefitted
from svm_ui.views.common.layout import as_opened
from svm_ui.views.data import chosen_points
from svm_ui.views.dual import path, points, prediction, problem, proof, solving
from svm_ui.views.evaluate import cross_validation, handing_over, predicting, scores, threshold
from svm_ui.views.examples import with_offer
from svm_ui.views.kernels import build, cost, gram, mercer, series, similarity, trick
from svm_ui.views.lessons import experiments
from svm_ui.views.lift import feature_space
from svm_ui.views.playground import boundary
from svm_ui.views.relatives import losses, nu, one_class, regression


@dataclass(frozen=True)
class View:
    title: str
    draw: Callable[[Settings], Part]
    knobs: Knobs = Knobs.CLASSIFIER


# A page's views are "page/name", and the setting that is named after the page chooses among them.
VIEWS = {
    "playground": View("Playground", boundary.playground),
    "lift": View("Feature space", feature_space.feature_space),
    "dual/points": View("Point by point", points.points_view),
    "dual/problem": View("Primal and dual", problem.problem_view),
    "dual/proof": View("The proof", proof.proof_view),
    "dual/predict": View("A prediction", prediction.prediction_view),
    "dual/path": View("The λ path", path.lambda_path_view),
    "dual/solve": View("Watch it solve", solving.steps_view),
    "kernels/similarity": View("Similarity", similarity.similarity_map),
    "kernels/build": View("Build a kernel", build.build_kernel),
    "kernels/gram": View("Gram matrix", gram.gram_matrix),
    "kernels/trick": View("Kernel trick", trick.kernel_trick),
    "kernels/cost": View("Length of φ", cost.cost_of_lifting),
    "kernels/series": View("RBF as a series", series.rbf_series),
    "kernels/mercer": View("Mercer's test", mercer.mercers_test, Knobs.NONE),
    "relatives/losses": View("Losses and rivals", losses.losses_view),
    "relatives/nu": View("ν-SVM", nu.nu_view, Knobs.NU),
    "relatives/regression": View("Regression", regression.regression_view, Knobs.REGRESSION),
    "relatives/one-class": View("One class", one_class.one_class_view, Knobs.ONE_CLASS),
    "data": View("Data", chosen_points.chosen_columns),
    "evaluate/score": View("Score", scores.score_view),
    "evaluate/errors": View("Errors", scores.errors_view),
    "evaluate/threshold": View("Threshold", threshold.threshold_view),
    "evaluate/tune": View("Cross-validate", cross_validation.tuning_view),
    "evaluate/predict": View("Predict", predicting.predict_view),
    "evaluate/export": View("Ranking and files", handing_over.ranking_and_files_view),
    "cover": View("Cover's theorem", experiments.cover_experiment, Knobs.NONE),
    "gamma": View("Error against γ", experiments.gamma_experiment),
    "exercise": View("An exercise", experiments.exercise_view, Knobs.NONE),
    "nothing": View("A lesson that cannot be read", lambda _: column(), Knobs.NONE),
}


def view_name(page: str, settings: Settings) -> str:
    """An unknown name in the settings means the page's first view."""
    if page == "lessons":
        page = _lesson_page(settings)
    field = FIELDS.get(page)
    chosen = f"{page}/{field and getattr(getattr(settings, field.part), field.attribute)}"
    return chosen if chosen in VIEWS else next(n for n in VIEWS if n.partition("/")[0] == page)


def knobs_of(page: str, settings: Settings) -> Knobs:
    return VIEWS[view_name(page, settings)].knobs


def offered_knobs(page: str, settings: Settings) -> Knobs | None:
    """Those to put by the picture, if the view has any and a lesson does not hide them."""
    knobs = knobs_of(page, settings)
    return knobs if knobs != Knobs.NONE and shows(settings)("model") else None


def library_needed(page: str, settings: Settings) -> str:
    """The one without which the browser edition shows a stored view, if there is any."""
    name = view_name(page, settings)
    if name == "dual/solve" and settings.view.method != "perceptron":
        return "cvxopt"  # the chart compares each of the SVM's methods with cvxopt's steps
    return "sklearn" if name.startswith("evaluate/") else ""


def draw(page: str, settings: Settings) -> Part:
    name, library = view_name(page, settings), library_needed(page, settings)
    if library and not has_library(library):
        if stored := prefitted.stored_view(settings):
            return as_opened(settings, stored)
        if library != "cvxopt":  # without it, the other methods can still be watched
            return prefitted.why_none(settings)
    try:
        is_symbolic = name.startswith("dual")
        view = VIEWS[name].draw(settings.with_view(plain=False) if is_symbolic else settings)
        return as_opened(settings, with_offer(settings, view))
    except SVMError as error:
        return notice(str(error))


def view_choice(page: str, settings: Settings) -> Part:
    named = ((name.partition("/"), view.title) for name, view in VIEWS.items())
    options = [
        (name, settings.say(title, title.replace("λ", "C")))
        for (home, _, name), title in named
        if home == page
    ]
    chosen = view_name(page, settings).partition("/")[2]
    return Choice("View", options, chosen, setting(page), "tabs bare")


def _lesson_page(settings: Settings) -> str:
    special = {TEXTBOOK: "playground", EXERCISES: "exercise"}
    try:
        return special.get(settings.lesson.name) or panel_of(step_at(settings.lesson))
    except DataError:
        return "nothing"
