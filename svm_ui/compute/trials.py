"""Test error for the plane: on a generator's fresh points, or on the test that was chosen."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from svm_core.analysis.generalising import Errors, Trial, neighbours_errors
from svm_core.datasets.generators import GENERATORS, fresh_points
from svm_core.datasets.samples import SAMPLES
from svm_core.errors import KernelError
from svm_core.evaluation.study import FILE, Study
from svm_ui.compute.data import key_of, points
from svm_ui.compute.fits import fitted
from svm_ui.compute.on_a_line import as_places
from svm_ui.compute.pictures import job_result, remembered
from svm_ui.compute.protocol import with_test
from svm_ui.compute.recipe import scaler_for
from svm_ui.compute.scene import Points, Scene
from svm_ui.compute.studies import has_made_axes, study_key, study_of_points
from svm_ui.settings import DataSettings, Settings
from svm_ui.settings.presets import is_table

FRESH = 3000
FEWEST_ROWS = 20  # with fewer, a quarter of them tells nothing
_MOST_NEIGHBOURS = 1000  # points that the rival learns from


@dataclass(frozen=True)
class Tested:
    trial: Trial
    rival: Errors
    points: Points
    is_fresh: bool
    scene: Scene  # fitted without them


def has_fresh_points(data: DataSettings) -> bool:
    """A generator has, and so has a bundled table of which a sample leaves enough rows out."""
    if data.source in SAMPLES and data.sample_size:
        return len(_left_out(data.unedited)) >= FEWEST_ROWS
    return data.source in GENERATORS


def tests_on_fresh_points(settings: Settings) -> bool:
    return not settings.evaluation.test and has_fresh_points(settings.data)


def _left_out(data: DataSettings) -> Points:
    every = points(replace(data, sample_size=None))
    return every.take(np.flatnonzero(~np.isin(every.ids, points(data).ids)))


def tested(settings: Settings, scene: Scene) -> Tested | None:
    """Tests the model on other points of the same kind.

    Returns None if there are none, or φ has no value at one.
    """
    data, is_fresh = settings.data, tests_on_fresh_points(settings)
    if is_fresh:
        known = points(data.unedited)
        test = remembered(("fresh", key_of(data.unedited)), lambda: _fresh(data, known))
    elif (found := plane_study(settings)) and found[1].is_held.any():
        scored, rows = found
        base, held = points(scored), rows.take(rows.is_held)
        known = base.take(np.flatnonzero(~rows.is_held[: len(base)]))
        test = replace(base, X=as_places(held.X), signs=2.0 * held.y - 1, ids=held.lines)
        if base.feature_names != scene.points.feature_names:
            if data.edits:
                return None
            scene = replace(scene, points=base)
        if not rows.tests_on_file:
            scene = _fitted_without(test, scene, standardise=data.standardise)
    else:
        return None
    if scene.model is None:
        return None
    job = partial(Trial.of, scene.model, scene.points.scaler.to_fitted(test.X), test.signs)
    try:
        trial = job_result(("trial", scene.key, test.digest), "Testing on new points", job)
    except KernelError:
        return None
    return Tested(
        trial,
        remembered(("rival", known.digest, test.digest), partial(_rival, known, test)),
        test,
        is_fresh,
        scene,
    )


def plane_study(settings: Settings) -> tuple[DataSettings, Study] | None:
    """Returns the data that the picture's points come from, and those points with their test."""
    data, chosen = settings.data, settings.evaluation
    if not chosen.test and not (is_table(data) and len(points(data.unedited)) >= FEWEST_ROWS):
        return None
    if (chosen.holds_out and data.edits.only is not None) or not len(points(data)):
        return None
    if chosen.test == FILE and has_made_axes(data):
        return None
    # A table's test rows stay as they were read, so that a drag cannot improve them.
    fixed = replace(settings, data=data.unedited if is_table(data) else data)
    fixed = fixed.with_evaluation(impute=False)
    return remembered(
        ("plane study", study_key(fixed)),
        lambda: with_test(fixed, lambda each: study_of_points(each.data, []), is_pair=True),
    )


def _fitted_without(test: Points, scene: Scene, *, standardise: bool) -> Scene:
    training = scene.points.take(np.flatnonzero(~np.isin(scene.points.ids, test.ids)))
    if standardise and len(training):
        training = replace(training, scaler=scaler_for(training.values, standardise=True))
    return fitted(replace(scene, points=training))


def _rival(known: Points, test: Points) -> Errors:
    known, test = known.sample(_MOST_NEIGHBOURS), test.sample(FRESH)
    return neighbours_errors(known.fitted, known.signs, test.fitted, test.signs)


def _fresh(data: DataSettings, base: Points) -> Points:
    if data.source in SAMPLES:
        return replace(_left_out(data.unedited), scaler=base.scaler)
    cloud = fresh_points(data.source, data.size, data.noise, data.seed, FRESH)
    signs = np.where(cloud.y > 0, 1.0, -1.0) * (1 if base.class_names[1] == "+1" else -1)
    return replace(base, X=as_places(cloud.X), signs=signs, ids=cloud.lines)
