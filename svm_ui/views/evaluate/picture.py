"""The scored model over the plane of its first two features."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from svm_core.analysis.grid import Box, Grid, places
from svm_core.errors import KernelError
from svm_core.scaling import Scaler
from svm_ui import compute
from svm_ui.actions import setting
from svm_ui.figures import regions
from svm_ui.figures.digits import short
from svm_ui.figures.optimality import selection_ring
from svm_ui.parts import Part, notice
from svm_ui.settings import Settings
from svm_ui.views import tools
from svm_ui.views.plane import cover, plane_plot

if TYPE_CHECKING:
    from svm_core.evaluation.scoring import Evaluation

_KERNEL_VALUES, _KERNEL_VALUES_HELD = 2e7, 1e6  # spent on one picture
_MOST_NAMED, _MOST_FEATURES = 4, 500


def has_picture(result: "Evaluation") -> bool:
    features = result.study.features
    return 2 <= len(features) <= _MOST_FEATURES and not features[1].categories


def picture(settings: Settings, result: "Evaluation") -> Part:
    from svm_core.evaluation.learner import scaler_of

    study, scaler, points = result.study, scaler_of(result.pipeline), compute.points(settings.data)
    names = tuple(each.name for each in study.features[:2])
    plane = replace(
        points,
        X=np.where(np.isnan(study.X[:, :2]), study.training.typical_row()[:2], study.X[:, :2]),
        signs=np.ones(len(study.y)),
        ids=np.arange(1, len(study.y) + 1),
        feature_names=names,
        scaler=Scaler(scaler.mean[:2], scaler.scale[:2]),
        origin=f"{points.origin} {len(study.class_names)} {names}",
        home=points.home if names == points.feature_names else None,
    )
    box = cover(settings, "evaluate", plane)
    effort = _KERNEL_VALUES_HELD if settings.screen.is_held else _KERNEL_VALUES
    key, job = (
        ("slice", compute.evaluation_key(settings), box, effort),
        partial(_slice, result, box, effort),
    )
    try:
        grids = compute.worked_out(key, "Drawing the boundary", job)
    except KernelError as error:
        return notice(f"The model cannot be drawn over this area. {error}")
    ring = selection_ring(plane.X[plane.ids == settings.evaluation.row])
    figure = regions.regions_figure(result, plane, grids, ring)
    return plane_plot("evaluate", plane, figure, box, tools.picker("points", setting("row")))


def describe(result: "Evaluation") -> str:
    study, training = result.study, result.study.training
    if study.is_held.any():
        tested = "outlined ones, from the test file" if study.tests_on_file else "outlined ones"
        text = f"Fitted on the {len(training.y):,} faint points, and scored on the {tested}."
    else:
        text = f"Fitted on all {len(training.y):,} points."
    if len(study.features) > 2:
        values = [f.shown(v) for f, v in zip(study.features, training.typical_row(), strict=True)]
        fixed = [
            f"{feature.name} = {value if isinstance(value, str) else short(value, 4)}"
            for feature, value in list(zip(study.features, values, strict=True))[2:]
        ]
        more = f" and {len(fixed) - _MOST_NAMED} more" * (len(fixed) > _MOST_NAMED)
        text += (
            f" This is a slice of {len(study.features)} features, through typical values "
            f"({', '.join(fixed[:_MOST_NAMED])}{more}), so trust the crosses and not the shading."
        )
    if len(study.y) > regions.MOST_POINTS:
        text += f" A sample of {regions.MOST_POINTS:,} points is drawn."
    return text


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
    rows = np.tile(study.training.typical_row(), (len(xs) * len(ys), 1))
    rows[:, :2] = places(xs, ys)
    layers = result.pipeline.decision_function(rows).T.reshape(-1, len(ys), len(xs))
    positions = result.pipeline["svm"].classes_[-len(layers) :].tolist()
    return {
        position: Grid(xs, ys, layer) for position, layer in zip(positions, layers, strict=True)
    }
