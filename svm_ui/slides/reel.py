"""A view at each stop of its sliders, fitted beforehand."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache
from itertools import starmap

from svm_ui import parts
from svm_ui.actions import apply
from svm_ui.parts import Fold, Gallery, Part, Plot, Slider, Table, find
from svm_ui.settings import Settings
from svm_ui.settings.screen import Screen
from svm_ui.slides.packing import packed, slimmed
from svm_ui.slides.stops import Stops, named_values, stops_of
from svm_ui.views.alone import view_alone

BUDGET = 210_000  # characters; with the scripts, a figure stays under 300 kB
# The stops in a decade, from the finest. The values that a step names are added to each set.
LADDERS = ((1, 1.5, 2, 2.5, 3, 4, 5, 7), (1, 1.5, 2, 3, 5, 7), (1, 2, 5), (1, 3), (1,))
_STILL = (parts.Group, parts.Text, parts.Prose, parts.Formula, parts.Numbers, parts.Image, Slider)
_SELF_PLAYING = ("player", "raiser")


def reel(
    page: str, settings: Settings, only: Collection[str] | None = None, words: Part | None = None
) -> str:
    """Packs a view's frames for `alone/reel.js`.

    `only` names the sliders to keep. Each slider moves on its own.
    """
    # Whoever opens the file has another screen: no zoom, fold or address of this one goes along.
    settings = replace(settings, screen=Screen(is_alone=True, is_reel=True))
    first = _frame(page, settings)
    settings = with_wide_shading(settings, first)
    kept = {each.label: each for each in find(first, Slider) if only is None or each.label in only}
    if any(plot.tool for plot in find(first, Plot)):
        kept = {}
    first = _frame(page, settings)
    named = {label: named_values(each, settings, first) for label, each in kept.items()}

    @cache
    def frame_at(label: str, value: float) -> Part | None:
        return _frame(page, apply(settings, kept[label].action | {"value": value}).settings)

    for ladder in LADDERS:
        stops = {label: stops_of(each, ladder, named[label]) for label, each in kept.items()}
        keys = [(label, value) for label, values in stops.items() for value in values]
        wired = [_wired(frame, stops, keys) for frame in (first, *starmap(frame_at, keys))]
        if len(text := packed({"frames": wired, "words": words})) <= BUDGET:
            break
    return text


def with_wide_shading(settings: Settings, first: Part | None) -> Settings:
    """Sets a large area to shade.

    A stored view is shaded once, so it must suit both a slide and a phone.
    """
    taller = 0.3 * (len(list(find(first, Plot))) > 1)
    windows = {
        plot.key: (
            plot.figure["layout"]["uirevision"],
            plot.cover.grown(0, taller * plot.cover.height),
        )
        for plot in find(first, Plot)
        if plot.cover
    }
    return replace(settings, screen=replace(settings.screen, windows=windows))


def _frame(page: str, settings: Settings) -> Part | None:
    return parts.mapped(view_alone(page, settings), _without_a_server)


def _without_a_server(part: Part) -> Part | None:
    if isinstance(part, Plot):
        tool = part.tool if part.tool and part.tool["name"] in _SELF_PLAYING else None
        return replace(part, figure=slimmed(part.figure), tool=slimmed(tool))
    if isinstance(part, Table):
        return replace(part, columns=slimmed(part.columns), action=None)
    if isinstance(part, Gallery):
        return replace(part, action=None)
    if isinstance(part, Fold):
        return replace(part, key="") if part.part else None
    return part if isinstance(part, _STILL) else None


def _wired(frame: Part | None, stops: Stops, keys: list[tuple[str, float]]) -> Part | None:
    def wire(part: Part) -> Part | None:
        if not isinstance(part, Slider):
            return part
        if not (values := stops.get(part.label)):
            return None
        places = [1 + keys.index((part.label, value)) for value in values]
        return replace(part, stops=values, action={"stops": values, "places": places})

    return parts.mapped(frame, wire)
