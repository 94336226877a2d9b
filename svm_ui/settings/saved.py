"""The whole state as one JSON file, with the uploaded files inside it."""

import base64
import json
from collections.abc import Callable

from svm_core.errors import DataError
from svm_core.files.limits import check_bytes
from svm_ui.settings.checks import text
from svm_ui.settings.document import VERSION, check_version, from_document, to_document
from svm_ui.settings.values import Settings

FORMAT = "svm-playground"
MAX_MEGABYTES = 72  # two of the largest uploads in base 64, and room for edits


def to_saved(settings: Settings, page: str, content: Callable[[str], bytes]) -> bytes:
    """`content` gives a file by its digest."""
    state = to_document(settings)
    saved = {"format": FORMAT, "version": VERSION, "page": page, "state": state}
    shown, wanted = settings.data.upload, settings.wanted.upload
    uploads = {"upload": shown, "second": settings.evaluation.second}
    for key, upload in (uploads | {"draft": None if wanted == shown else wanted}).items():
        if upload:
            encoded = base64.b64encode(content(upload.digest)).decode()
            saved[key] = {"name": upload.name, "base64": encoded}
    return json.dumps(saved, ensure_ascii=False, indent=1).encode()


def looks_saved(content: bytes) -> bool:
    start = content[:200]
    return b"{" in start[:10] and f'"{FORMAT}"'.encode() in start


def from_saved(content: bytes, keep: Callable[[bytes], str]) -> tuple[Settings, str]:
    """The settings and the page. `keep` takes each file inside, and gives its digest."""
    if len(content) > MAX_MEGABYTES * 2**20:
        raise DataError(f"It is larger than the limit of {MAX_MEGABYTES} MB.")
    try:
        saved = json.loads(content)
    except (ValueError, RecursionError):
        raise DataError("It is not whole JSON. Choose a file made by “Save everything”.") from None
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise DataError("It was not saved by this app. Choose a file made by “Save everything”.")
    check_version(saved.get("version"))
    state = saved.get("state")
    for key, name in (("upload", "file"), ("second", "second")):
        if key in saved and isinstance(state, dict):
            state[name] = _file(saved[key], keep)
    if isinstance(state, dict) and isinstance(state.get("pin"), dict):
        state["pin"]["file"] = state.get("file")
    if isinstance(state, dict) and isinstance(state.get("draft"), dict):
        has_own = "draft" in saved
        state["draft"]["file"] = _file(saved["draft"], keep) if has_own else state.get("file")
    return from_document(state), str(saved.get("page"))


def _file(entry: dict[str, str], keep: Callable[[bytes], str]) -> list[str]:
    try:
        name, content = text(entry["name"]), base64.b64decode(entry["base64"], validate=True)
    except (KeyError, TypeError, ValueError):
        raise DataError("The data file inside it is damaged. Save it again.") from None
    check_bytes(len(content))
    return [name, keep(content)]
