"""Numbers as a student types them: decimals and fractions, with commas or spaces between."""

import re
import unicodedata
from contextlib import suppress

from svm_core.errors import DataError

_DECIMAL = r"(?:[0-9]{1,20}(?:\.[0-9]{0,30})?|\.[0-9]{1,30})"
_NUMBER = re.compile(rf"([+-]?{_DECIMAL})(?:/({_DECIMAL})|([eE][+-]?[0-9]{{1,2}}))?")
_VULGAR = re.compile(r"(?<![0-9./])[¼-¾⅐-⅞](?![0-9./])")  # 1½ is not 11/2, so it is left unread

_FRACTION_CELL = re.compile(
    rf"(?<![^\s,;])([+−-]?{_DECIMAL} ?/ ?{_DECIMAL}|[+−-]?[¼-¾⅐-⅞])(?=[ \t,;]+[^\s,;])"
)


def with_decimals(rows: str) -> str:
    """Rewrites the fractions in a table's rows as decimals.

    A row's last cell is its class, and is not changed.
    """

    def decimal(found: re.Match[str]) -> str:
        with suppress(DataError):
            return repr(numbers_in("a cell", found[0], 1)[0])
        return found[0]

    return _FRACTION_CELL.sub(decimal, rows)


def words_in(typed: str) -> list[str]:
    """Returns the text of each number that was typed, in plain characters."""
    written = _VULGAR.sub(lambda found: unicodedata.normalize("NFKC", found[0]), typed)
    written = re.sub(r"\s*[/⁄]\s*", "/", written.replace("−", "-"))
    return re.findall(r"[^\s,;()\[\]]+", written)


def numbers_in(name: str, typed: str, count: int) -> list[float]:
    found = [_NUMBER.fullmatch(word) for word in words_in(typed)]
    values = [
        float(m[1] + (m[3] or "")) / float(m[2] or 1) for m in found if m and float(m[2] or 1)
    ]
    if len(values) != count or len(found) != count:
        wanted = "one number" if count == 1 else f"{count} numbers with commas between them"
        raise DataError(f"For {name}, type {wanted}, such as -1/2 or 0.25.")
    return values
