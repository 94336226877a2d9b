"""The scored model's picture, and where it goes wrong."""

from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import TYPE_CHECKING

import numpy as np
import streamlit as st

from svm_core.analysis.grid import Box, Grid, places
from svm_core.errors import KernelError
from svm_core.scaling import Scaler
from svm_ui import compute, session, words
from svm_ui.canvas import figure as canvas
from svm_ui.figures import regions, scores
from svm_ui.notation import counted, short
from svm_ui.panels.boundary import cover, plane_drawing
from svm_ui.scene import Points, Scene

if TYPE_CHECKING:
    from svm_core.evaluation.scoring import Evaluation

HEIGHT = "clamp(320px, calc(100vh - 260px), 1000px)"
_KERNEL_VALUES = 2e7
_MOST_NAMED = 6


def score_view(scene: Scene, result: "Evaluation") -> None:
    picture, side = st.columns([4, 1.1])
    with picture:
        _picture(scene, result)
    with side:
        words.numbers(_numbers(result))
        if len(result.study.class_names) > 2 and not session.visit().in_lessons:
            _pair_choice(result)
    words.sentence(_describe(result))
    for note in result.study.notes:
        words.caption(note)


def errors_view(_: Scene, result: "Evaluation") -> None:
    names = result.study.class_names
    figures = {
        "Confusion matrix": scores.confusion_figure(result.confusion, names),
        "ROC": scores.roc_figure(result.roc_curves(), names),
        "Margins": scores.margins_figure(*result.margins),
    }
    for column, (title, figure) in zip(st.columns(3), figures.items(), strict=True):
        with column:
            words.heading(title)
            canvas.draw(title.split()[0].lower(), figure, title, height="clamp(280px, 54vh, 700px)")
    held = int(result.is_held.sum())
    many = " Each ROC is one class against the rest, and a point has a y·f in each of its pairs."
    words.sentence(
        f"{held - int(np.trace(result.confusion)):,} of {held:,} held-out points are wrong. "
        "The histogram of y·f is exact in any number of dimensions." + many * (len(names) > 2)
    )


def _picture(scene: Scene, result: "Evaluation") -> None:
    from svm_core.evaluation.learner import scaler_of

    study, scaler = result.study, scaler_of(result.pipeline)
    plane: Points = replace(
        scene.points,
        X=study.X[:, :2],
        signs=np.ones(len(study.y)),
        ids=study.lines,
        scaler=Scaler(scaler.mean[:2], scaler.scale[:2]),
        origin=f"{scene.points.origin} {len(study.class_names)}",
    )
    box = cover("evaluate", plane)
    key = ("slice", compute.evaluation_key(session.settings()), box)
    try:
        grids = compute.remembered(
            key, partial(_slice, result, box), 300_000 * len(study.class_names)
        )
    except KernelError as error:
        words.notice(f"The model cannot be drawn over this area. {error}")
        return
    canvas.show(
        "evaluate",
        plane_drawing(plane, regions.regions_figure(result, plane, grids), box, height=HEIGHT),
    )


def _slice(result: "Evaluation", box: Box) -> dict[int, Grid]:
    """The scored model itself, with every feature but the first two at its typical value."""
    study = result.study
    terms = sum(
        min(len(model.support), model.kernel.dimension(model.X.shape[1]) or len(model.X))
        for model in result.models.values()
    )
    cost = max(terms * (1 + len(study.features) / 8), 10 * len(study.features))
    columns = int(np.clip(np.sqrt(1.5 * _KERNEL_VALUES / cost), 48, 270))
    xs, ys = box.lattice(columns, columns * 2 // 3)
    rows = np.tile(study.take(~result.is_held).typical_row(), (len(xs) * len(ys), 1))
    rows[:, :2] = places(xs, ys)
    layers = result.pipeline.decision_function(rows).T.reshape(-1, len(ys), len(xs))
    positions = result.pipeline["svm"].classes_[-len(layers) :].tolist()
    return {
        position: Grid(xs, ys, layer) for position, layer in zip(positions, layers, strict=True)
    }


def _numbers(result: "Evaluation") -> list[words.Number]:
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


def _pair_choice(result: "Evaluation") -> None:
    pairs = list(combinations(result.study.class_names, 2))

    def open_pair(pair: tuple[str, str] | None) -> None:
        if pair:
            session.update(
                lambda s: s.with_data(negative=pair[0], positive=pair[1], against_rest=False)
            )
            session.visit().going_to = "playground"

    st.selectbox(
        "See a pair on the Playground",
        pairs,
        index=None,
        format_func=" / ".join,
        placeholder="Choose",
        **session.bound("pair", None, open_pair),
    )
