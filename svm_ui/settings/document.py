"""Settings as a flat JSON object: the form that links, saved files and the tab share."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from svm_core.errors import DataError
from svm_core.files.table import ReadOptions
from svm_ui.settings.edits import Edits
from svm_ui.settings.fields import declared_fields
from svm_ui.settings.manuscript import Manuscript, manuscript_document
from svm_ui.settings.values import SOURCES, Pinned, Settings, Upload

VERSION = 2
SHARED = ("present", "wbc")  # by the lessons and the own work of one reader

Document = dict[str, Any]

FIELDS = declared_fields(Settings)


def to_document(settings: Settings) -> Document:
    document = {
        name: _plain(value)
        for name, field in FIELDS.items()
        if (value := value_of(settings, name)) != field.when_absent
    }
    if pinned := settings.view.pinned:
        document["pin"] = to_document(Settings(pinned.data, pinned.model))
    if settings.draft:
        document["draft"] = to_document(Settings(settings.draft))
    if settings.aside:
        document["aside"] = list(map(to_document, settings.aside))
    return document


def value_of(settings: Settings, name: str) -> Any:
    """Returns the setting that is stored under this name."""
    return getattr(getattr(settings, FIELDS[name].part), FIELDS[name].attribute)


def from_document(document: object, depth: int = 0) -> Settings:
    """Reads settings from a document, ignoring unknown names.

    Raises `DataError`, naming the first wrong value.
    """
    if not isinstance(document, dict) or document.get("data") is None:
        raise DataError("It does not say which data to show.")
    if depth > 2:  # the pin of a table that was set aside
        raise DataError("Its pin has a pin of its own.")
    settings = with_fields(Settings(), {name: document.get(name) for name in FIELDS})
    if "pin" in document:
        pinned = from_document(document["pin"], depth=max(2, depth + 1))
        settings = settings.with_view(pinned=Pinned(pinned.data, pinned.model))
    if "draft" in document:
        settings = replace(settings, draft=from_document(document["draft"], depth + 1).data)
    aside = document.get("aside", [])
    if not isinstance(aside, list) or len(aside) > len(SOURCES):
        raise DataError("Its list of other tables is wrong.")
    return replace(settings, aside=tuple(from_document(each, depth + 1) for each in aside))


def with_fields(settings: Settings, values: Mapping[str, object]) -> Settings:
    """Returns the settings with these values, given by their stored names.

    None stands for an absent value.
    """
    parts: dict[str, dict[str, Any]] = defaultdict(dict)
    for name, value in values.items():
        if (field := FIELDS.get(name)) is None:
            raise DataError(f"There is no setting “{name[:40]}”. Nothing has changed.")
        try:
            checked = field.when_absent if value is None else field.check(value)
        except ValueError as error:
            subject = "it " if str(error).startswith(("must", "is ")) else ""
            problem = f"The value for “{name}” is wrong: {subject}{error}"
            raise DataError(problem.rstrip(".") + ".") from error
        parts[field.part][field.attribute] = checked
    changed = {part: replace(getattr(settings, part), **new) for part, new in parts.items()}
    return replace(settings, **changed)


def check_version(version: object) -> None:
    if str(version) not in ("1", str(VERSION)):
        raise DataError(
            f"Its format version is {str(version)[:20]!r}, and this app reads up to version "
            f"{VERSION}. If it comes from a newer app, update this one."
        )


def _plain(value: object) -> object:
    if isinstance(value, Edits):
        return [value.placed, value.removed, value.only]
    if isinstance(value, Manuscript):
        return manuscript_document(value)
    if isinstance(value, Upload):
        return [value.name, value.digest]
    if isinstance(value, ReadOptions):
        return {name: option for name, option in vars(value).items() if option is not None}
    return int(value) if isinstance(value, bool) else value
