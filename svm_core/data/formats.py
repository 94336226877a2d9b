"""What kind of file this is, judged by its content."""

import re
from enum import Enum


class Format(Enum):
    """A kind of file. Its value names it in messages."""

    DELIMITED = "delimited text"
    WORKBOOK = "a workbook"
    COMPRESSED = "a compressed archive"
    DOCUMENT = "a document, not a table"
    MARKUP = "JSON, HTML or XML"
    ARFF = "ARFF"
    LIBSVM = "LIBSVM"


_SIGNATURES = {
    Format.WORKBOOK: (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"),
    Format.COMPRESSED: (b"\x1f\x8b", b"BZh91AY", b"\xfd7zXZ", b"7z\xbc\xaf", b"Rar!\x1a"),
    Format.DOCUMENT: (b"%PDF-", b"{\\rtf"),
}
_MARKUP = re.compile(r'\s*(<[!?]|<(html|table)\b|\{\s*"|\[\s*[\[{])', re.IGNORECASE)
_ARFF = re.compile(r"^[ \t]*@(relation|attribute)\s", re.IGNORECASE | re.MULTILINE)
_LIBSVM_ROW = re.compile(r"[-+.,\w]++(\s++qid:\d++)?(\s++\d++:[-+.,\w?]++)++\s*+(#.*)?")


def binary_format(content: bytes) -> Format | None:
    """The format that the first bytes announce, if they announce one."""
    return next((kind for kind, marks in _SIGNATURES.items() if content.startswith(marks)), None)


def text_format(text: str) -> Format:
    """The format of a decoded file."""
    head = text[:100_000]
    if _MARKUP.match(head):
        return Format.MARKUP
    if _ARFF.search(head):
        return Format.ARFF
    lines = [line.strip() for line in head.split("\n")]
    rows = [line for line in lines if line and not line.startswith("#")][:50]
    # A point at the origin is only a label, and a long row is cut after a whole pair.
    rows = [row if len(row) < 500 else row[:500].rpartition(" ")[0] for row in rows if len(row) > 4]
    if sum(bool(_LIBSVM_ROW.fullmatch(row)) for row in rows) > len(rows) / 2:
        return Format.LIBSVM
    return Format.DELIMITED
