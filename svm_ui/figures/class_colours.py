"""Each class's colour: by its position, unless its name is that of a colour."""

import re
from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from svm_ui.figures.theme import class_symbol

Tint = tuple[int, int, int]

# Okabe and Ito's colours where they have one. Black and white must show in both themes.
_TINTS: dict[str, Tint] = {
    "orange": (230, 159, 0),
    "blue": (30, 140, 215),
    "green": (0, 158, 115),
    "pink": (204, 121, 167),
    "red": (213, 62, 30),
    "grey": (140, 140, 150),
    "yellow": (200, 180, 20),
    "purple": (150, 90, 200),
    "brown": (150, 100, 55),
    "turquoise": (20, 195, 215),
    "black": (88, 88, 96),
    "white": (180, 180, 186),
}
_BY_POSITION = (
    *("orange", "blue", "green", "pink", "red", "grey", "yellow"),
    *("purple", "brown", "turquoise"),
)
_THEMED = {"orange": "var(--negative)", "blue": "var(--positive)"}
_SYNONYMS = {"gray": "grey", "violet": "purple", "gold": "yellow", "cyan": "blue", "navy": "blue"}
# Too alike, above all to colour-blind eyes, to give to another class by choice.
_ALIKE = {
    "red": ("orange", "green"),
    "green": ("red", "orange"),
    "yellow": ("orange",),
    "brown": ("orange", "red"),
    "purple": ("blue",),
    "turquoise": ("blue",),
    "black": ("grey",),
    "white": ("grey",),
}


class ClassColour(NamedTuple):
    solid: str  # for marks and lines
    tint: Tint  # drawn translucent, so it serves both themes
    hue: str  # its name

    def faded(self, opacity: float) -> str:
        red, green, blue = self.tint
        return f"rgba({red},{green},{blue},{opacity})"


def class_colours(names: Sequence[str]) -> list[ClassColour]:
    """Returns a colour for each class. Of two classes, the first is −1."""
    named = list(map(_hue_in, names))
    taken = {each for hue in named if hue for each in (hue, *_ALIKE.get(hue, ()))}
    free = cycle([hue for hue in _BY_POSITION if hue not in taken] or ["grey"])
    return [
        _colour(hue, named[:place].count(hue)) if hue else _colour(next(free))
        for place, hue in enumerate(named)
    ]


class Look(NamedTuple):
    colour: ClassColour
    symbol: str


def class_looks(names: Sequence[str], leading: Sequence[str] = ()) -> list[Look]:
    """Returns each class's look. The `leading` ones look as they do in a picture of them alone."""
    order = list(dict.fromkeys([*leading, *names]))
    colours = class_colours(leading)
    for place, colour in enumerate(class_colours(order)[len(leading) :], len(leading)):
        taken = {each.solid for each in colours}
        spare = (each for each in map(_colour, _BY_POSITION) if each.solid not in taken)
        is_free = colour.solid not in taken
        named = _hue_in(order[place])
        colours.append(colour if is_free else _colour(named, 1) if named else next(spare, colour))
    looks = {name: Look(colours[i], class_symbol(i)) for i, name in enumerate(order)}
    return [looks[name] for name in names]


def colour_at(position: int) -> ClassColour:
    """Returns the colour at this position, for a class with no name."""
    return _colour(_BY_POSITION[position % len(_BY_POSITION)])


def _hue_in(name: str) -> str | None:
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold())
    if {"not", "non"} & set(words):
        return None
    return next((hue for word in words if (hue := _SYNONYMS.get(word, word)) in _TINTS), None)


def _colour(hue: str, repeats: int = 0) -> ClassColour:
    """A second class of the same hue gets a darker shade."""
    red, green, blue = (round(channel * 0.65**repeats) for channel in _TINTS[hue])
    tint = red, green, blue
    solid = _THEMED[hue] if hue in _THEMED and not repeats else f"rgb{tint}"
    return ClassColour(solid, tint, hue)
