"""How good the scored model is, and where it goes wrong."""

from functools import partial
from itertools import combinations
from typing import TYPE_CHECKING

import numpy as np

from svm_ui import compute
from svm_ui.actions import act, sets, setting
from svm_ui.actions.columns import show_pair
from svm_ui.compute.other_files import table_of_test
from svm_ui.controls.weights import weighing
from svm_ui.figures.digits import error_rate, short
from svm_ui.lessons.catalogue import shows
from svm_ui.parts import (
    Button,
    Choice,
    Download,
    Fold,
    Group,
    Numbers,
    Part,
    Plot,
    Switch,
    Table,
    Text,
    bar,
    caption,
    column,
    group,
    heading,
    row,
)
from svm_ui.settings import Settings
from svm_ui.settings.values import DIRECTION
from svm_ui.views.common import tools
from svm_ui.views.common.layout import with_side
from svm_ui.views.evaluate import score_figures
from svm_ui.views.evaluate.downloads.scored import mistakes, result_csv
from svm_ui.views.evaluate.galleries import MOST_MISTAKES, mistakes_as_images, model_as_images
from svm_ui.views.evaluate.picture import describe, kind_of_picture, picture, picture_choices
from svm_ui.views.evaluate.region_figures import looks_of
from svm_ui.views.evaluate.result import conditions, needing_a_result, recalls, score_numbers

if TYPE_CHECKING:
    from svm_core.evaluation.scoring import Evaluation

_MOST_LISTED, _MOST_COLUMNS = 500, 40


@needing_a_result
def score_view(settings: Settings, result: "Evaluation") -> Part:
    """The verdict and the picture come first. A lesson chooses its own numbers."""
    kind, images = kind_of_picture(settings, result), model_as_images(settings, result)
    shown = picture(settings, result) if kind else _confusion(result)
    choices = picture_choices(settings, result, needs_pair=isinstance(images, Group))
    numbers, side = score_numbers(result, is_plain=settings.view.plain), dict[str, object]()
    if settings.lesson.name:
        shown = column(choices, shown) if choices else shown
        side["standardise"] = Switch(
            "Standardise", settings.data.standardise, setting("standardise")
        )
    else:
        first = dict.fromkeys([next(iter(numbers)), "training"])
        more = [each for name, each in numbers.items() if name not in first]
        numbers, notes = {name: numbers[name] for name in first}, result.study.notes
        is_many = len(result.study.class_names) > 2
        side = {
            "more": Fold("More numbers", Numbers(more), "more"),
            "picture": (choices or is_many)
            and Fold("Other pictures", column(choices, is_many and _pair_choice(settings)), "more"),
            "notes": notes
            and Fold(f"Notes on the data ({len(notes)})", column(*map(caption, notes)), "more"),
        }
    if images:
        shown = group("row illustrated", shown, images)
    return column(
        shows(settings)("verdict") and _verdict(settings, result),
        not settings.lesson.name and conditions(settings, result),
        with_side(settings, shown, numbers, side),
        caption(describe(settings, result) if kind else ""),
    )


def _verdict(settings: Settings, result: "Evaluation") -> Part:
    """Shows the verdict, with a remedy if a poor score has a clear cause."""
    from svm_core.evaluation.kernel_width import wider_kernel

    said, remedy = str(result.verdict), None
    key = "wider kernel", compute.evaluation_key(settings), result.threshold
    if not settings.lesson.name and (
        wider := compute.remembered(key, partial(wider_kernel, result))
    ):
        said += " γ is so large that most new rows resemble no training row."
        remedy = Button(f"Set γ to {short(wider.gamma)}", sets(kernel=str(wider)), style="primary")
    elif result.is_lopsided and not result.learner.class_weight and result.balanced_accuracy < 0.75:
        remedy = Button("Use balanced weights", weighing(balanced=True), style="primary")
    return group("bar", Text(said, "verdict"), remedy)


@needing_a_result
def errors_view(settings: Settings, result: "Evaluation") -> Part:
    names = result.study.class_names
    charts = {
        "ROC": Plot(
            "roc", score_figures.roc_figure(result.roc_curves(), names, looks_of(result)), "ROC"
        ),
        "Margins": Plot("margins", score_figures.margins_figure(*result.margins), "Margins"),
    }
    columns, rows = mistakes(result, table_of_test(settings, result.study))
    listing = Table(
        "Misclassified rows",
        [(name, values[:_MOST_LISTED]) for name, values in columns[:_MOST_COLUMNS]],
        ids=[row + 1 for row in rows[:_MOST_LISTED]],
        selected=settings.evaluation.row,
        action=setting("row"),
    )
    download = partial(result_csv, result, columns)
    many = "Each ROC is one class against the rest. A point has a y·f in each of its pairs."
    images = mistakes_as_images(settings, result, rows)
    most = MOST_MISTAKES if images else _MOST_LISTED
    said = f"The first {most} wrong rows" if len(rows) > most else "The wrong rows"
    said += ", as true → predicted." if images else "."
    has_picture = bool(kind := kind_of_picture(settings, result))
    if kind == DIRECTION and len(names) > 2:
        said += " The picture is one pair's model."
    if has_picture:
        said += tools.invitation(settings, "Click one, or a point.")
    wrong = column(
        caption(recalls(result)),
        len(rows) > 0 and bar(caption(said), Download("These rows", "mistakes.csv", download)),
        len(rows) > 0 and (images or listing),
    )
    curves = row(*(column(heading(title), chart) for title, chart in charts.items()))
    confusion = column(heading("Confusion matrix"), _confusion(result))
    return column(
        Text(_error_counts(result)),
        conditions(settings, result),
        row(has_picture and picture(settings, result), confusion),
        wrong,
        Fold("ROC and margins", column(curves, len(names) > 2 and caption(many)), "more"),
    )


def _error_counts(result: "Evaluation") -> str:
    training = f"Training error: {error_rate(*result.errors(~result.study.is_held))}."
    if not result.is_tested:
        return f"{training} {result.verdict}"
    name = "Test" if result.study.tests_on_file else "Held-out"
    return f"{name} error: {error_rate(*result.errors(result.scored))}. {training}"


def _confusion(result: "Evaluation") -> Plot:
    figure = score_figures.confusion_figure(np.asarray(result.confusion), result.study.class_names)
    return Plot("confusion", figure, "Confusion matrix")


def _pair_choice(settings: Settings) -> Part:
    options = [
        (f"{low} / {high}",) * 2 + (act(show_pair, negative=low, positive=high),)
        for low, high in combinations(compute.dataset(settings.data).class_names, 2)
    ]
    return Choice("See a pair on the Playground", options, None)
