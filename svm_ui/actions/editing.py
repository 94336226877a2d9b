"""Changes to the points by hand. `revision` names the picture that the hand was on."""

import math
import re
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from svm_core.errors import DataError
from svm_core.evaluation.matching import is_same_class
from svm_core.files.reading import read_table
from svm_core.files.table import ReadOptions
from svm_core.model import Model
from svm_ui import compute
from svm_ui.actions.registry import Outcome, action
from svm_ui.compute.on_a_line import as_places
from svm_ui.compute.recipe import as_in_file
from svm_ui.compute.scene import Points
from svm_ui.figures.digits import counted, short
from svm_ui.settings import DataSettings, Settings, presets
from svm_ui.settings.checks import LARGEST, long_text, number, one_of, optional
from svm_ui.settings.edits import MAX_PLACED, Edits, Placed
from svm_ui.settings.typed_numbers import with_decimals
from svm_ui.settings.values import BLANK, Pinned

OTHER_DATA = "That edit was made on a picture of other data, so it was left out."
_POINT = number(1, 2**40, whole=True)


@action(revision=long_text, x=number(), y=number(), sign=one_of((-1, 1)))
def add(settings: Settings, revision: str, x: float, y: float, sign: int) -> Settings:
    _points(settings, revision)
    return _place(settings, [Placed(_next_id(settings), x, y, sign)])


@action(revision=long_text, point=_POINT, x=number(), y=number())
def move(settings: Settings, revision: str, point: int, x: float, y: float) -> Settings:
    return _place(settings, [_find(settings, revision, point)._replace(x=x, y=y)])


@action(revision=long_text, point=_POINT)
def flip(settings: Settings, revision: str, point: int) -> Settings:
    found = _find(settings, revision, point)
    return _place(settings, [found._replace(sign=-found.sign)])


@action(revision=long_text, point=_POINT)
def delete(settings: Settings, revision: str, point: int) -> Settings:
    return _place(settings, [], removing=[_find(settings, revision, point).id])


@action(revision=long_text, point=optional(_POINT), value=long_text)
def write_rows(settings: Settings, revision: str, point: int | None, value: str) -> Settings:
    """Replaces the points from `point` on with typed rows of features and class.

    Empty text deletes `point`.
    """
    points = _points(settings, revision)
    if not value.strip():
        return delete(settings, revision, point) if point else settings
    rows, fresh = _typed_rows(points, value), _next_id(settings)
    ids = points.ids[points.ids >= (point or math.inf)].tolist()
    ids += range(fresh, fresh + len(rows))
    return _place(settings, [Placed(id_, *row) for id_, row in zip(ids, rows, strict=False)])


def _typed_rows(points: Points, text: str) -> list[tuple[float, float, int]]:
    lines = re.sub(r"[()\[\]{}]", "", text).strip("\r\n").splitlines() or [""]
    if len(lines) > MAX_PLACED + 1:
        raise DataError(f"At most {MAX_PLACED:,} points can be placed by hand. Upload a file.")
    # A line of names has no number. Any other first line is a point, perhaps a mistyped one.
    has_names = bool(lines[1:]) and not re.search(r"(?<![\w.])\.?\d", lines[0])
    options = ReadOptions(
        "utf-8", "\t" if "\t" in lines[0] else None, header=has_names, skip_lines=0
    )
    table = read_table(with_decimals("\n".join(lines)).encode(errors="replace"), options)
    if len(table.columns) != len(points.feature_names) + 1 or table.left_out:
        cells = "two cells: a number" if points.is_on_a_line else "three cells: two numbers"
        raise DataError(f"Give each row {cells}, and then the class.")
    *features, classes = table.columns
    if has_names and _sign(points, classes.name):
        raise DataError("Row 1 lacks a usable number. Correct it, or empty the row.")
    places = as_places(np.column_stack([each.numbers for each in features]))
    rows = []
    for line, (x, y), name in zip(table.lines, places, classes.cells, strict=True):
        row = f"Row {line}" if lines[1:] else "This row"
        if not (abs(x) <= LARGEST and abs(y) <= LARGEST):
            raise DataError(f"{row} lacks a usable number. Correct it, or empty the row.")
        if not (sign := _sign(points, name)):
            known = " or ".join(map(as_in_file, points.class_names))
            raise DataError(f"{row} has the class “{name}”. Use {known}.")
        rows.append((float(x), float(y), sign))
    return rows


