"""Trading precision for recall, and whether the probabilities can be believed."""

from typing import TYPE_CHECKING

import numpy as np

from svm_core.numerics import measures
from svm_ui import compute
from svm_ui.actions import sets, setting
from svm_ui.figures.charts import round_reach
from svm_ui.parts import (
    Button,
    Part,
    Plot,
    Scale,
    Slider,
    Text,
    bar,
    column,
    heading,
    notice,
    row,
)
from svm_ui.settings import Settings
from svm_ui.views.common.layout import with_side
from svm_ui.views.evaluate import score_figures
from svm_ui.views.evaluate.result import conditions, needing_a_result, score_numbers

if TYPE_CHECKING:
    from svm_core.evaluation.scoring import Evaluation


@needing_a_result
def threshold_view(settings: Settings, result: "Evaluation") -> Part:
    if result.scores.ndim > 1:
        return _one_against_the_rest(settings)
    study, side, calibration = result.study, result.focus, compute.calibration(settings)
    f, is_wanted = result.scores[result.scored], study.y[result.scored] == side
    if not is_wanted.any():
        return notice("No held-out row is of the rarer class. Hold out more rows.", calm=True)
    recall, precision = result.precision_curve()
    curve = score_figures.precision_figure(
        recall, precision, result.precision_and_recall, float(is_wanted.mean())
    )
    charts = [
        column(
            heading("Precision against recall"),
            Plot("precision", curve, "Precision against recall"),
        )
    ]
    where = "above" if side else "below"
    sentence = f"A row is called “{study.class_names[side]}” when f is {where} the threshold"
    if calibration:
        chances = calibration(f, side)
        bins = int(np.clip(len(f) // 15, 2, 8))
        seen, said = measures.reliability(is_wanted, chances, bins)
        reliability = Plot(
            "reliability", score_figures.reliability_figure(said, seen), "Calibration"
        )
        charts.append(column(heading("Do the probabilities come true?"), reliability))
        chance = calibration(np.array(result.threshold), side)
        sentence += f", where its probability is {chance:.0%}"
    reach = round_reach(1.01 * float(np.abs(result.scores).max()), abs(result.threshold), 1)
    tools = {
        "": Slider(
            "Threshold", result.threshold, Scale(-reach, reach, reach / 200), setting("threshold")
        ),
        "reset": Button("Back to 0", sets(threshold=None) if result.threshold else None),
    }
    numbers = {
        name: each
        for name, each in score_numbers(result).items()
        if name
        in {"precision", "recall", "balanced", "accuracy" if result.is_tested else "training"}
    }
    caution = "A threshold chosen by these test rows flatters their score a little."
    return column(
        conditions(settings, result, with_threshold=False),
        with_side(settings, row(*charts), numbers, tools),
        Text(
            f"{sentence}. Predictions and downloads follow it. "
            f"{caution if result.is_tested else result.verdict}"
        ),
    )


def _one_against_the_rest(settings: Settings) -> Part:
    every = compute.dataset(settings.data)
    rarest = every.class_names[int(np.bincount(every.class_index).argmin())]
    against = sets(positive=rarest, rest=1, multiclass=0)
    return column(
        notice("A threshold separates two classes, and this model has more.", calm=True),
        bar(Button(f"Use “{rarest}” against the rest", against, style="primary")),
    )
