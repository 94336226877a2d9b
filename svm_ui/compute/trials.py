"""Test error for the plane: on fresh points of a generator, or on a table's held-out rows."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from svm_core.analysis.generalising import Errors, Trial, neighbours_errors
from svm_core.datasets.generators import GENERATORS, fresh_points
from svm_core.scaling import Scaler
from svm_ui.compute.data import key_of, points
from svm_ui.compute.fits import fitted
from svm_ui.compute.pictures import remembered, worked_out
from svm_ui.compute.scene import Points, Scene
from svm_ui.compute.studies import blind, held_out, study_of_points
from svm_ui.settings import DataSettings
from svm_ui.settings.presets import is_table
from svm_ui.settings.values import EvaluationSettings

FRESH = 3000
FEWEST_ROWS = 20  # with fewer, a quarter of them tells nothing


@dataclass(frozen=True)
class Tested:
    trial: Trial
    rival: Errors
    points: Points
    is_fresh: bool
    scene: Scene  # fitted without them


def tested(data: DataSettings, scene: Scene) -> Tested | None:
    """None where there are no other points of the same kind."""
    base, is_fresh = points(data.unedited), data.source in GENERATORS
    if is_fresh:
        known, test = base, remembered(("fresh", key_of(data.unedited)), lambda: _fresh(data, base))
    elif is_table(data) and len(base) >= FEWEST_ROWS and data.edits.only is None:
        scored, lines = blind(data, EvaluationSettings())
        if scored != data:
            base = points(scored)
            scene = replace(scene, points=base)
        is_held = held_out(study_of_points(base, []), lines, EvaluationSettings()).is_held
        if not is_held.any() or (scored != data and data.edits):
            return None
        known, test = base.take(np.flatnonzero(~is_held)), base.take(np.flatnonzero(is_held))
        training = scene.points.take(np.flatnonzero(~np.isin(scene.points.ids, test.ids)))
        if data.standardise and len(training):
            training = replace(training, scaler=Scaler.standardising(training.X))
        scene = fitted(replace(scene, points=training))
    else:
        return None
    if scene.model is None:
        return None
    job = partial(Trial.of, scene.model, scene.points.scaler.to_fitted(test.X), test.signs)
    rival = partial(neighbours_errors, known.fitted, known.signs, test.fitted, test.signs)
    return Tested(
        worked_out(("trial", scene.key, test.digest), "Testing on new points", job),
        remembered(("rival", known.digest, test.digest), rival),
        test,
        is_fresh,
        scene,
    )


def _fresh(data: DataSettings, base: Points) -> Points:
    cloud = fresh_points(data.source, data.size, data.noise, data.seed, FRESH)
    signs = np.where(cloud.y > 0, 1.0, -1.0) * (1 if base.class_names[1] == "+1" else -1)
    return replace(base, X=cloud.X, signs=signs, ids=cloud.lines)
