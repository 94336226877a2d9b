"""The points on the plot, as a table."""

from collections.abc import Sequence

from svm_ui.compute.recipe import as_in_file
from svm_ui.compute.scene import Points
from svm_ui.exports.spreadsheet import to_csv


def curve_csv(points: Points) -> bytes:
    return to_csv(list(points.feature_names), points.X.tolist())


def points_csv(points: Points, unused_classes: Sequence[str] = ()) -> bytes:
    names = [as_in_file(name) for name in points.class_names]
    scope = classes_left_out(unused_classes)
    listed = zip(points.values.tolist(), points.signs.tolist(), strict=True)
    rows = ((*values, names[sign > 0], *scope.values()) for values, sign in listed)
    return to_csv([*points.feature_names, "class", *scope], rows)


def classes_left_out(names: Sequence[str]) -> dict[str, str]:
    return {"classes left out of the model": ", ".join(names)} if names else {}
