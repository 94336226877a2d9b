"""A picture with its numbers and switches, as a page or a lesson shows it."""

from collections.abc import Mapping
from dataclasses import replace

from svm_ui.lessons.catalogue import shows
from svm_ui.parts import Group, Number, Numbers, Part, Plot, column, group, row
from svm_ui.settings import Settings


def with_side(
    settings: Settings, picture: Part, numbers: dict[str, Number], tools: Mapping[str, object]
) -> Part:
    """Puts numbers and tools beside the picture, or beneath it in a compact view.

    A lesson shows only those that it asks for.
    """
    is_shown = shows(settings)
    rows = {name: each for name, each in numbers.items() if is_shown(name)}
    controls = [each for name, each in tools.items() if each and is_shown(name)]
    side = [rows and Numbers(list(rows.values()), names=list(rows)), *controls]
    if settings.is_compact:
        return column(picture, group("bar strip", *side))
    return row(column(picture), group("column side", *side))


def as_opened(settings: Settings, part: Part) -> Part:
    """In a lesson, marks each plot with the opening of its step, which Reset also changes."""
    place = settings.lesson
    if place.name and isinstance(part, Plot):
        return replace(part, opening=f"{place.name} {place.step} {place.opening}")
    if place.name and isinstance(part, Group):
        return replace(part, parts=tuple(as_opened(settings, each) for each in part.parts))
    return part
