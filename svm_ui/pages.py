"""This one table describes every page and view. It is plain data, so every layer may read it.

A function is named as "module:function" within `svm_ui.views`, and is imported when first drawn.
"""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, auto

from svm_ui.settings import Settings
from svm_ui.settings.document import value_of
from svm_ui.settings.examples import BOWL, BUMPS, CIRCLES_WITH_BUMPS, Example


class Knobs(Enum):
    """Says which controls a view's model has."""

    NONE = auto()
    CLASSIFIER = auto()
    NU = auto()
    REGRESSION = auto()
    ONE_CLASS = auto()


@dataclass(frozen=True)
class Page:
    title: str
    question: str  # that the page answers
    setting: str = "tab"  # the stored name of the setting that chooses among its views
    frame: str = ""  # a function of the settings, the tabs and the view, which lays them out
    is_in_lessons: bool = True  # whether a step may show it
    heading: str = ""  # of the menu that holds it, in the navigation


@dataclass(frozen=True)
class View:
    title: str
    draw: str  # a function from the settings to a part
    _: KW_ONLY
    knobs: Knobs = Knobs.CLASSIFIER
    # What a lesson's `Show:` may name, with the title that each has in the editor.
    shows: Mapping[str, str] = field(default_factory=dict)
    example: Example | None = None
    is_symbolic: bool = False  # whether it shows the maths even to a newcomer

    @property
    def offers(self) -> dict[str, str]:
        """Returns `shows`, with the model's sliders if the view has any."""
        sliders = {} if self.knobs == Knobs.NONE else {"model": "The model's sliders"}
        return {**self.shows, **sliders, "bare": "No tools: the points stay as they are"}


MATHS = "The maths"
PAGES = {  # by address, in the order of the navigation
    "playground": Page(
        "Playground",
        "Where is the boundary, and which points hold it there?",
        frame="playground.point_table:with_point_table",
    ),
    "lessons": Page("Lessons", "What is a support vector machine?", is_in_lessons=False),
    "lift": Page("Feature space", "What does the kernel do to the points?"),
    "data": Page(
        "Data",
        "Was my file read correctly?",
        frame="data.file_report:beside_the_file",
        is_in_lessons=False,
    ),
    "evaluate": Page(
        "Evaluate",
        "How good is the model on new points?",
        "evaluate",
        "evaluate.controls:with_controls",
    ),
    "dual": Page(
        "Dual",
        "What was solved, and how do I know that it is the best answer?",
        "dual",
        "dual.controls:with_multipliers",
        heading=MATHS,
    ),
    "kernels": Page(
        "Kernels", "How are kernels built, and is mine valid?", "kernels", heading=MATHS
    ),
    "relatives": Page(
        "Relatives", "How does an SVM differ from its rivals?", "relatives", heading=MATHS
    ),
}

_SENTENCE = {"sentence": "The sentence under the picture"}
_SUPPORT = {"support": "The number of support vectors"}
_CERTIFICATE = {"certificate": "The certificate of optimality"}
_SHARES = {"nu": "The share ν", **_SUPPORT, **_CERTIFICATE}
_OF_THE_PLAYGROUND = {
    "errors": "Training errors",
    "test": "Test error, and the switch “Show test points”",
    **_SUPPORT,
    "band": "Band width",
    "theta": "θ",
    "offset": "θ₀",
    "classes": "Each class's error",
    **_CERTIFICATE,
    **_SENTENCE,
    "maths": "The switch “Show the maths”",
    "formula": "The problem in symbols",
    "function": "θ and f(x) written out",
    "slack": "The switch “Show slack”",
    "pin": "The button “Pin this boundary”",
    "keep": "The button “Keep only support vectors”",
    "line": "The switch “Try your own line”",
    "reveal": "Own line: the switch “Reveal the best line”",
    "geometric": "Own line: its geometric margin",
    "functional": "Own line: its functional margin",
    "objective": "Own line: its cost",
    "hinge": "Own line: each point's hinge loss",
    "typing": "Own line: the boxes for θ and θ₀",
    "scale": "Own line: the slider that scales θ",
    "canonical": "Own line: the button “Scale to y·f = 1”",
    "new": "The switch “Show new points”, by itself",
    "dial": "The margin's slider, named in plain words",
    "bend": "The kernel's slider, named in plain words",
    "drag": "No tools, but points can be dragged",
}
_SCORES = {
    "accuracy": "Accuracy on the test",
    "training": "Training accuracy",
    "balanced": "Balanced accuracy",
    "precision": "Precision",
    "recall": "Recall",
}
_OF_THE_SCORE = {
    "verdict": "The verdict",
    **_SCORES,
    "baseline": "Majority baseline",
    **_SUPPORT,
    "standardise": "The switch “Standardise”",
    "picture": "The choice “Picture”",
    "pair": "The choice “Pair”",
    "weights": "θ as an image",
    "vectors": "The support vectors as images",
}


