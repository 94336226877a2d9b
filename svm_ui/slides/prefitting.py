"""Draws beforehand the lessons' steps that the browser edition cannot compute."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from svm_core.errors import SVMError
from svm_ui import views
from svm_ui.actions import Action, apply
from svm_ui.controls.model import knob_slider, main_controls
from svm_ui.lessons.catalogue import places_of, settings_at, step_at, view_name, view_of
from svm_ui.lessons.serving import served
from svm_ui.parts import (
    Button,
    Choice,
    Download,
    Gallery,
    Group,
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
from svm_ui.slides.reel import with_wide_shading
from svm_ui.slides.stops import Stops, named_values, stops_of
from svm_ui.views.common.prefitted import key_of, key_of_errors, path_of
from svm_ui.views.lessons.experiments import gamma_errors

MOST_VIEWS = 100  # of one step, in one notation
_PAGE = "lessons"
_LADDER, _LADDER_OF_THE_KNOB = (1, 3), (1,)  # the stops in a decade


def files_for_browser() -> dict[str, bytes]:
    """Returns the files of prefitted views, by name. Steps that show the same view share a file."""
    alike: dict[str, list[Settings]] = {}
    for start in steps_to_prefit():
        alike.setdefault(path_of(step_at(start.lesson), served()).name, []).append(start)
    return {name: _file(starts) for name, starts in alike.items()}


def steps_to_prefit() -> Iterator[Settings]:
    for start in map(settings_at, places_of(served())):
        if view_of(_PAGE, start).needs(start) or _is_of_gamma(start):
            yield start


def _is_of_gamma(start: Settings) -> bool:
    return view_name(_PAGE, start) == "gamma"


def _file(starts: list[Settings]) -> bytes:
    name, fit = ("errors", _errors) if _is_of_gamma(starts[0]) else ("views", _reachable)
    found: dict[str, object] = {}
    stops: Stops = {}
    for uses_c in (False, True):
        found |= fit([each.with_view(uses_c=uses_c) for each in starts], stops)
    return packed({name: found, "stops": stops}).encode()


def _errors(starts: list[Settings], stops: Stops) -> Mapping[str, object]:
    """Computes the errors by γ, with a hard margin and at each stop of λ. Fills `stops`."""
    soft, found = starts[0].with_model(hard=False), {}
    every = [starts[0].with_model(hard=True)]
    if slider := knob_slider(soft):
        stops[slider.label] = values = _stops(slider, soft, _named(slider, starts))
        every += _after(soft, (slider.action | {"value": each} for each in values))
    for settings in every:
        with suppress(SVMError):
            found[key_of_errors(settings)] = gamma_errors(settings)
    return found


def _reachable(starts: list[Settings], stops: Stops) -> Mapping[str, object]:
    """Draws the views that the step's clicks lead to, and those that one slider reaches from each.

    Fills `stops`.
    """
    drawn: dict[str, Part | None] = {}
    clicked: list[tuple[Settings, Group]] = []

    def is_wanted(settings: Settings) -> bool:
        is_new = key_of(settings) not in drawn
        return is_new and len(drawn) < MOST_VIEWS and bool(view_of(_PAGE, settings).needs(settings))

    def keep(settings: Settings) -> Part | None:
        drawn[key_of(settings)] = view = mapped(views.draw(_PAGE, settings), _stored)
        return view

    waiting = starts[:1]
    for reached in filter(is_wanted, waiting):
        settings = with_wide_shading(reached, views.draw(_PAGE, reached))
        knobs = views.offered_knobs(_PAGE, settings)
        shown = column(keep(settings), knobs and main_controls(settings, knobs))
        clicked.append((settings, shown))
        waiting += _after(settings, _clicks(shown))
    sliders = [(settings, each) for settings, shown in clicked for each in find(shown, Slider)]
    named = {slider.label: _named(slider, starts) for _, slider in sliders}
    for settings, slider in sliders:
        stops.setdefault(slider.label, _stops(slider, settings, named[slider.label]))
    for wanted in (named, stops):  # what the step asks for comes first, before the views run out
        for settings, slider in sliders:
            values = wanted[slider.label]
            slides = (slider.action | {"value": each} for each in values)
            for reached in filter(is_wanted, _after(settings, slides)):
                keep(reached)
    return drawn


def _named(slider: Slider, starts: list[Settings]) -> list[float]:
    return [value for start in starts for value in named_values(slider, start, None)]


def _stops(slider: Slider, settings: Settings, named: list[float]) -> list[float]:
    """Returns the slider's stops.

    It skips the ends of a log scale, whose pictures are large and show nothing new.
    """
    scale, is_knob = slider.scale, slider.label == settings.say.knob
    inner = replace(scale, low=5 * scale.low, high=scale.high / 2) if scale.log else scale
    ladder = _LADDER_OF_THE_KNOB if is_knob else _LADDER
    return stops_of(replace(slider, scale=inner), ladder, named)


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
    """Prepares a part for storing.

    It drops files, and the choice of a row, since each row would need a view.
    """
    if isinstance(part, Plot):
        tool = None if part.tool and "pick" in part.tool else part.tool
        return replace(part, figure=slimmed(part.figure), tool=slimmed(tool), opening="")
    if isinstance(part, Table | Gallery):
        return replace(part, action=None)
    return None if isinstance(part, Download | Uploader) else part
