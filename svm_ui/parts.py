"""What the browser can draw, as plain values. All text in them is shown as text.

A control sends its `action`, with the `value` that was chosen.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, TypeVar

from svm_core.analysis.grid import Box

Action = dict[str, Any]
Number = tuple[str, str, str]  # a name, a value and a remark


class Part:
    pass


P = TypeVar("P", bound=Part)


@dataclass(frozen=True)
class Group(Part):
    style: str  # classes of the style sheet: column, row or bar, and any more
    parts: tuple[Part, ...]
    weights: Sequence[float] = ()  # of a row's widths
    key: str = ""  # its nodes, and so the focus, last for as long as this or else its style


@dataclass(frozen=True)
class Fold(Part):
    """Holds a part that opens and closes.

    With a `key`, the browser reports when it is open, so its parts can wait until then.
    """

    label: str
    part: Part | None
    style: str = ""  # or floating, floating dropdown, or dialog
    key: str = ""
    starts_open: bool = False


@dataclass(frozen=True)
class Text(Part):
    text: str
    style: str = "sentence"  # or heading, caption, notice, notice calm, code


@dataclass(frozen=True)
class Prose(Part):
    html: str  # the one exception: it must come from `lessons.prose`


@dataclass(frozen=True)
class Formula(Part):
    latex: str


@dataclass(frozen=True)
class Numbers(Part):
    rows: Sequence[Number]
    style: str = ""
    names: Sequence[str] = ()  # of the rows, as in a lesson's `Show:`


@dataclass(frozen=True)
class Table(Part):
    """Shows a table. A click on a row sends `action` with the row's id."""

    label: str
    columns: Sequence[tuple[str, Any]]  # a name, and a list of texts or an array of numbers
    _: KW_ONLY
    ids: Sequence[int | None] = ()
    selected: int | None = None
    action: Action | None = None


@dataclass(frozen=True)
class Sheet(Part):
    """Shows rows to type or paste into.

    `action` gets their text, and the first row's id as `point`.
    """

    label: str
    names: Sequence[str]  # of the columns
    rows: Sequence[Sequence[str]]
    ids: Sequence[int]
    action: Action


@dataclass(frozen=True)
class Image(Part):
    label: str
    source: str


@dataclass(frozen=True)
class Tile:
    id: int  # of its image in the mosaic
    title: str  # for hovering, and for screen readers
    words: str = ""  # beneath it
    colour: str = ""  # of a stripe beneath it


@dataclass(frozen=True)
class Gallery(Part):
    """Shows small images from a mosaic of `figures.images`.

    A click on one sends `action` with its id.
    """

    label: str
    mosaic: dict[str, object]
    tiles: Sequence[Tile]
    _: KW_ONLY
    style: str = ""  # or captioned, or large
    selected: int | None = None
    action: Action | None = None


@dataclass(frozen=True)
class Grids:
    """Offers to save several fits as one figure."""

    values: Mapping[str, str]  # a suggestion for each setting that may be varied
    make: Callable[[str, str], bytes]  # gives the figure as JSON, from a setting and its values


@dataclass(frozen=True)
class Plot(Part):
    key: str  # its zoom and camera are kept under this
    figure: dict[str, Any]
    description: str  # for screen readers
    _: KW_ONLY
    tool: dict[str, Any] | None = None  # what the hand does there: see `views.tools`
    extent: Box | None = None  # of the points, for a picture of the plane
    cover: Box | None = None  # of the shading
    opening: str = ""  # of a lesson's step; when it changes, the browser starts the plot afresh
    images: dict[str, object] | None = None  # a mosaic of its points, to show under the pointer
    grids: Grids | None = None
    finding: str = ""  # what it shows now, for screen readers
    is_bare: bool = False  # whether it has no tools, and stays where it is


@dataclass(frozen=True)
class Button(Part):
    label: str
    action: Action | None  # None greys it out
    _: KW_ONLY
    style: str = ""  # or primary, quiet, closing (its dialog), or sign (which `help` names)
    help: str = ""
    key: str = ""  # it keeps the focus for as long as this, or else its label, stays
    page: str = ""  # to go to


@dataclass(frozen=True)
class Switch(Part):
    label: str
    value: bool
    action: Action
    help: str = ""


@dataclass(frozen=True)
class Choice(Part):
    """Offers options to choose from.

    With no `action`, each option has its own action as a third item.
    """

    label: str
    options: Sequence[tuple[Any, ...]]  # a value and its title
    value: object  # a tuple if several may be chosen
    action: Action | None = None
    style: str = "select"  # or tabs, pills or list; and bare, to hide the label


@dataclass(frozen=True)
class Picker(Choice):
    """Offers a long list of options in a floating fold. Choosing one closes the fold."""

    sections: Sequence[tuple[str, int]] = ()  # a title, and how many of the options it has
    pictures: Sequence[str] = ()  # for the first options


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    step: float  # of the value, or of its logarithm to base 10
    log: bool = False
    whole: bool = False


