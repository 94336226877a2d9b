"""Columns of cells to numbers, with the decimal mark settled by evidence."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from svm_core.arrays import Floats, Indices, Mask
from svm_core.data.cells import is_missing, is_missing_number, parse_number, split_unit
from svm_core.data.phrases import listed, quoted
from svm_core.data.table import AmbiguityError, Column
from svm_core.lazy import cached_property

_MARK_NAMES = {".": "point", ",": "comma"}
_OTHER_MARK = {".": ",", ",": "."}
_PLAIN = {mark: str.maketrans("", "", f"0123456789+-eE{mark}") for mark in ".,"}


@dataclass(frozen=True, eq=False)
class _Readings:
    """A column's values under each decimal mark. Cells that repeat often are read only once."""

    name: str
    cells: list[str]
    distinct: list[str]
    codes: Indices  # each row's place in `distinct`
    values: dict[str, Floats]
    unit: str

    def rows_only_with(self, mark: str) -> Indices:
        """The rows that are numbers with this decimal mark, and not with the other."""
        only = ~np.isnan(self.values[mark]) & np.isnan(self.values[_OTHER_MARK[mark]])
        return np.flatnonzero(only[self.codes])

    @property
    def own_mark(self) -> str | None:
        """The mark that the column itself shows, if it is a column of numbers."""
        votes = {mark: len(self.rows_only_with(mark)) for mark in ".,"}
        mark = max(votes, key=votes.__getitem__)
        return mark if votes[mark] and self.mostly_numbers else None

    @cached_property
    def mostly_numbers(self) -> bool:
        """Whether enough cells are numbers for their marks to count as evidence."""
        either = ~np.isnan(self.values["."]) | ~np.isnan(self.values[","])
        filled = len(self.cells) - self.cells.count("")
        return bool(either[self.codes].sum() > filled / 4)

    @property
    def two_faced(self) -> Mask:
        """The rows, such as 1,234, whose value depends on the mark."""
        point, comma = self.values["."], self.values[","]
        differ: Mask = ~np.isnan(point) & ~np.isnan(comma) & (point != comma)
        return differ[self.codes]


def read_columns(
    named_cells: Sequence[tuple[str, list[str]]],
    lines: Indices,
    decimal: str | None,
    separator: str,
) -> tuple[list[Column], str, list[str]]:
    """The columns, the file's decimal mark, and notes on how numbers were read."""
    readings = [_read(name, cells, decimal) for name, cells in named_cells]
    own_marks = [reading.own_mark for reading in readings]
    shown = set(own_marks) - {None}
    file_mark = decimal or (shown.pop() if len(shown) == 1 else None)
    columns, notes, grouped = [], [], []
    for reading, own_mark in zip(readings, own_marks, strict=True):
        mark = decimal or own_mark or file_mark or _default_mark(reading, lines, separator)
        columns.append(_column(reading, mark))
        if not columns[-1].is_numeric:
            notes += _spoiled_notes(columns[-1], lines)
            continue
        if own_mark and not decimal:
            _check_grouping(reading, mark, lines)
        if reading.unit:
            notes.append(f"The sign {reading.unit} in {quoted(reading.name)} is ignored.")
        if mark != (file_mark or "."):
            notes.append(f"{quoted(reading.name)} is read with a decimal {_MARK_NAMES[mark]}.")
        if example := _thousands_example(reading, mark):
            grouped.append(f"{example} in {quoted(reading.name)}")
    if grouped:
        notes.append(f"Marks between thousands are ignored: {listed(grouped, 3)}.")
    return columns, file_mark or ".", notes


def _spoiled_notes(column: Column, lines: Indices) -> list[str]:
    """Say why a column with many numbers in it cannot be a feature."""
    if column.is_number.sum() <= column.is_text.sum() / 2:
        return []
    row = int(column.is_text.argmax())
    return [
        f"{quoted(column.name)} mixes numbers with text, such as {quoted(column.cells[row])} on "
        f"line {lines[row]}, so it cannot be a feature."
    ]


def _read(name: str, cells: list[str], decimal: str | None) -> _Readings:
    if len(set(cells[:500])) > 400:  # measurements hardly repeat, so looking is wasted
        distinct, codes = cells, np.arange(len(cells))
    else:
        places = {cell: place for place, cell in enumerate(dict.fromkeys(cells))}
        distinct, codes = list(places), np.fromiter(map(places.__getitem__, cells), np.intp)
    bare, unit = _without_unit(distinct)
    return _Readings(name, cells, distinct, codes, _parse_both_ways(bare, decimal), unit)


