"""From the settings to the rows that the Evaluate page learns from."""

import numpy as np

from svm_core.data.table import Table
from svm_core.dataset import stratified_sample
from svm_core.evaluation.study import Feature, Study, study_of, usable_columns
from svm_ui.compute import recipe
from svm_ui.compute.scene import Points
from svm_ui.settings import Settings


def study_of_points(points: Points) -> Study:
    features = tuple(map(Feature, points.feature_names))
    return Study(points.X, (points.signs > 0).astype(int), features, points.class_names, points.ids)


def further_columns(settings: Settings, table: Table, points: Points) -> list[str]:
    usable = usable_columns(table, recipe.chosen_label(settings.data, table))
    return [name for name in usable if name not in points.feature_names]


def study_of_table(settings: Settings, table: Table, points: Points) -> Study:
    """The two features of the picture come first."""
    data, choices = settings.data, settings.evaluation
    further = further_columns(settings, table, points) if choices.all_features else []
    names = [*points.feature_names, *(name for name in further if name not in choices.left_out)]
    study = study_of(table, names, recipe.chosen_label(data, table))
    if not choices.all_classes:
        negative, positive = (
            recipe.as_in_file(name, study.class_names) for name in points.class_names
        )
        is_rest = data.against_rest and len(study.class_names) > 2
        sides = [
            1 if name == positive else 0 if is_rest or name == negative else -1
            for name in study.class_names
        ]
        study = study.relabelled(np.array(sides)[study.y], points.class_names)
    if data.sample_size:
        study = study.take(stratified_sample(study.y, data.sample_size, data.seed))
    return study
