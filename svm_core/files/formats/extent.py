"""A zipped workbook's size, checked before loading: one far cell makes calamine fill a grid."""

import io
import re
import zipfile
from typing import IO
from xml.parsers import expat

from svm_core.files.confinement import refusing_damage
from svm_core.files.limits import check_sheet, check_unpacked

DAMAGED = (
    "The workbook is damaged, protected by a password, or not a spreadsheet. "
    "Save the table again as xlsx or CSV."
)

_CHUNK = 2**20
Merged = dict[str, list[tuple[tuple[int, int], tuple[int, int]]]]  # corners, by sheet
# Cells that close themselves hold only formatting, and often reach the sheet's far edge.
_FILLED_CELL = re.compile(
    rb"""[<:]c\s(?:[^<>]{0,200}?\s)??r=["']([A-Z]{1,7})(\d{1,10})[^<>]*+(?<!/)>(?!</)"""
)


def check_archive(content: bytes) -> Merged:
    """Refuses a workbook that is too large.

    Returns the merged cells that calamine misses in ods.
    """
    ods = _OdsExtent()
    with refusing_damage(DAMAGED), zipfile.ZipFile(io.BytesIO(content)) as archive:
        check_unpacked(sum(member.file_size for member in archive.infolist()))
        for name in archive.namelist():
            if name == "content.xml":
                with archive.open(name) as part:
                    ods.check(part)
            elif "worksheets/" in name.lower() and name.lower().endswith(".xml"):
                with archive.open(name) as part:
                    _check_xlsx_sheet(part)
    return ods.merged


def _check_xlsx_sheet(part: IO[bytes]) -> None:
    height = width = 0
    tail = b""
    while chunk := part.read(_CHUNK):
        if cells := _FILLED_CELL.findall(tail + chunk):
            letters, rows = (set(each) for each in zip(*cells, strict=True))
            height = max(height, *map(int, rows))
            width = max(width, *map(_column_number, letters))
            check_sheet(height, width)
        tail = chunk[-500:].rpartition(b">")[2]


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**power for power, letter in enumerate(reversed(letters)))


class _OdsExtent:
    """Measures an OpenDocument sheet, in which one element may stand for any number of equal rows
    or cells.
    """

    def __init__(self) -> None:
        self.row = self.column = self.width = 0
        self.merged: Merged = {}
        self.spans: list[tuple[tuple[int, int], tuple[int, int]]] = []

    def check(self, part: IO[bytes]) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.ParseFile(part)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "table:table":
            self.row = self.width = 0
            self.spans = self.merged[attributes.get("table:name", "")] = []
        elif tag == "table:table-row":
            self.row += int(attributes.get("table:number-rows-repeated", 1))
            self.column = 0
        elif tag in {"table:table-cell", "table:covered-table-cell"}:
            if span := int(attributes.get("table:number-rows-spanned", 0)):
                self.spans.append(((self.row - 1, self.column), (self.row + span - 2, self.column)))
            self.column += int(attributes.get("table:number-columns-repeated", 1))
            if "office:value-type" in attributes:
                self.width = max(self.width, self.column)
                check_sheet(self.row, self.width)
