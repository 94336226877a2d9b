"""The one table inside a zip, gzip, bzip2 or xz file."""

import io
import re
import zipfile
from importlib import import_module

from svm_core.errors import DataError
from svm_core.files.confinement import refusing_damage
from svm_core.files.formats.recognising import DAMAGED_ARCHIVE, binary_format, stream_compression
from svm_core.files.limits import MAX_BYTES, check_bytes
from svm_core.files.phrases import listed, quoted

_NEVER_A_TABLE = re.compile(
    r"(^|/)(\.|__MACOSX/|(thumbs\.db|desktop\.ini|index|(readme|licen[cs]e)(\.\w+)?)$)"
    r"|(/|\.names|\.md|\.pdf)$",
    re.IGNORECASE,
)
_LIKE_A_DOCUMENT = re.compile(r"(^|/)(__|readme|licen[cs]e)", re.IGNORECASE)
_COMPANION = re.compile(
    r"(^|/)(notes?|about|description)\.txt$|\.(png|jpe?g|svg|html?|docx?|py|ipynb|r|m)$",
    re.IGNORECASE,
)
_TABLE = re.compile(r"\.([ct]sv|xlsx?|ods|json|parquet|arff|data?|mat|npz)$", re.IGNORECASE)


def unpacked(content: bytes) -> tuple[bytes, list[str]]:
    """Returns the table's file from an archive, and a note on tables not read.

    Any other file stays as it is.
    """
    if binary_format(content) != "archive":
        return content, []
    with refusing_damage(DAMAGED_ARCHIVE):
        if compression := stream_compression(content):
            file, notes = import_module(compression).open(io.BytesIO(content)), list[str]()
        else:
            archive = zipfile.ZipFile(io.BytesIO(content))
            name, notes = _table_among(archive.namelist())
            check_bytes(archive.getinfo(name).file_size, "Unpacked, the")
            file = archive.open(name)
        content = file.read(MAX_BYTES + 1)
    check_bytes(len(content), "Unpacked, the")
    if binary_format(content) == "archive":
        raise DataError("The archive holds another archive. Unpack it, and load one table.")
    return content, notes


def _table_among(members: list[str]) -> tuple[str, list[str]]:
    names = [name for name in members if not _NEVER_A_TABLE.search(name)]
    least = min(map(_doubt, names), default=0)
    best = [name for name in names if _doubt(name) == least]
    if len(best) != 1:
        found = listed(list(map(quoted, best)), 4) or "no table"
        raise DataError(f"The archive holds {found}. Unpack it, and load one table.")
    others = [quoted(name) for name in names if name != best[0] and _TABLE.search(name)]
    return best[0], [f"Read {quoted(best[0])}, and not {listed(others, 4)}."] if others else []


def _doubt(name: str) -> int:
    """Rates how unlikely it is, by its name, that this member is the table."""
    if _LIKE_A_DOCUMENT.search(name):
        return 1 if _TABLE.search(name) else 3
    return 2 if _COMPANION.search(name) else 0
