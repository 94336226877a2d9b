"""What kind of file this is, judged by its content."""

import io
import re
import zipfile

from svm_core.environment import IN_BROWSER
from svm_core.errors import DataError
from svm_core.files.confinement import refusing_damage

DAMAGED_ARCHIVE = "The workbook or archive is damaged or locked. Unpack it, or save it again."

# Each needs a byte that no header of a text table has, as "PAR1" and "MATLAB " can begin one.
_SIGNATURES = {
    "workbook": rb"\xd0\xcf\x11\xe0",
    "mat": rb"MATLAB (.{117}(\x00[\x01\x02]IM|[\x01\x02]\x00MI)|\d\.\d MAT-file)",
    "parquet": rb"PAR1.{0,15}[\x00-\x08\x0e-\x19]",
    "npz": rb"\x93NUMPY",
}
_ONLY_IN_APP = {"parquet": "Parquet files"}
_STREAMS = {"gzip": rb"\x1f\x8b", "bz2": rb"BZh\d1AY&SY", "lzma": rb"\xfd7zXZ\x00"}  # by module
_UNREADABLE = {
    "a 7z, RAR or Zstandard archive": rb"7z\xbc\xaf|Rar!\x1a|\(\xb5/\xfd",
    "a tar archive": rb".{257}ustar(\x00|  \x00)",
    "a PDF or RTF document": rb"%PDF-\d\.\d|\{\\rtf",
    "in the HDF5 format": rb"\x89HDF\r\n",
    "in Octave's binary format": rb"Octave-1-[LB][\x00-\x08]",
    "in the Feather format": rb"ARROW1\x00",
    "an SQLite database": rb"SQLite format 3\x00",
    "a Python pickle": rb"\x80[\x04\x05]\x95",
}
_OCTAVE_TYPE = re.compile(r"^[#%] name: .+\n[#%] type: (.+)", re.MULTILINE)
_MARKUP = re.compile(r"\s*(<[!?]|<(html|table)\b)", re.IGNORECASE)
_JSON = re.compile(r'\s*(\{\s*"|\[\s*[\[{])')
_ARFF = re.compile(r"^[ \t]*@(relation|attribute)\s", re.IGNORECASE | re.MULTILINE)
_LIBSVM_ROW = re.compile(
    r"[-+]?[\w.,]++(\s++qid:\d++)?(\s++(0|[1-9]\d*+):[-+.\w?]++(,\d++)?)++\s*+(#.*)?"
)


def binary_format(content: bytes) -> str | None:
    """Returns the format that the first bytes show, if they show one. It may be "archive"."""
    kind = _binary_format(content)
    if IN_BROWSER and kind in _ONLY_IN_APP:
        raise needs_app(_ONLY_IN_APP[kind])
    return kind


def needs_app(files: str) -> DataError:
    return DataError(f"{files} need the installed app, but a table saved as CSV works here.")


def _binary_format(content: bytes) -> str | None:
    if content.startswith(b"PK\x03\x04"):
        return _zip_format(content)
    if stream_compression(content):
        return "archive"
    if kind := _announced(content, _SIGNATURES):
        return kind
    if what := _announced(content, _UNREADABLE):
        raise DataError(f"The file is {what}, which is not read. Save the table as CSV.")
    return None


def stream_compression(content: bytes) -> str | None:
    """Names the standard module that unpacks this file, if it is one compressed stream."""
    return _announced(content, _STREAMS)


def _announced(content: bytes, marks: dict[str, bytes]) -> str | None:
    return next((kind for kind, mark in marks.items() if re.match(mark, content, re.DOTALL)), None)


def _zip_format(content: bytes) -> str:
    with refusing_damage(DAMAGED_ARCHIVE):
        names = [name.lower() for name in zipfile.ZipFile(io.BytesIO(content)).namelist()]
    if any(name.startswith("xl/workbook.") or name == "content.xml" for name in names):
        return "workbook"
    return "npz" if names and names[0].endswith(".npy") else "archive"


def text_format(text: str) -> str:
    head = text[: max(100_000, text.find("\n", 100_000))]
    if _MARKUP.match(head):
        raise DataError("The file is HTML or XML. Save the table as CSV or xlsx, and load that.")
    if _JSON.match(head) or _ARFF.search(head):
        return "json" if _JSON.match(head) else "arff"
    if _OCTAVE_TYPE.search(head):
        types = _OCTAVE_TYPE.findall(text)
        if types[1:] or types[0] != "matrix":  # one full matrix is a plain table under comments
            return "mat"
    # A point at the origin is only a label.
    rows = [row for row in map(str.strip, head.split("\n")) if len(row) > 4 and row[0] != "#"][:50]
    is_libsvm = sum(bool(_LIBSVM_ROW.fullmatch(row)) for row in rows) > len(rows) / 2
    return "libsvm" if is_libsvm else "delimited"
