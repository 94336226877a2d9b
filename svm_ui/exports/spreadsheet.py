"""Tables to download, safe to open in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

_NUMBER = re.compile(r"[+-]?[.,]?\d[\d.,]*([eE][+-]?\d+)?")


def to_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """Returns a CSV file in UTF-8, with the byte-order mark by which Excel recognises that
    encoding.
    """
    file = io.StringIO()
    csv.writer(file).writerows([_inert(cell) for cell in row] for row in (header, *rows))
    return file.getvalue().encode("utf-8-sig")


def _inert(cell: object) -> object:
    """A leading apostrophe keeps a spreadsheet from running text as a formula."""
    if not isinstance(cell, str) or _NUMBER.fullmatch(cell):
        return cell
    is_formula = cell.lstrip().startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r"))
    # Where the list separator is a semicolon or a tab, a cell can also begin in the middle.
    return "'" * is_formula + re.sub(r"([;\t\r\n]\s*)(?=[=+@-])", r"\1'", cell)
