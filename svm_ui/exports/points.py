"""The points on the plot, as a table."""

from svm_ui.compute.recipe import as_in_file
from svm_ui.compute.scene import Points
from svm_ui.exports.spreadsheet import to_csv


def curve_csv(points: Points) -> bytes:
    return to_csv(list(points.feature_names), points.X.tolist())


def points_csv(points: Points) -> bytes:
    names = [as_in_file(name) for name in points.class_names]
    rows = ((point.x, point.y, names[point.sign > 0]) for point in points.listing())
    return to_csv([*points.feature_names, "class"], rows)
