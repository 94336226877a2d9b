"""A picture with its numbers and switches, as a page or a lesson shows it."""

from collections.abc import Mapping
from dataclasses import replace

from svm_ui.lessons.catalogue import shows
from svm_ui.parts import Number, Numbers, Part, Plot, Text, column, find, group, mapped, row
from svm_ui.settings import Settings

_MOST_SAID, _SAYING = 6, ("sentence", "verdict", "notice")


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


def with_plots_finished(settings: Settings, view: Part) -> Part:
    """Gives each plot the view's finding and, in a lesson, what its step decides."""
    place, is_shown = settings.lesson, shows(settings)
    finding = "" if settings.screen.is_held else _finding(view)

    def finished(part: Part) -> Part:
        if not isinstance(part, Plot):
            return part
        part = replace(part, finding=finding or part.finding)
        if place.name:  # Reset also changes the opening
            part = replace(part, opening=f"{place.name} {place.step} {place.opening}")
        return _bare(part, can_drag=is_shown("drag")) if is_bare(settings) else part

    return mapped(view, finished) or view


def is_bare(settings: Settings) -> bool:
    """Tells whether a lesson's step has put all tools away."""
    return any(map(shows(settings), ("bare", "drag")))


def _bare(plot: Plot, *, can_drag: bool) -> Plot:
    tool, layout = plot.tool, plot.figure["layout"]
    if tool and tool["name"] == "editor":
        tool = tool | dict.fromkeys(["add", "flip", "delete", *["move"] * (not can_drag)])
    figure = (
        plot.figure if "scene" in layout else plot.figure | {"layout": layout | {"dragmode": False}}
    )
    return replace(plot, figure=figure, tool=tool, is_bare=True)


def _finding(view: Part) -> str:
    """Returns the view's numbers or, if it has none, its sentence."""
    if numbers := next(find(view, Numbers), None):
        return " ".join(f"{name}: {value}." for name, value, _ in numbers.rows[:_MOST_SAID])
    return next((each.text for each in find(view, Text) if each.style in _SAYING and each.text), "")
