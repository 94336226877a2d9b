"""Settings as the query of a link. A user's file never enters one.

With `has_files`, whoever opens the link has the files already, as a course's students do. It then
holds what was chosen for them, which otherwise is the user's own affair.
"""

import base64
import json
import zlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import partial
from urllib.parse import urlencode

from svm_core.errors import DataError
from svm_core.evaluation.study import FILE
from svm_core.files.nesting import shallow
from svm_ui.settings.document import (
    FIELDS,
    VERSION,
    Document,
    check_version,
    from_document,
    to_document,
)
from svm_ui.settings.old_forms import OLD_NAMES, OLD_TEXTS, upgraded
from svm_ui.settings.values import ROLES, UPLOAD, DataSettings, Settings

MAX_POINTS = 500  # drawn or edited
# Characters of the query. On a real network the server refuses a request's head of over 16 kB.
MAX_LENGTH = 14_500
MAX_LENGTH_READ = 24_000  # links this long have been given out
MAX_UNPACKED = 300_000  # bytes

ADDRESS_VARIABLE = "SVM_PLAYGROUND_ADDRESS"  # the host for links, in place of a loopback name
LOOPBACK = ("localhost", "127.0.0.1", "::1")

_PACKED = ("edits", "curve_edits", "pin")
_NAMES = {"pin", *(name for name, field in FIELDS.items() if not field.is_private)}
_OF_FILES = {"reading", "typed", *(f"{role}_reading" for role in ROLES)}
_compact = partial(json.dumps, separators=(",", ":"), ensure_ascii=False)


@dataclass(frozen=True)
class Link:
    query: dict[str, str]
    left_out: str = ""  # a sentence, when the link does not hold all that is on screen


def to_link(settings: Settings, *, has_files: bool = False) -> Link:
    left_out = "" if has_files else _files_left_out(settings)
    if settings.data.source == UPLOAD and not has_files:
        # Column names, classes and coordinates all come from the file.
        settings = replace(settings, data=DataSettings(UPLOAD)).without_users_values()
    unpinned = settings.with_view(pinned=None)
    for candidate, lacks in (
        (settings, left_out),
        (unpinned, "The pin is too large for the link."),
        (
            replace(unpinned, data=settings.data.unedited, curve=settings.curve.unedited),
            f"Your edits are not in the link, which holds up to {MAX_POINTS} points. Save them.",
        ),
    ):
        if query := _query_if_short(candidate, _names(has_files)):
            return Link(query, lacks)
    bare = {"v": str(VERSION), "data": settings.data.source}
    return Link(bare, "These settings are too long for a link. Save them.")


def from_link(
    query: Mapping[str, str],
    *,
    has_files: bool = False,
    page: str = "",
    own_lessons: Collection[str] = (),
) -> Settings:
    """Reads settings from a link, ignoring names that are not ours.

    Raises `DataError` for a damaged link.

    `page` and `own_lessons` serve to convert an older link.
    """
    if sum(map(len, query.values())) > MAX_LENGTH_READ:
        raise DataError(f"It is longer than the limit of {MAX_LENGTH_READ:,} characters.")
    if "v" not in query:
        raise DataError("It has no format version.")
    check_version(query["v"])
    document = {}
    for name in query.keys() & {*_names(has_files), *OLD_NAMES}:
        try:
            document[name] = _decoded(name, query[name])
        except (ValueError, zlib.error, RecursionError):
            raise DataError(f"Its “{name}” part is cut short, too large or garbled.") from None
    return from_document(upgraded(document, query["v"], page, own_lessons))


def is_link(query: Mapping[str, str]) -> bool:
    return bool(query.keys() & {"v", *_NAMES})


def _names(has_files: bool) -> set[str]:
    return _NAMES | _OF_FILES if has_files else _NAMES


def _files_left_out(settings: Settings) -> str:
    if settings.evaluation.test == FILE and settings.evaluation.second:
        lacking = "Your two files are" if settings.uses_a_file else "Your test file is"
        return f"{lacking} not in the link."
    return "Your file is not in the link." if settings.uses_a_file else ""


def _query_if_short(settings: Settings, names: set[str]) -> dict[str, str] | None:
    if len(settings.data.edits.placed + settings.curve.edits.placed) > MAX_POINTS:
        return None
    document = _only(to_document(settings), names)
    if len(_compact(document).encode()) > MAX_UNPACKED:
        return None
    query = {"v": str(VERSION)} | {name: _encoded(name, value) for name, value in document.items()}
    return query if len(urlencode(query)) <= MAX_LENGTH else None


def _only(document: Document, names: set[str]) -> Document:
    return {
        name: _only(value, names) if name == "pin" else value
        for name, value in document.items()
        if name in names
    }


def _encoded(name: str, value: object) -> str:
    if name in _PACKED:
        return (
            base64.urlsafe_b64encode(zlib.compress(_compact(value).encode())).decode().rstrip("=")
        )
    return str(value) if FIELDS[name].is_text else _compact(value)


def _decoded(name: str, written: str) -> object:
    if name not in _PACKED:
        is_text = FIELDS[name].is_text if name in FIELDS else name in OLD_TEXTS
        return written if is_text else json.loads(shallow(written))
    unpacker = zlib.decompressobj()
    unpacked = unpacker.decompress(base64.urlsafe_b64decode(written + "=="), MAX_UNPACKED)
    if not unpacker.eof:
        raise ValueError(name)
    return json.loads(shallow(unpacked.decode()))