def _sign(points: Points, written: str) -> int:
    """Returns the sign of a class as it was typed, or 0 if it is neither."""
    names = dict(zip(map(as_in_file, points.class_names), (-1, 1), strict=True))
    alike = (sign for name, sign in names.items() if is_same_class(name, written))
    signs = {"-1": -1, "+1": 1}
    return (
        names.get(written)
        or next(alike, 0)
        or signs.get(written.replace("−", "-").removesuffix(".0"), 0)
    )


@action()
def pin(settings: Settings) -> Settings:
    return settings.with_view(pinned=Pinned(settings.data, settings.model))


@action()
def unpin(settings: Settings) -> Settings:
    return settings.with_view(pinned=None)


@action()
def keep_support(settings: Settings) -> Settings | Outcome:
    before = compute.scene(settings)
    if before.model is None:
        return settings
    kept = tuple(before.points.ids[before.model.support].tolist())
    fewer = settings.with_data(edits=replace(settings.data.edits, only=kept))
    after = compute.scene(fewer).model
    return Outcome(fewer, settings.say(_verdict(before.model, after)) if after else "")


@action()
def bring_back(settings: Settings) -> Settings:
    return settings.with_data(edits=replace(settings.data.edits, only=None))


@action()
def as_drawn_points(settings: Settings) -> Outcome:
    """Turns a file's points into points placed by hand, which a link can hold."""
    points = compute.points(settings.data)
    negative, positive = points.class_names
    scaler = compute.points(replace(settings.data, standardise=True)).scaler
    data = DataSettings(
        BLANK,
        upload=settings.data.upload,
        features=points.feature_names,
        positive=positive,
        negative=negative,
        standardise=settings.data.standardise,
        edits=Edits().placing(points.listing()),
        moments=tuple(zip(scaler.mean.tolist(), scaler.scale.tolist(), strict=True)),
    )
    said = ""
    if compute.is_wide(settings) or settings.evaluation.all_classes:
        said = (
            "The link holds only the Playground's columns and two classes, which Evaluate now "
            "uses too. Your whole file is still under “Data”."
        )
    return Outcome(presets.with_points(settings, data), said)


def _verdict(before: Model, after: Model) -> str:
    moved = float(np.abs(after.decision_function(before.X) - before.decision_values).max())
    done = f"Solved again without {counted(len(before.X) - len(after.X), 'point')}: "
    if not np.allclose(before.caps[before.support], after.caps):
        return done + "balanced weights follow the classes' sizes, so it is another problem."
    if moved < 1e-6:
        return done + "the same boundary. Nothing else mattered."
    return done + (
        f"θ is the same, but θ₀ moved by {short(moved)}. With no free support vector a range of θ₀ "
        "is optimal, and the other points had narrowed it."
    )


def _points(settings: Settings, revision: str) -> Points:
    points = compute.points(settings.data)
    if revision != points.origin:
        raise DataError(OTHER_DATA)
    return points


def _find(settings: Settings, revision: str, point: int) -> Placed:
    points = _points(settings, revision)
    if point not in points.ids:
        raise DataError(f"Point #{point} is gone, so that edit was left out.")
    return points.take(np.flatnonzero(points.ids == point)).listing()[0]


def _place(settings: Settings, points: Iterable[Placed], removing: Iterable[int] = ()) -> Settings:
    edits = settings.data.edits.removing(removing, _last_of_recipe(settings)).placing(points)
    if len(edits.placed) > MAX_PLACED:
        raise DataError(f"At most {MAX_PLACED:,} points can be placed by hand. Upload a file.")
    return settings.with_data(edits=edits)


def _next_id(settings: Settings) -> int:
    return settings.data.edits.next_id(_last_of_recipe(settings))


def _last_of_recipe(settings: Settings) -> int:
    return int(compute.points(settings.data.unedited).ids.max(initial=0))
