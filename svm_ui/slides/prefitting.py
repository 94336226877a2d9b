"""Draws beforehand the lessons' steps that the browser edition cannot compute."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from svm_core.errors import DataError, SVMError
from svm_ui import views
from svm_ui.actions import Action, apply
from svm_ui.controls.model import main_controls
from svm_ui.lessons.catalogue import lesson, settings_at
from svm_ui.lessons.reading import lesson_files
from svm_ui.parts import (
    Button,
    Choice,
    Download,
    Part,
    Plot,
    Slider,
    Switch,
    Table,
    Uploader,
    column,
    find,
    mapped,
)
from svm_ui.settings import Settings
from svm_ui.slides.packing import packed, slimmed
from svm_ui.slides.reel import Stops, stops_of
from svm_ui.views.prefitted import key_of, path_of

MOST_VIEWS = 100  # of one step, in one notation
_PAGE = "lessons"
_LADDER, _LADDER_OF_THE_KNOB = (1, 3), (1,)  # the stops in a decade


def files_for_browser() -> dict[str, bytes]:
    """By their paths from the folder that holds `svm_ui`."""
    return {path_of(start.lesson): _file(start) for start in steps_to_prefit()}


def steps_to_prefit() -> Iterator[Settings]:
    for name in lesson_files():
        with suppress(DataError):  # the page says why a lesson cannot be read
            for step in lesson(name).steps:
                start = settings_at(step.settings.lesson)
                if views.library_needed(_PAGE, start):
                    yield start


def _file(start: Settings) -> bytes:
    drawn: dict[str, Part | None] = {}
    stops: Stops = {}
    for uses_c in (False, True):
        drawn |= _reachable(start.with_view(uses_c=uses_c), stops)
    return packed({"views": drawn, "stops": stops}).encode()


def _reachable(start: Settings, stops: Stops) -> dict[str, Part | None]:
    """The views that the step's clicks lead to, and from each of them one slider. Fills `stops`."""
    drawn: dict[str, Part | None] = {}
    clicked: list[tuple[Settings, Part]] = []

    def visit(settings: Settings) -> Part | None:
        """The view with its controls, if it is new."""
        key = key_of(settings)
        if key in drawn or len(drawn) >= MOST_VIEWS or not views.library_needed(_PAGE, settings):
            return None
        view, knobs = views.draw(_PAGE, settings), views.offered_knobs(_PAGE, settings)
        drawn[key] = mapped(view, _stored)
        return column(drawn[key], knobs and main_controls(settings, knobs))

    waiting = [start]
    for settings in waiting:
        if shown := visit(settings):
            clicked.append((settings, shown))
            waiting += _after(settings, _clicks(shown))
    for settings, shown in clicked:
        for slider in find(shown, Slider):
            ladder = _LADDER_OF_THE_KNOB if slider.label == settings.say.knob else _LADDER
            values = stops.setdefault(slider.label, stops_of(slider, ladder))
            for slid in _after(settings, (slider.action | {"value": each} for each in values)):
                visit(slid)
    return drawn


def _after(settings: Settings, actions: Iterator[Action]) -> Iterator[Settings]:
    for action in actions:
        with suppress(SVMError):
            yield apply(settings, action).settings


def _clicks(shown: Part) -> Iterator[Action]:
    for switch in find(shown, Switch):
        yield {"value": not switch.value} | switch.action
    for choice in find(shown, Choice):
        for value, _, *own in choice.options:
            yield own[0] if own else {"value": value} | (choice.action or {})
    yield from (button.action for button in find(shown, Button) if button.action)
    for plot in find(shown, Plot):
        yield from (plot.tool or {}).get("cells", ())


def _stored(part: Part) -> Part | None:
    """Without files, and without the choice of a row, since each row would need a view."""
    if isinstance(part, Plot):
        tool = None if part.tool and "pick" in part.tool else part.tool
        return replace(part, figure=slimmed(part.figure), tool=tool, opening="")
    if isinstance(part, Table):
        return replace(part, action=None)
    return None if isinstance(part, Download | Uploader) else part
