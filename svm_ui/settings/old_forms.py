"""Version 1 of a document is converted here as it is read. Nothing else knows what it meant."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

from svm_core.evaluation.columns import UNUSED
from svm_ui.settings.document import Document
from svm_ui.settings.values import UPLOAD

OLD_NAMES = ("balanced", "examples", "mark", "without")
OLD_TEXTS = ("mark",)  # which a link holds as they are, and not as JSON
# The encodings that version 1 guessed among. Its files must keep their columns' names.
_CODE_PAGES = [
    "cp1252",
    "gb18030",
    "cp1251",
    "cp932",
    "cp949",
    "big5hkscs",
    "cp1253",
    "cp1254",
    "cp1256",
]
_COUNTED_FROM_0 = "circles"  # a bundled lesson


def upgraded(
    document: Document, version: object, page: str, own_lessons: Collection[str] = ()
) -> Document:
    """Returns today's form of a document that this page showed. `own_lessons` are a teacher's."""
    if str(version) != "1":
        return document
    new: Document = _with_todays_tables(document)
    if document.get("balanced") == 1 and page in ("evaluate", "gamma", "lessons"):
        new["weighted"] = 1  # these weights applied to scores alone
    is_bundled = _COUNTED_FROM_0 not in own_lessons and not document.get("editor")
    if document.get("lesson") == _COUNTED_FROM_0 and is_bundled:
        with suppress(TypeError):  # reading the document names a wrong value
            new["step"] = document.get("step", 1) + 1
    return new


def _with_todays_tables(document: Any, depth: int = 0) -> Any:
    """Converts what was chosen for a table and its second file, here and in documents within."""
    if not isinstance(document, dict) or depth > 2:
        return document
    new = {name: value for name, value in document.items() if name not in OLD_NAMES}
    with suppress(TypeError):  # reading the document names a wrong value
        if left_out := document.get("without"):
            new["kinds"] = [*document.get("kinds", ()), *([name, UNUSED] for name in left_out)]
        if document.get("file") or document.get("data") == UPLOAD:
            new["reading"] = {"code_pages": _CODE_PAGES} | document.get("reading", {})
        if "aside" in document:
            new["aside"] = [_with_todays_tables(each, depth + 1) for each in document["aside"]]
    if second := document.get("second"):  # one file served both to test on and to predict
        new["predicted"] = second
    if mark := document.get("mark"):
        new["second_reading"] = new["predicted_reading"] = {"decimal": mark}
    inner = new.keys() & {"pin", "draft"}
    return new | {name: _with_todays_tables(new[name], depth + 1) for name in inner}


def asks_for_example(query: dict[str, str]) -> bool:
    """Tells whether a view with an example showed that in place of this link's linear model."""
    return (query.get("v"), query.get("examples")) == ("1", "1") and query.get("kernelised") != "1"
