"""The one table inside a zip or gzip file."""

import gzip
import io
import re
import zipfile

from svm_core.errors import DataError
from svm_core.files.limits import MAX_BYTES, check_bytes
from svm_core.files.phrases import listed, quoted

_OWN_FORMAT = re.compile(r"xl/|content\.xml|.*\.npy$", re.IGNORECASE)
_NO_TABLE = re.compile(
    r"(^|/)(\.|__|readme|licen[cs]e|index$)|(/|\.names|\.md|\.pdf)$", re.IGNORECASE
)


def unpacked(content: bytes) -> bytes:
    """Any other file comes back as it is."""
    check_bytes(len(content))
    try:
        if content.startswith(b"\x1f\x8b"):
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(MAX_BYTES + 1)
        elif content.startswith(b"PK\x03\x04"):
            archive = zipfile.ZipFile(io.BytesIO(content))
            if any(map(_OWN_FORMAT.match, archive.namelist())):
                return content
            names = [name for name in archive.namelist() if not _NO_TABLE.search(name)]
            if len(names) != 1:
                found = listed(list(map(quoted, names)), 4) or "no table"
                raise DataError(f"The archive holds {found}. Unpack it, and load one table.")
            content = archive.open(names[0]).read(MAX_BYTES + 1)
    except DataError:
        raise
    except Exception as error:  # damage shows as any of a dozen kinds
        raise DataError(
            "The workbook or archive is damaged or locked. Unpack it, or save it again."
        ) from error
    check_bytes(len(content), "Unpacked, the")
    return content
