"""Settings as the query of a link. A user's file never enters one."""

import base64
import json
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from urllib.parse import urlencode

from svm_core.errors import DataError
from svm_ui.settings.document import FIELDS, VERSION, check_version, from_document, to_document
from svm_ui.settings.edits import Edits
from svm_ui.settings.values import UPLOAD, DataSettings, Settings

MAX_POINTS = 500  # drawn or edited
MAX_LENGTH = 24_000  # characters of the query
MAX_UNPACKED = 300_000  # bytes

_PACKED = ("edits", "pin")
_compact = partial(json.dumps, separators=(",", ":"), ensure_ascii=False)


@dataclass(frozen=True)
class Link:
    query: dict[str, str]
    left_out: str = ""  # a sentence, when the link does not hold all that is on screen


def to_link(settings: Settings) -> Link:
    if settings.data.source == UPLOAD:
        # Column names, classes and coordinates all come from the file.
        bare = replace(settings, data=DataSettings(UPLOAD)).without_users_values()
        return Link(_query(bare), "Your file is not in the link.")
    settings = settings.with_data(upload=None, reading=DataSettings().reading)
    pinned = settings.view.pinned
    if pinned:
        clean = replace(pinned.data, upload=None, reading=settings.data.reading)
        settings = settings.with_view(pinned=replace(pinned, data=clean))
    unpinned = settings.with_view(pinned=None)
    if len(settings.data.edits.placed) <= MAX_POINTS:
        for candidate, left_out in (
            (settings, ""),
            (unpinned, "The pin is too large for the link."),
        ):
            if query := _query_if_short(candidate):
                return Link(query, left_out)
    return Link(
        _query(unpinned.with_data(edits=Edits())),
        f"Your edits are not in the link, which holds up to {MAX_POINTS} points. Save them.",
    )


def from_link(query: Mapping[str, str]) -> Settings:
    """Raises `DataError` for a damaged link. Names that are not ours are ignored."""
    if sum(map(len, query.values())) > MAX_LENGTH:
        raise DataError(f"It is longer than the limit of {MAX_LENGTH:,} characters.")
    if "v" not in query:
        raise DataError("It has no format version.")
    check_version(VERSION if query["v"] == str(VERSION) else query["v"])
    document = {}
    for name in query.keys() & {*FIELDS, *_PACKED}:
        try:
            document[name] = _decoded(name, query[name])
        except (ValueError, zlib.error, RecursionError):
            raise DataError(f"Its “{name}” part is cut short, too large or garbled.") from None
    return from_document(document)


def is_link(query: Mapping[str, str]) -> bool:
    return bool(query.keys() & {"v", *FIELDS})


def _query_if_short(settings: Settings) -> dict[str, str] | None:
    if len(_compact(to_document(settings)).encode()) > MAX_UNPACKED:
        return None
    query = _query(settings)
    return query if len(urlencode(query)) <= MAX_LENGTH else None


def _query(settings: Settings) -> dict[str, str]:
    encoded = {name: _encoded(name, value) for name, value in to_document(settings).items()}
    return {"v": str(VERSION)} | encoded


def _encoded(name: str, value: object) -> str:
    if name in _PACKED:
        return (
            base64.urlsafe_b64encode(zlib.compress(_compact(value).encode())).decode().rstrip("=")
        )
    return str(value) if FIELDS[name].is_text else _compact(value)


def _decoded(name: str, written: str) -> object:
    if name not in _PACKED:
        return written if FIELDS[name].is_text else json.loads(written)
    unpacker = zlib.decompressobj()
    unpacked = unpacker.decompress(base64.urlsafe_b64decode(written + "=="), MAX_UNPACKED)
    if not unpacker.eof:
        raise ValueError(name)
    return json.loads(unpacked)
