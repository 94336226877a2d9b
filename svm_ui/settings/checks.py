"""Checks for values that come from outside. Each returns the value, or raises ValueError."""

import re
from collections.abc import Callable, Collection
from typing import Any

Check = Callable[[Any], Any]

MAX_TEXT = 1000
LARGEST = 1e150


def flag(value: object) -> bool:
    if value not in (0, 1):
        raise ValueError("must be 0 or 1")
    return bool(value)


def text(value: object) -> str:
    if not isinstance(value, str) or len(value) > MAX_TEXT:
        raise ValueError(f"must be text of at most {MAX_TEXT} characters")
    value.encode()  # a lone surrogate, which JSON allows, cannot be sent to a page
    return value


def long_text(value: object) -> str:
    """Accepts text of any length, since the code that reads it has its own limit."""
    if not isinstance(value, str):
        raise ValueError("must be text")
    return value


def digest(value: object) -> str:
    """Checks that the value is a file's digest.

    The prefix lets the tab find the files that a document names.
    """
    if not re.fullmatch("sha256-[0-9a-f]{64}", text(value)):
        raise ValueError("must name a file")
    return str(value)


def number(low: float = -LARGEST, high: float = LARGEST, *, whole: bool = False) -> Check:
    def check(value: object) -> float:
        if not isinstance(value, int if whole else int | float) or not low <= value <= high:
            raise ValueError(f"must be a {'whole ' * whole}number from {low:g} to {high:g}")
        return int(value) if whole else float(value)

    return check


def one_of(options: Collection[Any]) -> Check:
    def check(value: object) -> object:
        if not isinstance(value, str | int) or value not in options:
            raise ValueError("is not one that this version knows")
        return value

    return check


def row(*checks: Check) -> Check:
    def check(value: object) -> tuple[Any, ...]:
        if not isinstance(value, list | tuple) or len(value) != len(checks):
            raise ValueError(f"must be a list of {len(checks)} values")
        return tuple(each(item) for each, item in zip(checks, value, strict=True))

    return check


def many(each: Check, most: int) -> Check:
    def check(value: object) -> tuple[Any, ...]:
        if not isinstance(value, list | tuple) or len(value) > most:
            raise ValueError(f"must be a list of at most {most:,} values")
        return tuple(map(each, value))

    return check


def optional(check: Check) -> Check:
    return lambda value: None if value is None else check(value)
