"""A view at each stop of its sliders, fitted beforehand."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from svm_ui import parts
from svm_ui.actions import apply
from svm_ui.parts import Fold, Part, Plot, Scale, Slider, Table, find
from svm_ui.settings import Settings
from svm_ui.settings.screen import Screen
from svm_ui.slides.packing import packed, slimmed
from svm_ui.views.alone import view_alone

BUDGET = 210_000  # characters; with the scripts, a figure stays under 300 kB
# The stops in a decade, from the finest. Each set is among the first, so nothing is fitted twice.
_LADDERS = ((1, 1.5, 2, 2.5, 3, 4, 5, 7), (1, 1.5, 2, 3, 5, 7), (1, 2, 5), (1, 3), (1,))
_STILL = (parts.Group, parts.Text, parts.Prose, parts.Formula, parts.Numbers, parts.Image, Slider)
_SELF_PLAYING = ("player", "raiser")

Stops = dict[str, list[float]]  # by the slider's label


def reel(
    page: str, settings: Settings, only: Collection[str] | None = None, words: Part | None = None
) -> str:
    """Packed for `alone/reel.js`. `only` names the sliders to keep. Each moves on its own."""
    # Whoever opens the file has another screen: no zoom, fold or address of this one goes along.
    settings = replace(settings, screen=Screen(is_alone=True), example=None)
    first = _frame(page, settings)
    settings = with_wide_shading(settings, first)
    kept = [each for each in find(first, Slider) if only is None or each.label in only]
    if any(plot.tool for plot in find(first, Plot)):
        kept = []
    frames = {
        (each.label, value): _frame(page, apply(settings, each.action | {"value": value}).settings)
        for each in kept
        for value in stops_of(each, _LADDERS[0])
    }
    first = _frame(page, settings)
    for ladder in _LADDERS:
        stops = {each.label: stops_of(each, ladder) for each in kept}
        keys = [(label, value) for label, values in stops.items() for value in values]
        wired = [_wired(frame, stops, keys) for frame in (first, *map(frames.__getitem__, keys))]
        if len(text := packed({"frames": wired, "words": words})) <= BUDGET:
            break
    return text


def with_wide_shading(settings: Settings, first: Part | None) -> Settings:
    """A stored view is shaded once, so it must serve a slide as well as a phone."""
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
    if isinstance(part, Fold):
        return replace(part, key="") if part.part else None
    return part if isinstance(part, _STILL) else None


def stops_of(slider: Slider, ladder: Sequence[float]) -> list[float]:
    scale = slider.scale
    inside = (value for value in _candidates(scale, ladder) if scale.low <= value <= scale.high)
    return sorted({slider.value, *(round(value) if scale.whole else value for value in inside)})


def _candidates(scale: Scale, ladder: Sequence[float]) -> list[float]:
    if scale.log:
        return [float(f"{step}e{decade}") for decade in range(-9, 10) for step in ladder]
    every = np.arange(scale.low, scale.high + scale.step / 2, scale.step).round(9)
    finest = every[:: 1 + len(every) // 51]
    return list(map(float, finest[:: 1 + (len(ladder) < 3)]))


def _wired(frame: Part | None, stops: Stops, keys: list[tuple[str, float]]) -> Part | None:
    def wire(part: Part) -> Part | None:
        if not isinstance(part, Slider):
            return part
        if not (values := stops.get(part.label)):
            return None
        places = [1 + keys.index((part.label, value)) for value in values]
        return replace(part, stops=values, action={"stops": values, "places": places})

    return parts.mapped(frame, wire)
