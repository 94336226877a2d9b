"""The guesses about how a file is read, each open to correction, even while it gives no table."""

from collections.abc import Mapping
from typing import Any

from svm_core.files.table import FORMATS, SEPARATOR_NAMES, ReadOptions
from svm_ui.actions import act
from svm_ui.actions.data import correct_reading
from svm_ui.parts import Button, Choice, Entry, Part, Text, bar, group
from svm_ui.settings import DataSettings

_ENCODINGS = (
    *("utf-8", "utf-16", "cp1252", "latin-1", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255"),
    *("cp1256", "cp850", "mac-roman", "gbk", "big5", "shift_jis", "euc-kr"),
)
_SEPARATORS = {mark: name.capitalize() for mark, name in SEPARATOR_NAMES.items()} | {":": "Colon"}
_DECIMALS = {".": "Point (1.5)", ",": "Comma (1,5)"}
_PARTS = {"mat": "Arrays", "npz": "Arrays", "json": "Table"}  # what the option `sheet` picks
_HEADERS = {True: "Names", False: "No header"}


def decimal_question() -> Part:
    answers = (
        Button(title, act(correct_reading, option="decimal", value=mark), style="primary")
        for mark, title in _DECIMALS.items()
    )
    return bar(Text("Which is this file's decimal mark?"), *answers)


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
        and select("Encoding", "encoding", {e: e for e in _ENCODINGS}),
        (used.format == "delimited" or used.separator)
        and select("Separator", "separator", _SEPARATORS),
        has_cells and select("Decimal mark", "decimal", _DECIMALS),
        has_cells and select("First row", "header", _HEADERS),
        used.format in {"delimited", "workbook", "libsvm", "arff"}
        and Entry(
            "Lines to skip", used.skip_lines, act(correct_reading, option=skip), "number", "Guess"
        ),
        data.reading != ReadOptions() and Button("Guess again", act(correct_reading)),
    )
