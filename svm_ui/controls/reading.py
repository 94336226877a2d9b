"""The guesses about how a file is read, each open to correction, even while it gives no table."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import streamlit as st

from svm_core.data.limits import MAX_ROWS
from svm_core.data.survey import Survey, survey
from svm_core.data.table import FORMATS, SEPARATOR_NAMES, AmbiguityError, ReadOptions
from svm_core.errors import DataError
from svm_ui import compute, words
from svm_ui.controls import data_changes
from svm_ui.settings import DataSettings, Upload

_ENCODINGS = (
    *("utf-8", "utf-16", "cp1252", "latin-1", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255"),
    *("cp1256", "cp850", "mac-roman", "gbk", "big5", "shift_jis", "euc-kr"),
)
_SEPARATORS = {mark: name.capitalize() for mark, name in SEPARATOR_NAMES.items()} | {":": "Colon"}
_DECIMALS = {".": "Point (1.5)", ",": "Comma (1,5)"}
_HEADERS = {True: "Names", False: "No header"}
_WIDTH = 190
_TROUBLE_BYTES = 50_000


@dataclass(frozen=True)
class Trouble:
    """A file that gives no table."""

    found: Survey
    is_ambiguous: bool


def trouble(data: DataSettings, upload: Upload) -> Trouble | None:
    """Remembered, since a failed reading is not, and would be repeated on every rerun."""

    def find() -> Trouble | None:
        try:
            compute.table(data)
        except DataError as error:
            return Trouble(survey(upload.content, data.reading), isinstance(error, AmbiguityError))
        return None

    return compute.remembered(("trouble", upload.digest, data.reading), find, _TROUBLE_BYTES)


def decimal_question() -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        words.sentence("Which is this file's decimal mark?")
        for mark, title in _DECIMALS.items():
            st.button(title, type="primary", on_click=_answer, args=(mark,))


def reading_choices(data: DataSettings, used: ReadOptions, sheets: tuple[str, ...]) -> None:
    """Only the options that apply to the format, showing what was guessed or chosen."""
    with st.container(horizontal=True, vertical_alignment="bottom"):
        _select("Format", "format", FORMATS, used)
        if sheets:
            _select("Sheet", "sheet", {name: name for name in sheets}, used)
        if used.format != "workbook":
            _select("Encoding", "encoding", {name: name for name in _ENCODINGS}, used)
        if used.format == "delimited" or used.separator:
            _select("Separator", "separator", _SEPARATORS, used)
        if used.format in {"delimited", "workbook"}:
            _select("Decimal mark", "decimal", _DECIMALS, used)
            _select("First row", "header", _HEADERS, used)
        if used.format:
            skipped = None if used.skip_lines is None else min(used.skip_lines, MAX_ROWS)
            st.number_input(
                "Lines to skip",
                0,
                MAX_ROWS,
                None,
                placeholder="Guess",
                width=_WIDTH,
                **data_changes.choice("read_skip_lines", skipped, partial(_with, "skip_lines")),
            )
        if data.reading != ReadOptions():
            st.button("Guess again", on_click=_guess_again)


def _select(label: str, option: str, known: Mapping[Any, str], used: ReadOptions) -> None:
    value = getattr(used, option)
    titles = dict(known)
    if value is not None:
        titles.setdefault(value, str(value))
    st.selectbox(
        label,
        list(titles),
        index=None if value is None else 0,
        format_func=titles.__getitem__,
        placeholder="Guess",
        width=_WIDTH,
        **data_changes.choice(f"read_{option}", value, partial(_with, option)),
    )


def _answer(mark: str) -> None:
    data_changes.propose(_with("decimal", data_changes.wanted(), mark))


def _guess_again() -> None:
    data_changes.propose(_reread(data_changes.wanted(), ReadOptions()))


def _with(option: str, old: DataSettings, value: Any) -> DataSettings:
    # Another sheet or format is another table, which the other corrections do not fit.
    is_other = option in {"sheet", "format"}
    kept = ReadOptions(encoding=old.reading.encoding) if is_other else old.reading
    return _reread(old, replace(kept, **{option: value}))


def _reread(old: DataSettings, reading: ReadOptions) -> DataSettings:
    """With these options, and without the choices of columns that are then gone."""
    new = replace(old, reading=reading)
    if new.label or new.features:
        with suppress(DataError):
            table = compute.table(new)
            if new.label not in table.names:
                new = replace(new, label=None, positive=None, negative=None, against_rest=False)
            if not set(new.features or ()) <= set(table.numeric_names):
                new = replace(new, features=None)
    return new
