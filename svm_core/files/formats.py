"""What kind of file this is, judged by its content."""

import re

from svm_core.errors import DataError

_SIGNATURES = {
    "workbook": (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"),
    "mat": (b"MATLAB ",),
    "parquet": (b"PAR1",),
}
_UNREADABLE = (b"7z\xbc\xaf", b"Rar!\x1a", b"%PDF-", b"{\\rtf")
_MARKUP = re.compile(r"\s*(<[!?]|<(html|table)\b)", re.IGNORECASE)
_JSON = re.compile(r'\s*(\{\s*"|\[\s*[\[{])')
_ARFF = re.compile(r"^[ \t]*@(relation|attribute)\s", re.IGNORECASE | re.MULTILINE)
_LIBSVM_ROW = re.compile(
    r"[-+]?[\w.,]++(\s++qid:\d++)?(\s++(0|[1-9]\d*+):[-+.\w?]++(,\d++)?)++\s*+(#.*)?"
)


def binary_format(content: bytes) -> str | None:
    """The format that the first bytes announce, if they announce one."""
    if content.startswith(_UNREADABLE):
        raise DataError("The file is a document or an archive that is not read. Save it as CSV.")
    if content.startswith(b"PK") and b".npy" in content[:300]:
        return "npz"
    return next((kind for kind, marks in _SIGNATURES.items() if content.startswith(marks)), None)


def text_format(text: str) -> str:
    head = text[: max(100_000, text.find("\n", 100_000))]
    if _MARKUP.match(head):
        raise DataError("The file is HTML or XML. Save the table as CSV or xlsx, and load that.")
    if _JSON.match(head) or _ARFF.search(head):
        return "json" if _JSON.match(head) else "arff"
    # A point at the origin is only a label.
    rows = [row for row in map(str.strip, head.split("\n")) if len(row) > 4 and row[0] != "#"][:50]
    is_libsvm = sum(bool(_LIBSVM_ROW.fullmatch(row)) for row in rows) > len(rows) / 2
    return "libsvm" if is_libsvm else "delimited"
