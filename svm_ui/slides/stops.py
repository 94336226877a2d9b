"""The values at which a slider is fitted beforehand: round ones, and those that a step names."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from svm_core.errors import DataError
from svm_ui.lessons.catalogue import step_at
from svm_ui.lessons.prose import in_notation
from svm_ui.parts import Part, Scale, Slider, Text, find
from svm_ui.settings import Settings

MOST_NAMED = 12  # stops of one slider
_MOST_EVEN = 7  # stops of a linear slider, for each that a logarithmic one has in a decade
_FEWEST_EVEN = 20
_NUMBER = re.compile(
    r"""(?<![\w.^])(?P<minus>[-−])?(?:
        10\^[{(]?(?P<power>[-−]?\d)
      | (?P<top>\d{1,9})/(?P<bottom>[1-9]\d{0,8})
      | (?P<grouped>[1-9]\d{0,2}(?:,\d{3})+)(?!\d)
      | (?P<plain>(?:\d+(?:[.,]\d+)?|\.\d+)(?:[eE][-−+]?\d+)?)
    )""",
    re.VERBOSE,
)

Stops = dict[str, list[float]]  # by the slider's label


def stops_of(slider: Slider, ladder: Sequence[float], named: Sequence[float] = ()) -> list[float]:
    """Returns the slider's stops.

    `ladder` has the stops in one decade of a logarithmic scale. A longer ladder gives finer stops
    on any scale.
    """
    scale = slider.scale
    inside = (value for value in _round_values(scale, ladder) if scale.low <= value <= scale.high)
    rounded = (round(value) if scale.whole else value for value in inside)
    return sorted({slider.value, *named, *rounded})


def named_values(slider: Slider, settings: Settings, view: Part | None) -> list[float]:
    """Returns the values that a reader may be asked to set, and that the slider accepts.

    A step's words need not say which slider a number is for, so each of its numbers counts, the
    question's first. Of the view's own sentences, only such as “γ = 0.46” do.
    """
    said = " ".join(each.text for each in find(view, Text))
    pointed_to = re.findall(rf"(?<!\w){re.escape(slider.label)} = (\S+)", said)
    words, scale = [], slider.scale
    with suppress(DataError):
        if settings.lesson.name:
            step = step_at(settings.lesson)
            choices = (text for text, _ in step.choices)
            words = [
                step.predict,
                *choices,
                step.text,
                step.number.partition("±")[0],
                step.answer,
                step.hint,
            ]
    taken = (
        round(value) if scale.whole else value
        for text in (*words[:1], *pointed_to, *words[1:])
        for value in numbers_in(in_notation(text, settings.say))
        if scale.low <= value <= scale.high and (value.is_integer() or not scale.whole)
    )
    return list(dict.fromkeys(taken))[:MOST_NAMED]


def numbers_in(text: str) -> Iterator[float]:
    """Yields the numbers in the text, written as 0.5, 0,5, 1/2, 5e-1, 1,000 or 10^{-3}."""
    for found in _NUMBER.finditer(re.sub(r"\\[td]?frac\{(\d+)\}\{(\d+)\}", r" \1/\2", text)):
        if found["top"]:
            size = int(found["top"]) / int(found["bottom"])
        elif found["grouped"]:
            size = float(found["grouped"].replace(",", ""))
        else:
            written = found["plain"] or f"1e{found['power']}"
            size = float(written.replace(",", ".").replace("−", "-"))
        yield -size if found["minus"] else size


def _round_values(scale: Scale, ladder: Sequence[float]) -> list[float]:
    if scale.log or not ladder:
        return _in_every_decade(ladder)
    most = max(_FEWEST_EVEN, _MOST_EVEN * len(ladder))
    least = max(scale.step, (scale.high - scale.low) / most)
    gap = next(each for each in _in_every_decade((1, 2, 5)) if each >= least)
    counts = range(int(scale.low // gap), int(scale.high // gap) + 2)
    return [scale.low, *(round(count * gap, 9) for count in counts), scale.high]


def _in_every_decade(ladder: Sequence[float]) -> list[float]:
    return [float(f"{step}e{decade}") for decade in range(-9, 10) for step in ladder]
