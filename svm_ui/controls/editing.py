"""Turning gestures on the plot into edits."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from svm_ui import compute, session
from svm_ui.canvas.channel import MalformedOperationError, number
from svm_ui.settings import Settings
from svm_ui.settings.edits import MAX_PLACED, Placed


def edit(visit: session.Visit, operation: dict[str, Any]) -> None:
    settings, action = visit.settings, operation.get("action")
    points = compute.points(settings.data)
    if operation.get("revision") != points.origin:
        return  # made on a picture of other data
    if action == "add":
        sign = 1 if number(operation, "sign") > 0 else -1
        place(visit, [Placed(next_id(settings), *_position(operation), sign)])
        return
    rows = np.flatnonzero(points.ids == number(operation, "id"))
    if not len(rows):
        raise MalformedOperationError("id")
    row = rows[0]
    x, y = points.X[row].tolist()
    point = Placed(int(points.ids[row]), x, y, int(points.signs[row]))
    if action == "move":
        place(visit, [Placed(point.id, *_position(operation), point.sign)])
    elif action == "flip":
        place(visit, [point._replace(sign=-point.sign)])
    elif action == "delete":
        place(visit, [], removing=[point.id])


def place(visit: session.Visit, points: Iterable[Placed], removing: Iterable[int] = ()) -> None:
    settings = visit.settings
    edits = settings.data.edits.removing(removing, _last_of_recipe(settings)).placing(points)
    if len(edits.placed) > MAX_PLACED:
        visit.tell(f"At most {MAX_PLACED:,} points can be placed by hand. Upload more as a file.")
    else:
        visit.change(settings.with_data(edits=edits))


def next_id(settings: Settings) -> int:
    return settings.data.edits.next_id(_last_of_recipe(settings))


def _last_of_recipe(settings: Settings) -> int:
    return int(compute.points(settings.data.unedited).ids.max(initial=0))


def _position(operation: dict[str, Any]) -> tuple[float, float]:
    return number(operation, "x"), number(operation, "y")
