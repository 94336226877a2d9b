"""The Relatives page's pictures, for models that were fitted in Python."""

from dataclasses import replace

import numpy as np

from svm_core import OneClassModel, RegressionModel
from svm_core.arrays import Indices
from svm_ui.compute.scene import Scene
from svm_ui.figures.plane import first_cover, plane_figure
from svm_ui.figures.theme import Figure
from svm_ui.notebook.slices import Slice
from svm_ui.views.relatives.figures import region_figure, regression_traces


def relative_figure(model: RegressionModel | OneClassModel, cut: Slice, rows: Indices) -> Figure:
    points = replace(cut.points(np.ones(len(rows)), ("", "")), ids=rows)
    if isinstance(model, OneClassModel):
        grid = cut.regions(model.decision_function, points)[0].scores
        return region_figure(Scene(points, model.kernel, 1.0), model, grid)
    X = np.column_stack([points.X[:, 0], model.y])
    points = replace(points, X=X, feature_names=(points.feature_names[0], "y"))
    scene, box = Scene(points, model.kernel, model.lam), first_cover(points)
    traces = regression_traces(scene, model, box, lambda x: model.predict(cut.filled(x)))
    # Off the slice, a point's slack does not end on the tube that is drawn.
    return plane_figure(points, [t for t in traces if not cut.caption or t["meta"] != "slack"])
