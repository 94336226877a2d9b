"""The one evaluation that every view of the page shows."""

import functools
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from svm_core.errors import SVMError
from svm_core.evaluation.study import Study
from svm_core.limits import max_points
from svm_ui import compute
from svm_ui.controls.data import sample_button
from svm_ui.figures.digits import counted, short
from svm_ui.parts import Number, Part, bar, column, notice
from svm_ui.settings import Settings
from svm_ui.views.failure import failure_view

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
            if study and len(study.y) > (limit := max_points(scene.kernel, len(study.features))):
                return column(notice(settings.say(str(error))), bar(sample_button(limit)))
            # Its witnesses are rows of the study, which the plot's points are not.
            return failure_view(settings, replace(scene, error=type(error)(str(error))))
        return view(settings, result)

    return draw


def score_numbers(result: "Evaluation") -> dict[str, Number]:
    """The measure of the verdict comes first."""
    held, models = int(result.study.is_held.sum()), result.models.values()
    right, support = np.trace(result.confusion), len(result.pipeline["svm"].support_)
    name = f"“{result.study.class_names[result.focus]}”"
    precision, recall = (
        f"{each:.1%}".replace("nan%", "none") for each in result.precision_and_recall
    )
    balanced = (
        "Balanced accuracy",
        f"{result.balanced_accuracy:.1%}",
        "each class counts the same",
    )
    gap = short(max(model.certificate.gap for model in models), 1)
    first = {"balanced": balanced} if result.verdict.measure != "accuracy" else {}
    return first | {
        "accuracy": ("Held-out accuracy", f"{result.accuracy:.1%}", f"{right:,} of {held:,} right"),
        "baseline": ("Majority baseline", f"{result.baseline:.1%}", ""),
        "balanced": balanced,
        "precision": ("Precision", precision, f"of those called {name} are so"),
        "recall": ("Recall", recall, f"of {name} are found"),
        "training": (
            "Training accuracy",
            f"{result.training_accuracy:.1%}",
            f"{counted(support, 'support vector')}; gap {gap}",
        ),
    }
