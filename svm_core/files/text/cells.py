"""What one cell means: a number under either decimal mark, a missing value, or text."""

import math
import re

_SPREADSHEET_ERRORS = (
    *("#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!", "#spill!", "#calc!"),
    *("#error!", "#na", "#nv", "#wert!", "#zahl!", "#bezug!", "#n/d", "#n/b", "#valeur!", "####"),
)
_MISSING = frozenset(
    {"", "?", "n/a", "n.a.", "<na>", "<null>", "nan", "-nan", "null", "\\n", *_SPREADSHEET_ERRORS}
    | {sign + word for sign in ("", "+", "-", "−") for word in ("inf", "infinity", "∞")}
)
_MISSING_AMONG_NUMBERS = frozenset({"-", "--", "–", "—", ".", "..", "none", "missing", "na"})


def _number_pattern(decimal: str, thousands: str) -> re.Pattern[str]:
    mark = re.escape(decimal)
    grouped = rf"[1-9]\d{{0,2}}(?:[{thousands} '’\xa0\u202f\u2009]\d{{3}})+"
    lakhs = rf"[1-9]\d?(?:[{thousands}]\d\d)+[{thousands}]\d{{3}}"
    digits = rf"(?:\d+(?:{mark}\d*)?|{mark}\d+)(?:[eE][-+−]?\d+)?"
    return re.compile(rf"[-+−–]?(?:{digits}|(?:{grouped}|{lakhs})(?:{mark}\d*)?)", re.ASCII)


_NUMBER = {".": _number_pattern(".", ","), ",": _number_pattern(",", ".")}
_TO_PYTHON = {
    decimal: str.maketrans(f"{decimal}−–", ".--", f"{thousands} '’\xa0\u202f\u2009")
    for decimal, thousands in (".,", ",.")
}
FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_UNIT = re.compile(
    r"^([-+−]?)([$€£¥₹]|[A-Z]{3}(?= ))\s?(?=[-+−.\d])"
    r"|(?<=[\d)])\s?([%$€£¥₹]|(?![eE]$)(?:[^\W\d_]|°){1,7}(?:/[^\W\d_]{1,4})?[²³]?)$"
)


def parse_number(cell: str, decimal: str) -> float:
    """Returns the cell's value with this decimal mark, or NaN."""
    if _NUMBER[decimal].fullmatch(cell) or _NUMBER[decimal].fullmatch(cell := _respelled(cell)):
        return float(cell.translate(_TO_PYTHON[decimal]))
    return math.nan


def _respelled(cell: str) -> str:
    """Returns the cell with ASCII for full-width characters, and a leading minus for (1.5) and
    1.5-.
    """
    cell = cell if cell.isascii() else cell.translate(FULL_WIDTH)
    if cell.startswith("(") and cell.endswith(")"):
        return "-" + cell[1:-1]
    return "-" + cell[:-1] if cell.endswith("-") else cell


def split_unit(cell: str) -> tuple[str, str]:
    """Returns the cell without its currency or unit, and that unit."""
    found = _UNIT.search(cell)
    if not found:
        return cell, ""
    return cell[: found.start()] + (found[1] or "") + cell[found.end() :], found[2] or found[3]


def is_number(cell: str) -> bool:
    """Tells whether the cell is a number with either decimal mark."""
    bare = _respelled(split_unit(cell)[0])
    return any(pattern.fullmatch(bare) for pattern in _NUMBER.values())


def is_missing(cell: str) -> bool:
    """Tells whether the cell says that there is no value. "Na" does not: it is sodium."""
    return cell in {"NA", "na"} or cell.lower() in _MISSING


def is_missing_number(cell: str) -> bool:
    """Works like `is_missing`, but also counts marks that could be a class's name, such as "-"."""
    return is_missing(cell) or cell.lower() in _MISSING_AMONG_NUMBERS


def is_word(cell: str) -> bool:
    """Tells whether the cell is out of place in a column of numbers."""
    return not is_missing_number(cell) and not is_number(cell)


def is_comment(line: str) -> bool:
    """Tells whether a line begins as comments do, and not with an error cell such as #N/A."""
    start = line.lstrip(' \t"')
    if not start.startswith(("#", "%", "//")):
        return False
    return not start.lower().startswith(_SPREADSHEET_ERRORS[:-1])
