"""Bytes to text."""

import codecs
import re
from contextlib import suppress

from svm_core.errors import DataError

_SAMPLE_BYTES = 20_000
# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")


def decode(content: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, with every line ending in a line feed, and the encoding that gave it."""
    encoding = encoding or _guess_encoding(content)
    try:
        text = content.decode(encoding)
    except UnicodeError as error:
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise DataError(
            f"Line {line} is not {encoding} text. "
            "Choose another encoding, or save the file as CSV in UTF-8."
        ) from None
    except (LookupError, ValueError):
        raise DataError(f"There is no encoding {encoding!r}. Try utf-8 or cp1252.") from None
    # Joined files carry byte-order marks inside, and DOS files end with Ctrl-Z.
    text = text.replace("\ufeff", "").rstrip("\x00\x1a")
    if _CONTROL.search(text):
        raise DataError("The file is binary, not text. Save the table as CSV and load that.")
    for line_end in ("\r\r\n", "\r\n", "\r", "\x85", "\u2028"):
        text = text.replace(line_end, "\n")
    return text, encoding


def _guess_encoding(content: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if content.startswith(mark):
            return encoding
    head = content[:_SAMPLE_BYTES]
    even_zeros, odd_zeros = head[::2].count(0), head[1::2].count(0)
    if len(content) % 2 == 0 and abs(even_zeros - odd_zeros) > len(head) / 4:
        return "utf-16-be" if even_zeros > odd_zeros else "utf-16-le"
    if b"\0" in head:
        return "latin-1"  # binary, which decodes and is then refused as such
    if _decodes(content, "utf-8"):
        return "utf-8"
    candidates = [*_legacy_candidates(content), "cp1252", "latin-1"]
    return next(encoding for encoding in candidates if _decodes(content, encoding))


def _legacy_candidates(content: bytes) -> list[str]:
    """Encodings to try before cp1252, where the text is not in Latin letters."""
    first = re.search(rb"[\x80-\xff]", content)
    start = content.rfind(b"\n", 0, first.start() if first else 0) + 1
    sample = content[start : start + _SAMPLE_BYTES]
    # Accents stand alone or beside plain letters; other scripts fill whole words.
    accents = len(re.findall(rb"[\x80-\xff]+", sample))
    words = len(re.findall(rb"[\x80-\xff]{3,}|(?<![A-Za-z])[\x80-\xff]{2}", sample))
    if words < accents / 3:
        return []
    import chardet

    found = chardet.detect(b" ".join(re.findall(rb"[A-Za-z\x80-\xff]+", sample)))
    detected = [found["encoding"].lower()] if found["encoding"] else []
    # A few column names are too little to tell by, and GBK is the likeliest.
    if found["confidence"] < 0.5 and _decodes(content, "gb2312"):
        return ["gbk"]
    return [*detected, "gbk"]


def _decodes(content: bytes, encoding: str) -> bool:
    with suppress(UnicodeError, LookupError):
        content.decode(encoding)
        return True
    return False
