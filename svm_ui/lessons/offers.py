"""Finds what a step could show or hide, by noting what its view asks `catalogue.shows` about."""

from collections.abc import Callable
from contextvars import ContextVar

# For what a view asks about without a label of its own.
_TITLES = {
    "model": "The model's sliders",
    "sentence": "The sentence under the picture",
    "formula": "The problem in symbols",
    "function": "θ and f(x) written out",
    "typing": "The boxes for typing θ and θ₀",
    "weights": "The table of each method's weights",
    "hinge": "Each point's hinge loss, and their sum",
    "verdict": "The verdict",
    "certificate": "The certificate of optimality",
}

_asked: ContextVar[dict[str, list[str]] | None] = ContextVar("asked", default=None)


def offers(draw: Callable[[], object]) -> dict[str, str]:
    """Titles by name. While `draw` runs, everything is shown."""
    asked: dict[str, list[str]] = {}
    token = _asked.set(asked)
    try:
        draw()
    finally:
        _asked.reset(token)
    titled = {name: _joined(titles) or _TITLES.get(name) for name, titles in asked.items()}
    return {name: title for name, title in titled.items() if name and title}


def is_noted(name: str, title: str) -> bool:
    """False unless `offers` is running."""
    if (asked := _asked.get()) is not None:
        asked.setdefault(name, []).append(title)
    return asked is not None


def _joined(titles: list[str]) -> str:
    """A number and a control may share a name."""
    joined = ", and ".join(dict.fromkeys(filter(None, titles)))
    return f"T{joined[1:]}" if joined.startswith("the ") else joined
