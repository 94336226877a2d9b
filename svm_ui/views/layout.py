"""A picture with its numbers and switches."""

from collections.abc import Mapping

from svm_ui.lessons.catalogue import shows
from svm_ui.parts import Number, Numbers, Part, column, group, row
from svm_ui.settings import Settings


def with_side(
    settings: Settings, picture: Part, numbers: dict[str, Number], tools: Mapping[str, object]
) -> Part:
    """Beside it. In a compact view they go beneath it; in a lesson, only those that it asks for."""
    is_shown = shows(settings)
    rows = [each for name, each in numbers.items() if is_shown(name)]
    side = [rows and Numbers(rows), *(each for name, each in tools.items() if is_shown(name))]
    if settings.is_compact:
        return column(picture, group("bar strip", *side))
    return row(column(picture), group("column side", *side))
