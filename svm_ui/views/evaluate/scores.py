"""The scored model's picture, and where it goes wrong."""

from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import TYPE_CHECKING

import numpy as np

from svm_core.analysis.grid import Box, Grid, places
from svm_core.errors import KernelError
from svm_core.scaling import Scaler
from svm_ui import compute
from svm_ui.actions import act, setting
from svm_ui.actions.data import show_pair
from svm_ui.canvas.parts import (
    Choice,
    Number,
    Part,
    Plot,
    Switch,
    Text,
    caption,
    column,
    heading,
    notice,
    row,
)
from svm_ui.compute.scene import Points
from svm_ui.figures import regions, scores
from svm_ui.figures.digits import counted, short
from svm_ui.settings import Settings
from svm_ui.views.evaluate.result import needing_a_result
from svm_ui.views.layout import with_side
from svm_ui.views.plane import cover, plane_plot

if TYPE_CHECKING:
    from svm_core.evaluation.scoring import Evaluation

_KERNEL_VALUES, _KERNEL_VALUES_HELD = 2e7, 1e6  # spent on one picture
_MOST_NAMED = 6


@needing_a_result
def score_view(settings: Settings, result: "Evaluation") -> Part:
    has_pairs = len(result.study.class_names) > 2 and not settings.lesson.name
    standardise = Switch("Standardise", settings.data.standardise, setting("standardise"))
    side = {
        "pairs": has_pairs and _pair_choice(result),
        "standardise": bool(settings.lesson.name) and standardise,
    }
    names = ("accuracy", "baseline", "balanced", "training", "certificate")
    numbers = dict(zip(names, _numbers(result), strict=True))
    return column(
        with_side(settings, _picture(settings, result), numbers, side),
        Text(_describe(result)),
        *map(caption, result.study.notes),
    )


@needing_a_result
def errors_view(_: Settings, result: "Evaluation") -> Part:
    names = result.study.class_names
    figures = {
        "Confusion matrix": scores.confusion_figure(result.confusion, names),
        "ROC": scores.roc_figure(result.roc_curves(), names),
        "Margins": scores.margins_figure(*result.margins),
    }
    charts = (
        column(heading(title), Plot(title.split()[0].lower(), figure, title))
        for title, figure in figures.items()
    )
    held = int(result.is_held.sum())
    many = " Each ROC is one class against the rest, and a point has a y·f in each of its pairs."
    sentence = (
        f"{held - int(np.trace(result.confusion)):,} of {held:,} held-out points are wrong. "
        "The histogram of y·f is exact in any number of dimensions." + many * (len(names) > 2)
    )
    return column(row(*charts), Text(sentence))


def _picture(settings: Settings, result: "Evaluation") -> Part:
    from svm_core.evaluation.learner import scaler_of

    study, scaler = result.study, scaler_of(result.pipeline)
    points = compute.points(settings.data)
    plane: Points = replace(
        points,
        X=study.X[:, :2],
        signs=np.ones(len(study.y)),
        ids=study.lines,
        scaler=Scaler(scaler.mean[:2], scaler.scale[:2]),
        origin=f"{points.origin} {len(study.class_names)}",
    )
    box = cover(settings, "evaluate", plane)
    effort = _KERNEL_VALUES_HELD if settings.screen.is_held else _KERNEL_VALUES
    key = ("slice", compute.evaluation_key(settings), box, effort)
    try:
        grids = compute.worked_out(
            key, "Drawing the boundary", partial(_slice, result, box, effort)
        )
    except KernelError as error:
        return notice(f"The model cannot be drawn over this area. {error}")
    return plane_plot("evaluate", plane, regions.regions_figure(result, plane, grids), box)


def _slice(result: "Evaluation", box: Box, effort: float) -> dict[int, Grid]:
    """The scored model itself, with every feature but the first two at its typical value."""
    study = result.study
    terms = sum(
        min(len(model.support), model.kernel.dimension(model.X.shape[1]) or len(model.X))
        for model in result.models.values()
    )
    cost = max(terms * (1 + len(study.features) / 8), 10 * len(study.features))
    columns = int(np.clip(np.sqrt(1.5 * effort / cost), 48, 270))
    xs, ys = box.lattice(columns, columns * 2 // 3)
    rows = np.tile(study.take(~result.is_held).typical_row(), (len(xs) * len(ys), 1))
    rows[:, :2] = places(xs, ys)
    layers = result.pipeline.decision_function(rows).T.reshape(-1, len(ys), len(xs))
    positions = result.pipeline["svm"].classes_[-len(layers) :].tolist()
    return {
        position: Grid(xs, ys, layer) for position, layer in zip(positions, layers, strict=True)
    }


def _numbers(result: "Evaluation") -> list[Number]:
    held, models = int(result.is_held.sum()), result.models.values()
    support = len(result.pipeline["svm"].support_)
    return [
        (
            "Held-out accuracy",
            f"{result.accuracy:.1%}",
            f"{np.trace(result.confusion):,} of {held:,} right",
        ),
        ("Majority baseline", f"{result.baseline:.1%}", "always the commonest class"),
        ("Balanced accuracy", f"{result.balanced_accuracy:.1%}", "each class counts the same"),
        (
            "Training accuracy",
            f"{result.training_accuracy:.1%}",
            counted(support, "support vector"),
        ),
        (
            "Duality gap",
            short(max(m.certificate.gap for m in models), 1),
            f"the worst of {len(models)} pairs" * (len(models) > 1),
        ),
    ]


def _describe(result: "Evaluation") -> str:
    study, training = result.study, result.study.take(~result.is_held)
    text = f"Fitted on the {len(training.y):,} faint points, and scored on the outlined ones."
    if any(note.startswith("Dropped") for note in study.notes):
        text += " Rows with gaps were dropped, as listed below."
    if len(study.features) > 2:
        values = [f.shown(v) for f, v in zip(study.features, training.typical_row(), strict=True)]
        fixed = [
            f"{feature.name} = {value if isinstance(value, str) else short(value, 4)}"
            for feature, value in list(zip(study.features, values, strict=True))[2:]
        ]
        more = f" and {len(fixed) - _MOST_NAMED} more" * (len(fixed) > _MOST_NAMED)
        text += (
            f" This is a slice of {len(study.features)} features through the training medians and "
            f"commonest categories ({', '.join(fixed[:_MOST_NAMED])}{more}). Points lie off the "
            "slice, so trust the crosses, not the shading."
        )
    if len(study.y) > regions.MOST_POINTS:
        text += f" A sample of {regions.MOST_POINTS:,} points is drawn."
    return text


def _pair_choice(result: "Evaluation") -> Part:
    options = [
        (f"{low} / {high}",) * 2 + (act(show_pair, negative=low, positive=high),)
        for low, high in combinations(result.study.class_names, 2)
    ]
    return Choice("See a pair on the Playground", options, None)