def _without_unit(distinct: list[str]) -> tuple[list[str], str]:
    """Take off a currency or percent sign, if every value has the same one."""
    unit = next((split_unit(cell)[1] for cell in distinct if not is_missing_number(cell)), "")
    if unit and all(split_unit(cell)[1] == unit or is_missing_number(cell) for cell in distinct):
        return [split_unit(cell)[0] for cell in distinct], unit
    return distinct, ""


def _parse_both_ways(cells: list[str], decimal: str | None) -> dict[str, Floats]:
    text = "".join(cells)
    if not any(mark in text for mark in ".,．，"):
        return dict.fromkeys(".,", _parse(cells, "."))
    mark = max(".,", key=text.count)
    values = _parse(cells, mark)
    other_mark = _OTHER_MARK[mark]
    other = np.full(len(cells), np.nan)
    settled = decimal != other_mark and other_mark not in text and text.isascii()
    if settled and np.isnan(values).mean() < 0.5 and _shows_mark(cells[:200], mark):
        return {mark: values, other_mark: other}
    # The other mark can read a number too only if this one is absent or may part thousands.
    unsure = np.isnan(values) | [mark not in cell for cell in cells]
    may_group = np.array([cell[-4:-3] == mark for cell in cells]) & (np.abs(values) >= 1)
    rows = np.flatnonzero(unsure | may_group).tolist()
    other[rows] = [parse_number(cells[row], other_mark) for row in rows]
    return {mark: values, other_mark: other}


def _shows_mark(cells: list[str], mark: str) -> bool:
    """Whether some cell is a number with this decimal mark alone."""
    return any(
        np.isnan(parse_number(cell, _OTHER_MARK[mark])) and not np.isnan(parse_number(cell, mark))
        for cell in cells
    )


def _parse(cells: list[str], mark: str) -> Floats:
    """The cells' values: in one sweep where they are plainly written, else one by one."""
    blocks = [cells[start : start + 500] for start in range(0, len(cells), 500)]
    return np.concatenate([_parse_block(block, mark) for block in blocks])


def _parse_block(cells: list[str], mark: str) -> list[float]:
    if not "".join(cells).translate(_PLAIN[mark]):
        with suppress(ValueError):
            return list(map(float, ";".join(cells).replace(",", ".").split(";")))
    return [parse_number(cell, mark) for cell in cells]


def _default_mark(reading: _Readings, lines: Indices, separator: str) -> str:
    """The point, unless a value could as well be a thousand times larger or smaller."""
    rows = np.flatnonzero(reading.two_faced)
    if not len(rows) or not reading.mostly_numbers:
        return "."
    with_comma = [row for row in rows if "," in reading.cells[row]]
    hundreds = any(len(cell) == 3 and cell.isdecimal() for cell in reading.distinct)
    if not with_comma and separator != ";" and (separator == "," or not hundreds):
        return "."
    raise _ambiguity(reading, (with_comma or rows)[0], lines)


def _check_grouping(reading: _Readings, mark: str, lines: Indices) -> None:
    """Among values such as 2.5, a lone 1,234 may be a slip rather than thousands."""
    other = _OTHER_MARK[mark]
    doubtful = [row for row in np.flatnonzero(reading.two_faced) if other in reading.cells[row]]
    if doubtful and not any(other in reading.cells[row] for row in reading.rows_only_with(mark)):
        raise _ambiguity(reading, doubtful[0], lines)


def _ambiguity(reading: _Readings, row: int | np.intp, lines: Indices) -> AmbiguityError:
    point, comma = (reading.values[mark][reading.codes[row]] for mark in ".,")
    return AmbiguityError(
        f"Line {lines[row]} has {quoted(reading.cells[row])} in {quoted(reading.name)}, which is "
        f"{point:g} with a decimal point and {comma:g} with a decimal comma, and the file does "
        "not show which is meant. Choose the decimal mark."
    )


def _column(reading: _Readings, mark: str) -> Column:
    values = reading.values[mark]
    unread = np.flatnonzero(np.isnan(values))

    def build(test: Callable[[str], bool]) -> Column:
        missing = np.isinf(values)
        missing[unread] = [test(reading.distinct[place]) for place in unread]
        numbers = np.where(missing, np.nan, values)
        return Column(reading.name, reading.cells, numbers[reading.codes], missing[reading.codes])

    column = build(is_missing_number)
    return column if column.is_numeric else build(is_missing)


def _thousands_example(reading: _Readings, mark: str) -> str | None:
    for row in np.flatnonzero(reading.two_faced)[:1000]:
        if _OTHER_MARK[mark] in reading.cells[row]:
            return f"{reading.cells[row]} is {reading.values[mark][reading.codes[row]]:g}"
    return None