# A name is a page's address, with "/name" if the page has several. The last few are for lessons.
VIEWS = {
    "playground": View("Boundary", "playground.boundary:playground", shows=_OF_THE_PLAYGROUND),
    "lift": View(
        "Feature space",
        "lift.feature_space:feature_space",
        shows={
            "phi": "The box for φ",
            "formula": "θ and f(x) written out",
            "raise": "Flat until “Raise the points” is pressed",
        },
        example=BOWL,
    ),
    "dual/points": View("Point by point", "dual.points:points_view", is_symbolic=True),
    "dual/problem": View("Primal and dual", "dual.problem:problem_view", is_symbolic=True),
    "dual/proof": View("The proof", "dual.proof:proof_view", is_symbolic=True),
    "dual/predict": View("A prediction", "dual.prediction:prediction_view", is_symbolic=True),
    "dual/path": View("The λ path", "dual.path:lambda_path_view", is_symbolic=True),
    "dual/solve": View("Watch it solve", "dual.solving:steps_view", is_symbolic=True),
    "kernels/similarity": View(
        "Similarity", "kernels.similarity:similarity_map", example=CIRCLES_WITH_BUMPS
    ),
    "kernels/build": View("Build a kernel", "kernels.build:build_kernel"),
    "kernels/gram": View("Gram matrix", "kernels.gram:gram_matrix"),
    "kernels/trick": View("Kernel trick", "kernels.trick:kernel_trick"),
    "kernels/cost": View("Length of φ", "kernels.cost:cost_of_lifting"),
    "kernels/series": View("RBF as a series", "kernels.series:rbf_series"),
    "kernels/mercer": View("Mercer's test", "kernels.mercer:mercers_test", knobs=Knobs.NONE),
    "relatives/losses": View(
        "Losses and rivals",
        "relatives.losses:losses_view",
        shows={"test": "Test error", "weights": "Each method's weights", **_SENTENCE},
    ),
    "relatives/nu": View(
        "ν-SVM",
        "relatives.nu:nu_view",
        knobs=Knobs.NU,
        shows={
            "bound": "The number of bound points",
            **_SHARES,
            "knob": "The same model's λ",
            "keep": "The button that uses this λ",
        },
        is_symbolic=True,
    ),
    "relatives/regression": View(
        "Regression",
        "relatives.regression:regression_view",
        knobs=Knobs.REGRESSION,
        shows={
            "tube": "The tube's width",
            **_SUPPORT,
            "outside": "The number outside the tube",
            "errors": "Mean error",
            **_CERTIFICATE,
        },
        example=BUMPS,
    ),
    "relatives/one-class": View(
        "One class",
        "relatives.one_class:one_class_view",
        knobs=Knobs.ONE_CLASS,
        shows={"outside": "The number of outliers", **_SHARES},
        example=BUMPS,
    ),
    "data": View("Data", "data.chosen_points:chosen_columns"),
    "evaluate/score": View("Score", "evaluate.scores:score_view", shows=_OF_THE_SCORE),
    "evaluate/errors": View("Errors", "evaluate.scores:errors_view"),
    "evaluate/threshold": View(
        "Threshold",
        "evaluate.threshold:threshold_view",
        shows={**_SCORES, "reset": "The button “Back to 0”"},
    ),
    "evaluate/tune": View("Cross-validate", "evaluate.cross_validation:tuning_view"),
    "evaluate/predict": View("Predict", "evaluate.predicting:predict_view"),
    "evaluate/export": View("Ranking and files", "evaluate.handing_over:ranking_and_files_view"),
    "cover": View("Cover's theorem", "lessons.experiments:cover_experiment", knobs=Knobs.NONE),
    "gamma": View("Error against γ", "lessons.experiments:gamma_experiment"),
    "exercise": View("An exercise", "lessons.experiments:exercise_view", knobs=Knobs.NONE),
    "nothing": View("No picture", "lessons.experiments:no_picture", knobs=Knobs.NONE),
}

SHOWN_NAMES = {"static", *(name for view in VIEWS.values() for name in view.offers)}
# These apply only to a step that names them.
ON_REQUEST = ("bare", "drag", "new", "dial", "bend", "raise")

# A step's `Panel:` names one of these.
PANELS = (*(name for name, page in PAGES.items() if page.is_in_lessons), "cover", "gamma")


def views_of(page: str) -> dict[str, View]:
    """Returns a page's views, by the value of its setting that chooses each."""
    parted = ((name.partition("/"), view) for name, view in VIEWS.items())
    return {own: view for (home, _, own), view in parted if home == page}


def chosen_view(page: str, settings: Settings) -> str:
    """Returns the name in `VIEWS`. A value that the page does not know means its first view."""
    offered = views_of(page)
    chosen = value_of(settings, PAGES[page].setting) if page in PAGES else ""
    return f"{page}/{chosen if chosen in offered else next(iter(offered))}".removesuffix("/")
