"""A file's content as named columns, before any of them is chosen."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from svm_core.arrays import Floats, Indices, Mask
from svm_core.errors import DataError
from svm_core.lazy import cached_property

SEPARATOR_NAMES = {",": "comma", ";": "semicolon", "\t": "tab", " ": "spaces", "|": "bar"}
FORMATS = {
    "delimited": "Delimited text",
    "workbook": "Workbook",
    "libsvm": "LIBSVM",
    "arff": "ARFF",
    "json": "JSON",
    "parquet": "Parquet",
    "mat": "MATLAB or Octave",
    "npz": "NumPy npz",
}


class AmbiguityError(DataError):
    """The file reads differently with each decimal mark, and does not show which is meant."""


@dataclass(frozen=True)
class ReadOptions:
    """Says how to read a file. An option of None is guessed, or does not apply to the format."""

    encoding: str | None = None
    separator: str | None = None  # one character; " " stands for any run of spaces and tabs
    decimal: str | None = None  # "." or ","
    header: bool | None = None
    skip_lines: int | None = None  # lines above the header, or above the first row without one
    sheet: str | int | None = None  # by name or by 0-based position
    format: str | None = None  # a key of FORMATS
    transposed: bool | None = None  # whether each point is a column
    keep_case: bool | None = None  # whether texts that differ only by letter case are different
    keep_na: bool | None = None  # whether NA among texts is a value, and not a gap
    code_pages: tuple[str, ...] | None = None  # those that the encoding is guessed among

    def __post_init__(self) -> None:
        if self.format is not None and self.format not in FORMATS:
            raise DataError(
                f"There is no format {self.format!r}. Give one of {', '.join(FORMATS)}."
            )
        separator = self.separator
        if separator is not None and (len(separator) != 1 or separator in "\"'\r\n\0"):
            raise DataError(f"{separator!r} cannot be the separator. Give one such as ',' or ';'.")
        if self.decimal not in {None, ".", ","}:
            raise DataError(f"{self.decimal!r} cannot be the decimal mark. Give '.' or ','.")
        if self.skip_lines is not None and self.skip_lines < 0:
            raise DataError(f"Cannot skip {self.skip_lines} lines. Give 0 or more.")


@dataclass(frozen=True, eq=False)
class Column:
    """Holds one column, both as it was written and as numbers."""

    name: str
    texts: Any  # an array of `files.texts`, without surrounding spaces
    numbers: Floats  # NaN where a cell is not a finite number
    missing: Mask  # empty cells, and marks such as NA
    unit: str = ""  # which every number has, and which is ignored
    distinct: frozenset[str] = frozenset()  # declared as different, however alike they look

    @cached_property
    def cells(self) -> list[str]:
        return list(self.texts.to_pylist())

    @cached_property
    def is_whole(self) -> bool:
        return self.is_numeric and np.array_equal(
            self.numbers, self.numbers.round(), equal_nan=True
        )

    @cached_property
    def is_number(self) -> Mask:
        return ~np.isnan(self.numbers)

    @cached_property
    def is_text(self) -> Mask:
        """Tells which cells hold something other than a number."""
        return ~self.is_number & ~self.missing

    @cached_property
    def is_numeric(self) -> bool:
        """Tells whether this is a column of numbers, with at most a few stray words."""
        return bool(self.is_number.any() and self.is_number.sum() >= 4 * self.is_text.sum())


class LeftOut(NamedTuple):
    """Holds a line that stands among the values but is not a row of the table."""

    line: int
    why: str
    cells: list[str]


class Decision(NamedTuple):
    """Records a guess about a column's texts. The other value of its option reverses it."""

    column: str
    option: str
    value: bool
    sentence: str


@dataclass(frozen=True, eq=False)
class Table:
    """Holds columns of equal length, each row's line in the file, and how the file was read."""

    columns: tuple[Column, ...]
    lines: Indices
    notes: tuple[str, ...]
    options: ReadOptions
    left_out: tuple[LeftOut, ...] = ()
    sheets: tuple[str, ...] = ()
    label: str | None = None  # the label and the features, where the file itself names them
    inputs: tuple[str, ...] = ()
    decisions: tuple[Decision, ...] = ()
    # Of an extract: a number for each row, found from columns that it no longer has.
    findings: Mapping[str, Indices] = field(default_factory=dict)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(column.name for column in self.columns)

    @cached_property
    def _by_name(self) -> dict[str | int, Column]:
        return {column.name: column for column in self.columns}

    @cached_property
    def numeric_names(self) -> tuple[str, ...]:
        """Names the columns that can be features."""
        return tuple(column.name for column in self.columns if column.is_numeric)

    @property
    def n_rows(self) -> int:
        return len(self.lines)

    def head(self, n: int) -> dict[str, list[str]]:
        """Returns the first `n` rows as they were written."""
        return {column.name: column.texts[:n].to_pylist() for column in self.columns}

    def column(self, key: str | int) -> Column:
        """Returns a column by name or by 0-based position."""
        names = self.names
        if key in self._by_name:
            return self._by_name[key]
        if not isinstance(key, str) and -len(names) <= key < len(names):
            return self.columns[key]
        shown = ", ".join(map(repr, names[:12])) + (", …" if len(names) > 12 else "")
        raise DataError(
            f"There is no column {key!r}. Choose one by name ({shown}) "
            f"or by position (0 to {len(names) - 1})."
        )
