"""The points as a table to type or paste into."""

from svm_ui import compute
from svm_ui.actions import act
from svm_ui.actions.editing import write_rows
from svm_ui.compute.recipe import as_in_file
from svm_ui.compute.scene import Points
from svm_ui.parts import Fold, Part, Sheet, caption, column, group
from svm_ui.settings import Settings

MOST_ROWS = 2000


def point_table(settings: Settings) -> Part:
    is_open = "points" in settings.screen.unfolded
    content = _content(compute.points(settings.data)) if is_open else None
    return Fold("Points as a table", content, key="points")


def _content(points: Points) -> Part:
    names = [as_in_file(name) for name in points.class_names]
    listed = zip(points.values[:MOST_ROWS].tolist(), points.signs.tolist(), strict=False)
    rows = [(*map(repr, values), names[sign > 0]) for values, sign in listed]
    clipped = f" The first {MOST_ROWS:,} are listed." if len(points) > MOST_ROWS else ""
    ids, write = points.ids[:MOST_ROWS].tolist(), act(write_rows, revision=points.origin)
    return column(
        caption(
            "Type or paste new points into the empty row, as decimals or fractions. Change any "
            f"cell, or empty a row to delete it. The class is {' or '.join(names)}.{clipped}"
        ),
        Sheet("Points", [*points.feature_names, "class"], rows, ids, write),
    )


def with_point_table(settings: Settings, tabs: Part | None, view: Part) -> list[Part | None]:
    return [tabs, view, group("column table-place", point_table(settings))]
