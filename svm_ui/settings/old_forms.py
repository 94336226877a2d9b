"""Version 1 of a document is converted here as it is read. Nothing else knows what it meant."""

from collections.abc import Collection
from contextlib import suppress

from svm_ui.settings.document import Document

OLD_NAMES = ("balanced", "examples")
_COUNTED_FROM_0 = "circles"  # a bundled lesson


def upgraded(
    document: Document, version: object, page: str, own_lessons: Collection[str] = ()
) -> Document:
    """Returns today's form of a document that this page showed. `own_lessons` are a teacher's."""
    if str(version) != "1":
        return document
    new = {name: value for name, value in document.items() if name not in OLD_NAMES}
    if document.get("balanced") == 1 and page in ("evaluate", "gamma", "lessons"):
        new["weighted"] = 1  # these weights applied to scores alone
    is_bundled = _COUNTED_FROM_0 not in own_lessons and not document.get("editor")
    if document.get("lesson") == _COUNTED_FROM_0 and is_bundled:
        with suppress(TypeError):  # reading the document names a wrong value
            new["step"] = document.get("step", 1) + 1
    return new


def asks_for_example(query: dict[str, str]) -> bool:
    """Tells whether a view with an example showed that in place of this link's linear model."""
    return (query.get("v"), query.get("examples")) == ("1", "1") and query.get("kernelised") != "1"
