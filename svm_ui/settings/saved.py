"""The whole state as one JSON file, with the uploaded files inside it."""

import base64
import json
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from svm_core.errors import DataError
from svm_core.files.limits import check_bytes
from svm_core.files.nesting import shallow
from svm_ui.settings.checks import text
from svm_ui.settings.document import VERSION, check_version, from_document, to_document
from svm_ui.settings.old_forms import upgraded
from svm_ui.settings.values import ROLES, Settings, Upload

FORMAT = "svm-playground"
# Four of the largest uploads in base 64, and room for edits. frontend/host/host.js repeats it.
MAX_MEGABYTES = 144


class Saved(NamedTuple):
    settings: Settings
    page: str
    own: Settings | None  # the work on the other pages, if it was saved on Lessons
    panel: str  # the page that has the step's view


def to_saved(
    settings: Settings, page: str, content: Callable[[str], bytes], panel: str = ""
) -> bytes:
    """Returns the work as a file to save.

    `content` gives a file by its digest. Work too large to open again is refused.
    """
    state = to_document(settings)
    saved = {"format": FORMAT, "version": VERSION, "page": page, "state": state}
    named = list(_uploads(settings))
    if own := settings.screen.own_work:
        saved["own"] = to_document(other := from_document(upgraded(dict(own), own.get("v"), "")))
        named += _uploads(other)
    if panel:
        saved["panel"] = panel
    shown, wanted = settings.data.upload, settings.wanted.upload
    uploads = {"upload": shown, "second": settings.evaluation.second}
    uploads["draft"] = None if wanted == shown else wanted

    def entry(upload: Upload) -> dict[str, str]:
        return {"name": upload.name, "base64": base64.b64encode(content(upload.digest)).decode()}

    saved |= {key: entry(upload) for key, upload in uploads.items() if upload}
    held = {upload.digest for upload in uploads.values() if upload}
    if others := {each.digest: each for each in named if each.digest not in held}:
        saved["files"] = list(map(entry, others.values()))
    whole = json.dumps(saved, ensure_ascii=False, indent=1).encode()
    if len(whole) > MAX_MEGABYTES * 2**20:
        raise DataError(
            f"With its files, this work is larger than the {MAX_MEGABYTES} MB that can be opened "
            "again. Remove a file that you no longer need, and save again."
        )
    return whole


def _uploads(settings: Settings) -> Iterator[Upload]:
    """Yields every file that the settings name, including those of a pin, a course and tables set
    aside.
    """
    pinned = settings.view.pinned
    recipes = (settings.data, settings.draft, pinned.data if pinned else None)
    yield from (recipe.upload for recipe in recipes if recipe and recipe.upload)
    yield from filter(None, map(settings.evaluation.file, ROLES))
    if manuscript := settings.lesson.manuscript:
        yield from (Upload(*file) for file in manuscript.course.files)
    for each in settings.aside:
        yield from _uploads(each)


def looks_saved(content: bytes) -> bool:
    start = content[:200]
    return b"{" in start[:10] and f'"{FORMAT}"'.encode() in start


def from_saved(
    content: bytes, keep: Callable[[bytes], str], own_lessons: Collection[str] = ()
) -> Saved:
    """Reads the settings and the page from saved work.

    `keep` takes each file inside, and gives its digest.
    """
    if len(content) > MAX_MEGABYTES * 2**20:
        raise DataError(f"It is larger than the limit of {MAX_MEGABYTES} MB.")
    try:
        saved = json.loads(shallow(content.decode(json.detect_encoding(content))))
    except (ValueError, RecursionError):
        raise DataError("It is not whole JSON. Choose a file made by “Save everything”.") from None
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise DataError("It was not saved by this app. Choose a file made by “Save everything”.")
    check_version(saved.get("version"))
    state = saved.get("state")
    others = saved.get("files", [])
    held = [_file(entry, keep)[1] for entry in (others if isinstance(others, list) else [others])]
    for key, name in (("upload", "file"), ("second", "second")):
        if key in saved and isinstance(state, dict):
            state[name] = _file(saved[key], keep)
    if isinstance(state, dict) and isinstance(pin := state.get("pin"), dict):
        has_own = any(digest in str(pin.get("file")) for digest in held)
        pin["file"] = pin["file"] if has_own else state.get("file")
    if isinstance(state, dict) and isinstance(state.get("draft"), dict):
        has_own = "draft" in saved
        state["draft"]["file"] = _file(saved["draft"], keep) if has_own else state.get("file")
    page, document = str(saved.get("page")), state if isinstance(state, dict) else {}
    settings = from_document(upgraded(document, saved["version"], page, own_lessons))
    own = from_document(saved["own"]) if "own" in saved else None
    return Saved(settings, page, own, str(saved.get("panel", "playground")))


def _file(entry: dict[str, str], keep: Callable[[bytes], str]) -> list[str]:
    try:
        name, content = text(entry["name"]), base64.b64decode(entry["base64"], validate=True)
    except (KeyError, TypeError, ValueError):
        raise DataError("The data file inside it is damaged. Save it again.") from None
    check_bytes(len(content))
    return [name, keep(content)]
