"""The scored model over the plane of its first two features, or the line of its only one."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from svm_core.analysis.grid import Box
from svm_core.analysis.regions import Region, regions_of
from svm_core.arrays import Floats
from svm_core.scaling import Scaler
from svm_ui import compute
from svm_ui.compute.on_a_line import as_places, for_places
from svm_ui.compute.scene import Points
from svm_ui.figures.digits import short
from svm_ui.figures.theme import Figure
from svm_ui.settings import Settings
from svm_ui.views.common.plane import cover
from svm_ui.views.evaluate import region_figures

if TYPE_CHECKING:
    from svm_core.evaluation.scoring import Evaluation

_KERNEL_VALUES, _KERNEL_VALUES_HELD = 2e7, 1e6  # spent on one picture
_MOST_NAMED, _MOST_FEATURES = 4, 500


def has_slice(settings: Settings, result: "Evaluation") -> bool:
    features = result.study.features
    fewest = 1 if settings.data.is_on_a_line else 2
    are_numbers = not any(each.categories for each in features[:2])
    return fewest <= len(features) <= _MOST_FEATURES and are_numbers


def sliced(settings: Settings, result: "Evaluation", key: str) -> tuple[Points, Figure, Box]:

    study, scaler, points = (
        result.study,
        result.pipeline.prepare.scaler,
        compute.points(settings.data),
    )
    names, values = tuple(each.name for each in study.features[:2]), study.X[:, :2]
    plane = replace(
        points,
        X=as_places(np.where(np.isnan(values), study.training.typical_row()[:2], values)),
        signs=np.ones(len(study.y)),
        ids=np.arange(1, len(study.y) + 1),
        feature_names=names,
        scaler=for_places(Scaler(scaler.mean[:2], scaler.scale[:2])),
        origin=f"{points.origin} {len(study.class_names)} {names}",
        home=points.home if names == points.feature_names else None,
    )
    box = cover(settings, key, plane)
    return (
        plane,
        region_figures.regions_figure(result, plane, scores_over(settings, result, box)),
        box,
    )


def scores_over(
    settings: Settings, result: "Evaluation", box: Box, *, of_components: bool = False
) -> dict[int, Region]:
    """Returns the scores over a box, which lies in the first two features or in the two components
    that PCA keeps.
    """
    effort = _KERNEL_VALUES_HELD if settings.screen.is_held else _KERNEL_VALUES
    return compute.job_result(
        ("slice", compute.evaluation_key(settings), box, effort, of_components),
        "Drawing the boundary",
        partial(_slice, result, box, effort, of_components=of_components),
    )


def describe_slice(result: "Evaluation") -> str:
    study = result.study
    if len(study.features) <= 2:
        return ""
    typical = study.training.typical_row()
    values = [each.shown(value) for each, value in zip(study.features, typical, strict=True)]
    fixed = [
        f"{feature.name} = {value if isinstance(value, str) else short(value, 4)}"
        for feature, value in list(zip(study.features, values, strict=True))[2:]
    ]
    more = f" and {len(fixed) - _MOST_NAMED} more" if len(fixed) > _MOST_NAMED else ""
    return (
        f"This is a slice of {len(study.features)} features, through typical values "
        f"({', '.join(fixed[:_MOST_NAMED])}{more}), so trust the crosses and not the shading."
    )


def _slice(
    result: "Evaluation", box: Box, effort: float, *, of_components: bool
) -> dict[int, Region]:
    """Evaluates the scored model itself over the box, with other inputs at typical values."""
    scorer = result.pipeline.svm if of_components else result.pipeline
    typical = np.zeros(2) if of_components else result.study.training.typical_row()
    terms = sum(
        min(len(model.support), model.kernel.dimension(model.X.shape[1]) or len(model.X))
        for model in result.models.values()
    )
    cost = max(terms * (1 + len(typical) / 8), 10 * len(typical))
    columns = int(np.clip(np.sqrt(1.5 * effort / cost), 48, 270))
    xs, ys = box.lattice(columns, columns * 2 // 3)

    def scores(drawn: Floats) -> Floats:
        rows = np.tile(typical, (len(drawn), 1))
        rows[:, :2] = drawn[:, : len(typical)]
        return scorer.decision_function(rows)

    regions = regions_of(scores, xs, ys)
    return dict(zip(result.pipeline.svm.classes[-len(regions) :].tolist(), regions, strict=True))
