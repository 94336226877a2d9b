"""Declaring a setting: its default, its check and its stored name, on the dataclass field."""

from dataclasses import dataclass, field, fields
from typing import Any, TypeVar, cast

from svm_ui.settings.checks import Check

Value = TypeVar("Value")

_RESERVED = ("v", "pin", "draft", "aside")  # by links and documents themselves


@dataclass(frozen=True)
class Stored:
    check: Check
    name: str = ""  # empty for the attribute's own
    is_private: bool = False  # kept out of links
    is_required: bool = False  # written even when it has its default


@dataclass(frozen=True)
class Field:
    """Describes a declared setting, and where it is in `Settings`."""

    part: str
    attribute: str
    check: Check
    when_absent: object
    is_text: bool  # a link holds it as it is, and not as JSON
    is_private: bool


def stored(
    default: Value,
    check: Check,
    name: str = "",
    *,
    is_private: bool = False,
    is_required: bool = False,
) -> Value:
    """Declares a setting. Its name in links and saved work is the attribute's name, unless `name`
    is given.
    """
    return field(default=default, metadata={Stored: Stored(check, name, is_private, is_required)})


def stored_part(default: Value, **instead: Stored) -> Value:
    """Declares a group of settings.

    A second use of the same class declares its own, by attribute, in `instead`.
    """
    own = {
        each.name: each.metadata[Stored]
        for each in fields(cast(Any, default))
        if Stored in each.metadata
    }
    return field(default=default, metadata={"declared": instead or own})


def declared_fields(whole: type) -> dict[str, Field]:
    """Returns every setting in the parts of `whole`, by its stored name."""
    found: dict[str, Field] = {}
    for part in fields(whole):
        types = (
            {each.name: each.type for each in fields(cast(Any, part.default))}
            if part.metadata
            else {}
        )
        for attribute, how in part.metadata.get("declared", {}).items():
            name = how.name or attribute
            if name in found or name in _RESERVED:
                raise TypeError(f"The stored name “{name}” is taken. Give {attribute} another.")
            found[name] = Field(
                part.name,
                attribute,
                how.check,
                None if how.is_required else getattr(part.default, attribute),
                types[attribute] in (str, str | None),
                how.is_private,
            )
    return found
