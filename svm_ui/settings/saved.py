"""The whole state as one JSON file, with the uploaded file inside it."""

import base64
import json

from svm_core.data.limits import check_bytes
from svm_core.errors import DataError
from svm_ui.settings.checks import text
from svm_ui.settings.document import VERSION, check_version, from_document, to_document
from svm_ui.settings.values import Settings, Upload

FORMAT = "svm-playground"
MAX_MEGABYTES = 40  # the largest upload in base 64, and room for edits


def to_saved(settings: Settings, page: str) -> str:
    saved = {"format": FORMAT, "version": VERSION, "page": page, "state": to_document(settings)}
    if upload := settings.data.upload:
        saved["upload"] = {"name": upload.name, "base64": base64.b64encode(upload.content).decode()}
    return json.dumps(saved, ensure_ascii=False, indent=1)


def looks_saved(content: bytes) -> bool:
    start = content[:200]
    return b"{" in start[:10] and f'"{FORMAT}"'.encode() in start


def from_saved(content: bytes) -> tuple[Settings, str]:
    """The settings and the page. Raises `DataError` for anything but a whole saved file."""
    if len(content) > MAX_MEGABYTES * 2**20:
        raise DataError(f"It is larger than the limit of {MAX_MEGABYTES} MB.")
    try:
        saved = json.loads(content)
    except (ValueError, RecursionError):
        raise DataError("It is not whole JSON. Choose a file made by “Save everything”.") from None
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise DataError("It was not saved by this app. Choose a file made by “Save everything”.")
    check_version(saved.get("version"))
    upload = _upload(saved["upload"]) if "upload" in saved else None
    return from_document(saved.get("state"), upload), str(saved.get("page"))


def _upload(entry: dict[str, str]) -> Upload:
    try:
        upload = Upload(text(entry["name"]), base64.b64decode(entry["base64"], validate=True))
    except (KeyError, TypeError, ValueError):
        raise DataError("The data file inside it is damaged. Save it again.") from None
    check_bytes(len(upload.content))
    return upload
