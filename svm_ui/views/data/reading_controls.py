"""The guesses about how a file is read, each open to correction, even while it gives no table."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from svm_core.files.table import FORMATS, SEPARATOR_NAMES, ReadOptions, Table
from svm_ui.actions import act
from svm_ui.actions.data import correct_reading
from svm_ui.compute import files
from svm_ui.parts import Button, Choice, Entry, Part, Text, bar, group
from svm_ui.settings import DataSettings

_ENCODINGS = (
    *("utf-8", "utf-16", "cp1252", "latin-1", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255"),
    *(
        "cp1256",
        "cp1257",
        "cp1258",
        "cp874",
        "cp850",
        "mac-roman",
        "gbk",
        "big5",
        "shift_jis",
        "euc-kr",
    ),
)
_SEPARATORS = {mark: name.capitalize() for mark, name in SEPARATOR_NAMES.items()} | {":": "Colon"}
_DECIMALS = {".": "Point (1.5)", ",": "Comma (1,5)"}
_PARTS = {"mat": "Arrays", "npz": "Arrays", "json": "Table"}  # what the option `sheet` picks
_REVERSALS = {
    ("keep_case", True): "Merge them",
    ("keep_case", False): "Keep them apart",
    ("keep_na", True): "Read it as missing",
    ("keep_na", False): "Read it as a value",
}
_MOST_DECISIONS, _LOOKED_AT, _PREVIEW = 12, 200_000, 32
_HEADERS = {True: "Names", False: "No header"}


def decimal_question() -> Part:
    answers = (
        Button(title, act(correct_reading, option="decimal", value=mark), style="primary")
        for mark, title in _DECIMALS.items()
    )
    return bar(Text("Which is this file's decimal mark?"), *answers)


def decisions(table: Table) -> list[Part]:
    """Says what was decided about texts that look alike, each with a button that reverses it."""
    return [
        group(
            "bar unbroken",
            Text(each.sentence),
            Button(
                _REVERSALS[each.option, each.value],
                act(correct_reading, option=each.option, value=not each.value),
                key=f"{each.column} {each.option}",
            ),
        )
        for each in table.decisions[:_MOST_DECISIONS]
    ]


def _encodings(data: DataSettings, used: ReadOptions) -> dict[str, str]:
    """Titles each encoding with how it reads the first line that they differ on."""
    names = dict.fromkeys([*filter(None, [used.encoding]), *_ENCODINGS])
    content = files.content(data.upload.digest)[:_LOOKED_AT] if data.upload else b""
    line = next((each for each in content.splitlines() if not each.isascii()), b"")
    if not line or not line.replace(b"\t", b"").decode("ascii", "ignore").isprintable():
        return {name: name for name in names}  # they agree, or these are not lines of text
    start = max(0, re.split(rb"[\x80-\xff]", line)[0].rfind(b",", 0, -_PREVIEW // 2) + 1)
    titles = {}
    for name in names:
        with suppress(LookupError, ValueError):
            read = line[start : start + 4 * _PREVIEW].decode(name, "replace")[:_PREVIEW]
            titles[name] = f"{name}: {' '.join(read.split())}"
    return titles


def reading_choices(data: DataSettings, used: ReadOptions, sheets: tuple[str, ...]) -> Part:
    """Offers only the reading options that apply to the file's format, showing what was guessed or
    chosen.
    """

    def select(label: str, option: str, known: Mapping[Any, str]) -> Part:
        value = getattr(used, option)
        titles = {value: "Guess" if value is None else str(value)} if value not in known else {}
        options = [*titles.items(), *known.items()]
        return Choice(label, options, value, act(correct_reading, option=option))

    has_cells, skip = used.format in {"delimited", "workbook"}, "skip_lines"
    has_choice = len(sheets) > 1 or (bool(sheets) and used.format == "workbook")
    return group(
        "fields",
        select("Format", "format", FORMATS),
        has_choice
        and select(_PARTS.get(str(used.format), "Sheet"), "sheet", {s: s for s in sheets}),
        (used.encoding or used.format not in {"workbook", "parquet", "mat", "npz"})
        and select("Encoding", "encoding", _encodings(data, used)),
        (used.format == "delimited" or used.separator)
        and select("Separator", "separator", _SEPARATORS),
        has_cells and select("Decimal mark", "decimal", _DECIMALS),
        has_cells and select("First row", "header", _HEADERS),
        has_cells and select("Each point is", "transposed", {False: "A row", True: "A column"}),
        used.format in {"delimited", "workbook", "libsvm", "arff"}
        and Entry(
            "Lines to skip", used.skip_lines, act(correct_reading, option=skip), "number", "Guess"
        ),
        replace(data.reading, code_pages=None) != ReadOptions()
        and Button("Guess again", act(correct_reading)),
    )
