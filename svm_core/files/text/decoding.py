"""Bytes to text."""

import codecs
import re
from collections.abc import Sequence

from svm_core.errors import DataError

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Among all encodings, a short file is usually guessed wrongly. Big5 would take most Western ones.
CODE_PAGES = (
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp874"),
    *("gb18030", "cp932", "cp949"),
)
_BINARY = "The file is binary, not text. Save the table as CSV and load that."


def decode(
    content: bytes, encoding: str | None, code_pages: Sequence[str] | None = None
) -> tuple[str, str]:
    """Returns the text, with every line ending in a line feed, and the encoding that gave it."""
    from chardet import detect

    # chardet calls a file binary if it begins like one, as a header that begins with PAR1 does.
    shown = b"  " + content if re.match(rb"[!-~]{2}", content) else content
    among = (*_UNICODE, *(code_pages or CODE_PAGES))
    name = encoding or detect(shown, include_encodings=among, max_bytes=2**30)["encoding"]
    if name is None:
        raise DataError(f"{_BINARY} If it is text, choose its encoding.")
    try:
        text = content.decode(name)
    except UnicodeError as error:
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise DataError(
            f"Line {line} is not {name} text. "
            "Choose another encoding, or save the file as CSV in UTF-8."
        ) from None
    except (LookupError, ValueError):
        raise DataError(f"There is no encoding {name!r}. Try utf-8 or cp1252.") from None
    # Joined files carry byte-order marks inside, and DOS files end with Ctrl-Z.
    text = text.replace("\ufeff", "").rstrip("\x00\x1a")
    if re.search(r"[\x00-\x08\x0e-\x19]", text[:100_000]):
        raise DataError(_BINARY)
    for line_end in ("\r\r\n", "\r\n", "\r", "\x85", "\u2028"):
        text = text.replace(line_end, "\n")
    return text, encoding or codecs.lookup(name).name
