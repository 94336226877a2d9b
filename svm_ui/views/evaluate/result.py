"""The one evaluation that every view of the page shows."""

import functools
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from svm_core.errors import SVMError
from svm_core.evaluation.study import MAX_CLASSES, Study
from svm_core.files.phrases import listed, quoted
from svm_core.limits import max_points
from svm_ui import compute
from svm_ui.actions import sets
from svm_ui.compute.evaluations import learner_of
from svm_ui.controls.data import sample_button
from svm_ui.controls.evaluation import overruling
from svm_ui.figures.digits import counted, error_rate, percent, short
from svm_ui.parts import Button, Number, Part, bar, caption, column, group, notice
from svm_ui.settings import Settings
from svm_ui.views.common.failure import failure_view

if TYPE_CHECKING:
    from svm_core.evaluation.scoring import Evaluation


def needing_a_result(view: Callable[[Settings, "Evaluation"], Part]) -> Callable[[Settings], Part]:
    @functools.wraps(view)
    def draw(settings: Settings) -> Part:
        study: Study | None = None
        try:
            study = compute.study(settings)
            result = compute.evaluation(settings)
        except SVMError as error:
            scene = compute.unfitted(settings)
            if study and len(study.y) > (
                limit := max_points(scene.kernel, _width(settings, study))
            ):
                return column(notice(settings.say(str(error))), bar(sample_button(limit)))
            # Its witnesses are rows of the study, which the plot's points are not.
            return failure_view(settings, replace(scene, error=type(error)(str(error))))
        return view(settings, result)

    return draw


def _width(settings: Settings, study: Study) -> int:
    """Returns the number of features that the SVM sees."""
    count = len(study.features)
    return min(count, learner_of(settings).components or count)


def options(settings: Settings, result: "Evaluation") -> list[str]:
    """Lists what was chosen for the model besides its kernel and margin, in a few words each."""
    learner = result.learner
    weighted = zip(result.study.class_names, learner.weights, strict=False)
    said = [
        "standardised" if learner.standardise else "",
        _components_kept(result),
        "" if learner.has_offset else settings.say("through the origin (θ₀ = 0)"),
        "balanced weights" if learner.balanced else "",
        *(
            f"{quoted(name)} weighted by {short(weight)}"
            for name, weight in weighted
            if weight != 1
        ),
    ]
    return [each for each in said if each]


def _components_kept(result: "Evaluation") -> str:

    pca = result.pipeline.pca
    if pca is None:
        return ""
    kept = counted(len(pca.axes), "principal component")
    if len(pca.axes) < result.learner.components:
        return f"{kept} (all that there are)"
    return f"{kept} ({percent(round(float(pca.shares.sum()), 9))} of the training variance)"


def score_numbers(result: "Evaluation", *, is_plain: bool = False) -> dict[str, Number]:
    """Returns the scores, with the verdict's measure first.

    With no test, all are for the training rows.
    """
    study, models = result.study, result.models.values()
    support, name = len(result.pipeline.svm.support), f"“{study.class_names[result.focus]}”"
    precision, recall = (
        "none" if np.isnan(each) else percent(each) for each in result.precision_and_recall
    )
    gap = short(max(model.certificate.gap for model in models), 1)
    of = "{}" if result.is_tested else "{}, in training"
    numbers = {
        "accuracy": (
            "Test accuracy" if study.tests_on_file else "Held-out accuracy",
            percent(result.accuracy),
            f"{error_rate(*result.errors(result.scored))} wrong",
        ),
        "training": (
            "Training accuracy",
            percent(result.training_accuracy),
            f"{error_rate(*result.errors(~study.is_held))} wrong",
        ),
        "balanced": (of.format("Balanced accuracy"), percent(result.balanced_accuracy), ""),
        "baseline": (of.format("Majority baseline"), percent(result.baseline), ""),
        "precision": (of.format("Precision"), precision, f"of those called {name} are so"),
        "recall": (of.format("Recall"), recall, f"of {name} are found"),
        "support": ("Support vectors", f"{support:,}", "" if is_plain else f"duality gap {gap}"),
    }
    if len(study.class_names) > 2 and not result.is_lopsided:  # no class stands out
        del numbers["precision"], numbers["recall"]
    if not result.is_tested:
        del numbers["accuracy"]
    elif result.is_lopsided:
        return {"balanced": numbers["balanced"]} | numbers
    return numbers


def recalls(result: "Evaluation") -> str:
    counts = result.confusion
    each = zip(result.study.class_names, np.diag(counts), counts.sum(axis=1), strict=True)
    said = [
        f"{quoted(name)} {percent(found / size)} ({found:,} of {size:,})"
        for name, found, size in each
        if size
    ]
    return f"Recall: {', '.join(said)}."


def classes_left_out(study: Study) -> str:
    if not study.unused_classes:
        return ""
    used, unused = (
        listed([quoted(name) for name in names], MAX_CLASSES)
        for names in (study.class_names, study.unused_classes)
    )
    return f"Only {used} are scored, without {unused}."


def conditions(
    settings: Settings, result: "Evaluation", *, with_threshold: bool = True
) -> Part | None:
    """Says what the scores beneath it leave out or depend on."""
    study, learner = result.study, result.learner
    said = [study.relation, *study.cautions, classes_left_out(study)]
    if kept := _components_kept(result):
        said.append(f"The model learns from {kept}.")
    if len(learner.weights) > 2 and learner.lam:
        weighted = zip(result.study.class_names, learner.weights, strict=True)
        said += [
            f"Class {quoted(name)} has the weight {short(weight)}, and every other has 1."
            for name, weight in weighted
            if weight != 1
        ]
    is_moved = with_threshold and bool(result.threshold) and result.scores.ndim == 1
    if is_moved:
        said.append(f"The threshold on f is {short(result.threshold)}, not 0.")
    if not any(said):
        return None
    return group(
        "bar worded",
        caption(" ".join(filter(None, said))),
        bool(study.relation) and overruling(settings),
        bool(result.study.unused_classes) and Button("Use all classes", sets(multiclass=1)),
        is_moved and Button("Back to 0", sets(threshold=None)),
    )
