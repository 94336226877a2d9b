"""A script that prints one sheet of the workbook on its standard input, as JSON.

It runs in a process of its own, because a damaged workbook can make calamine abort, which would
take a server and all its visitors along. It imports nothing of the package, so it starts quickly.
"""

import io
import json
import sys
from contextlib import suppress
from typing import Any

_MEMORY = 2**30
_SAMPLE_ROWS = 100


def _table_rows(sheet: Any) -> float:
    """About how many rows hold several cells, a number among them."""
    rows = sheet.to_python(nrows=_SAMPLE_ROWS)
    filled = ([str(cell) for cell in row if cell != ""] for row in rows)
    tabular = sum(
        len(cells) > 1 and any(cell.lstrip("-")[:1].isdecimal() for cell in cells)
        for cells in filled
    )
    return float(sheet.height * (tabular / max(len(rows), 1) + 1e-6))


def _load(content: bytes, wanted: str | int | None, most_cells: int, rows: int | None) -> object:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    names = [sheet.name for sheet in sheets]
    if wanted is None:
        shown = [s.name for s in sheets if s.visible == SheetVisibleEnum.Visible] or names
        wanted = shown[0]
        if shown[1:]:
            wanted = max(shown, key=lambda name: _table_rows(book.get_sheet_by_name(name)))
    elif isinstance(wanted, int) and -len(names) <= wanted < len(names):
        wanted = names[wanted]
    if not isinstance(wanted, str) or wanted not in names:
        return {"names": names}
    sheet = book.get_sheet_by_name(wanted)
    fits = sheet.height * sheet.width <= most_cells
    return {
        "names": names,
        "name": wanted,
        "size": (sheet.height, sheet.width),
        "start": sheet.start or (0, 0),
        "merged": sheet.merged_cell_ranges,
        "rows": sheet.to_python(nrows=rows) if fits else [],
    }


if __name__ == "__main__":
    with suppress(ImportError, OSError, ValueError):  # not every system has these limits
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY, _MEMORY))
    loaded = _load(sys.stdin.buffer.read(), *json.loads(sys.argv[1]))
    sys.stdout.write(json.dumps(loaded, default=str))
