"""Changes by hand, kept apart from the recipe that they change. A point is known by its number."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from svm_core.files.limits import MAX_ROWS
from svm_ui.settings.checks import many, number, one_of, optional, row

MAX_PLACED = 5000


class Placed(NamedTuple):
    """Holds a new point, or the new place and class of a point from the recipe."""

    id: int
    x: float
    y: float
    sign: int


@dataclass(frozen=True)
class Edits:
    placed: tuple[Placed, ...] = ()
    removed: tuple[int, ...] = ()
    only: tuple[int, ...] | None = None  # when set, all other points are hidden

    def __bool__(self) -> bool:
        return self != Edits()

    def placing(self, points: Iterable[Placed]) -> Self:
        new = {point.id: point for point in points}
        return replace(
            self,
            placed=tuple(sorted(({point.id: point for point in self.placed} | new).values())),
            only=None if self.only is None else tuple(sorted({*self.only, *new})),
        )

    def removing(self, ids: Iterable[int], last_of_recipe: int) -> Self:
        gone = set(ids)
        return replace(
            self,
            placed=tuple(point for point in self.placed if point.id not in gone),
            removed=tuple(sorted({*self.removed, *(i for i in gone if i <= last_of_recipe)})),
            only=None if self.only is None else tuple(i for i in self.only if i not in gone),
        )

    def next_id(self, last_of_recipe: int) -> int:
        return 1 + max(last_of_recipe, self.placed[-1].id if self.placed else 0)


def checked_edits(value: object) -> Edits:
    point_id = number(1, 2**40, whole=True)
    point, ids = row(point_id, number(), number(), one_of((-1, 1))), many(point_id, MAX_ROWS)
    placed, removed, only = row(many(point, MAX_PLACED), ids, optional(ids))(value)
    return replace(Edits(removed=removed).placing(Placed(*each) for each in placed), only=only)