@dataclass(frozen=True)
class Slider(Part):
    label: str
    value: float
    scale: Scale
    action: Action
    aside: str = ""  # names another form of the value, to show beside it
    ends: Sequence[str] = ()  # a few words for each
    stops: Sequence[float] = ()  # the only values that it takes, if there are any
    law: tuple[float, float] = (1, -1)  # that other form is this factor times value to this power


@dataclass(frozen=True)
class Entry(Part):
    """Shows a box to type in. If its action is refused, what was typed stays, with the reason
    beneath it.
    """

    label: str
    value: str | int | None
    action: Action
    style: str = ""  # or number, formula or lines; and bare
    hint: str = ""


@dataclass(frozen=True)
class Writing(Part):
    """Shows a text box that sends its action at every keystroke.

    A run of keystrokes is one step of undo.
    """

    label: str
    value: str
    action: Action
    _: KW_ONLY
    lines: int = 1
    hint: str = ""
    remark: str = ""  # what is still wrong with it
    style: str = ""  # or bare


@dataclass(frozen=True)
class Uploader(Part):
    label: str
    action: Action
    most_bytes: int
    style: str = ""  # or zone


@dataclass(frozen=True)
class Download(Part):
    label: str
    name: str  # of the file
    make: Callable[[], bytes]  # called only when it is asked for


@dataclass(frozen=True)
class Copy(Part):
    label: str
    text: str


@dataclass(frozen=True)
class Target:
    value: float
    tolerance: float
    is_percent: bool = False


@dataclass(frozen=True)
class Question(Part):
    """Holds a question that the browser checks.

    With no `target`, no `choices` and no goal, it only hides its answer.
    """

    mark: str  # the step's name in a student's progress
    answer: Prose
    _: KW_ONLY
    target: Target | None = None
    choices: Sequence[tuple[Prose, bool]] = ()  # each with whether it is right
    reasons: Sequence[Prose] = ()  # why each choice is wrong
    hint: Prose | None = None
    is_reached: bool | None = None  # its goal, if it has one
    attempt: str = ""  # when it changes, the browser asks afresh; empty on a still


@dataclass(frozen=True)
class Visit(Part):
    """Shows nothing, and counts a step that has no question as done."""

    mark: str


@dataclass(frozen=True)
class Stop:
    title: Prose
    way: Action | str  # to it: an action, or an address
    mark: str = ""  # empty for what is never done


@dataclass(frozen=True)
class Chapter:
    title: str
    stops: Sequence[Stop]
    mistake: str = ""
    assumes: str = ""
    level: str = ""  # the heading that it begins, if any


@dataclass(frozen=True)
class Contents(Part):
    course: str
    chapters: Sequence[Chapter]


def group(style: str, *parts: object, weights: Sequence[float] = (), key: str = "") -> Group:
    """Groups the parts. Anything that is not a part is left out, so `condition and part` can be
    passed.
    """
    kept = tuple(part for part in parts if isinstance(part, Part))
    has_plot = any(next(find(part, Plot), None) for part in kept)
    return Group(style + " tall" * has_plot, kept, weights, key)


def column(*parts: object) -> Group:
    return group("column", *parts)


def row(*parts: object, weights: Sequence[float] = ()) -> Group:
    """Puts the parts side by side, except on a phone."""
    return group("row", *parts, weights=weights)


def bar(*parts: object) -> Group:
    """Puts the parts in a line, each at its own width. The line wraps as text does."""
    return group("bar", *parts)


def heading(text: str) -> Text:
    return Text(text, "heading")


def caption(text: str) -> Text:
    return Text(text, "caption")


def notice(text: str, *, calm: bool = False) -> Text:
    return Text(text, "notice calm" if calm else "notice")


def table(label: str, columns: Mapping[str, Any], **more: Any) -> Table:
    return Table(label, list(columns.items()), **more)


def find(part: Part | None, kind: type[P]) -> Iterator[P]:
    """Yields every part of that kind, in reading order."""
    if isinstance(part, kind):
        yield part
    if isinstance(part, Group | Fold):
        for inner in part.parts if isinstance(part, Group) else [part.part]:
            yield from find(inner, kind)


def mapped(part: Part | None, change: Callable[[Part], Part | None]) -> Part | None:
    """Applies `change` to every part, from the innermost out.

    A part is left out if `change` returns None.
    """
    if isinstance(part, Group):
        kept = tuple(filter(None, (mapped(inner, change) for inner in part.parts)))
        part = replace(
            part, parts=kept, weights=part.weights if len(kept) == len(part.parts) else ()
        )
    elif isinstance(part, Fold):
        part = replace(part, part=mapped(part.part, change))
    return part and change(part)
