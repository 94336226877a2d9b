"""Columns of cells to numbers, with the decimal mark settled by evidence."""

import math
from collections.abc import Mapping
from contextlib import suppress

import numpy as np

from svm_core.arrays import Indices
from svm_core.files.phrases import listed, quoted
from svm_core.files.table import AmbiguityError, Column
from svm_core.files.text.cells import is_missing, is_missing_number, parse_number, split_unit
from svm_core.numerics.texts import (
    Texts,
    as_texts,
    contains,
    encoded,
    matching,
    plain_numbers,
    replaced,
)

_MARK_NAMES = {".": "point", ",": "comma"}
_OTHER_MARK = {".": ",", ",": "."}
_WITNESSES = 30


def read_columns(
    named: Mapping[str, Texts], lines: Indices, decimal: str | None, separator: str | None = None
) -> tuple[tuple[Column, ...], str, list[str]]:
    """Returns the columns, the file's decimal mark, and notes on how numbers were read."""
    texts = {name: as_texts(cells) for name, cells in named.items()}
    own = {name: decimal or _own_mark(cells) for name, cells in texts.items()}
    columns = {name: read_column(name, texts[name], mark) for name, mark in own.items() if mark}
    shown = {own[name] for name, column in columns.items() if column.is_number.mean() > 0.25}
    file_mark = decimal or (shown.pop() if len(shown) == 1 else None)
    notes, grouped = [], []
    for name, cells in texts.items():
        mark = own[name] or file_mark or "."
        column = columns[name] = columns.get(name) or read_column(name, cells, mark)
        if not column.is_numeric:
            notes += _spoiled_notes(column, lines)
            continue
        if not decimal:
            _check_mark(column, own[name], file_mark, separator or ",", lines)
        notes += [f"The unit {quoted(column.unit)} in {quoted(name)} is ignored."] * bool(
            column.unit
        )
        if mark != (file_mark or "."):
            notes.append(f"{quoted(name)} is read with a decimal {_MARK_NAMES[mark]}.")
        if len(rows := _two_faced(cells, _OTHER_MARK[mark])[:1]):
            [cell], [number] = cells.take(rows).to_pylist(), column.numbers[rows]
            grouped.append(f"{cell} is {number:g} in {quoted(name)}")
    notes += [f"Marks between thousands are ignored: {listed(grouped, 3)}."] * bool(grouped)
    return tuple(columns[name] for name in texts), file_mark or ".", notes


def read_column(name: str, cells: Texts, mark: str) -> Column:
    if mark == ".":
        with suppress(ValueError):
            plain = plain_numbers(cells)
            return Column(
                name, cells, np.where(np.isinf(plain), np.nan, plain), ~np.isfinite(plain)
            )
    is_plain = matching(cells, rf"^-?\d+([{mark}]\d+)?$")
    numbers, missing = np.full(len(cells), np.nan), np.zeros(len(cells), dtype=bool)
    numbers[is_plain] = plain_numbers(replaced(cells.filter(is_plain), ",", "."))
    rest, codes = encoded(cells.filter(~is_plain))
    distinct = rest.to_pylist()
    units = {split_unit(cell)[1] for cell in distinct if not is_missing_number(cell)}
    unit = units.pop() if len(units) == 1 and not is_plain.any() else ""
    values = [parse_number(split_unit(cell)[0] if unit else cell, mark) for cell in distinct]
    numbers[~is_plain] = np.array(values)[codes]
    for is_gap in (is_missing_number, is_missing):
        missing[~is_plain] = np.array(list(map(is_gap, distinct)), dtype=bool)[codes]
        gaps = missing | np.isinf(numbers)
        if (column := Column(name, cells, np.where(gaps, np.nan, numbers), gaps, unit)).is_numeric:
            break
    return column


def _two_faced(cells: Texts, mark: str) -> Indices:
    """Returns the rows whose value depends on what this mark means, as 1,234 does."""
    pattern = rf"^[^\d.,]*[1-9]\d{{0,2}}[{mark}]\d{{3}}[^\d.,]*$"
    return np.flatnonzero(matching(cells, pattern) if contains(cells, mark) else [])


def _own_mark(cells: Texts, among: str = ".,．，") -> str | None:
    """Returns the decimal mark that makes numbers of most of the cells that can show which mark is
    meant.
    """
    for part in (cells[:_WITNESSES], cells):
        can_tell = matching(part, f"[{among}]") & ~matching(part, r"^\D*[1-9]\d{0,2}[.,]\d{3}\D*$")
        bare = [split_unit(cell)[0] for cell in part.filter(can_tell)[:_WITNESSES].to_pylist()]
        read = {m: sum(not math.isnan(parse_number(cell, m)) for cell in bare) for m in ".,"}
        if any(read.values()):
            return max(read, key=read.__getitem__)
    return None


def _check_mark(
    column: Column, own: str | None, file_mark: str | None, separator: str, lines: Indices
) -> None:
    """Refuses a value that could as well be a thousand times larger or smaller."""
    cells, is_doubtful = column.texts, False
    if own:  # among values such as 2.5, a lone 1,234 may be a slip rather than thousands
        rows = _two_faced(cells, _OTHER_MARK[own])
        is_doubtful = len(rows) > 0 and _own_mark(cells, _OTHER_MARK[own]) != own
    elif not file_mark:
        commas = _two_faced(cells, ",")
        rows = commas if len(commas) else _two_faced(cells, ".")
        has_hundreds = separator != "," and matching(cells, r"^\d{3}$").any()
        is_doubtful = len(rows) > 0 and bool(len(commas) or separator == ";" or has_hundreds)
    if is_doubtful:
        cell = cells.take(rows[:1]).to_pylist()[0]
        point, comma = (parse_number(split_unit(cell)[0], mark) for mark in ".,")
        raise AmbiguityError(
            f"Line {lines[rows[0]]} has {quoted(cell)} in {quoted(column.name)}, which is "
            f"{point:g} with a decimal point and {comma:g} with a decimal comma, and the file does "
            "not show which is meant. Choose the decimal mark."
        )


def _spoiled_notes(column: Column, lines: Indices) -> list[str]:
    if column.is_number.sum() <= column.is_text.sum() / 2:
        return []
    row = int(column.is_text.argmax())
    return [
        f"{quoted(column.name)} mixes numbers with text, such as {quoted(column.cells[row])} on "
        f"line {lines[row]}, so it is not read as numbers."
    ]
