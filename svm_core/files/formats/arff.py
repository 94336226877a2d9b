"""Weka's ARFF format, and its KEEL dialect, to a Table."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice

import numpy as np

from svm_core.errors import DataError
from svm_core.files.columns.labels import folded
from svm_core.files.limits import (
    MAX_COLUMNS,
    MAX_ROWS,
    check_cells,
    check_columns,
    check_memory,
    check_rows,
)
from svm_core.files.phrases import quoted
from svm_core.files.table import Column, LeftOut, ReadOptions, Table
from svm_core.files.text.assembly import unique_names
from svm_core.files.text.cells import parse_number
from svm_core.files.text.layout import UNEVEN, drop_uneven
from svm_core.files.text.numerals import read_columns
from svm_core.files.text.records import Line, Record, with_checkpoints
from svm_core.numerics.texts import as_texts

_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
_DECLARATION = re.compile(r"@(\w+)\s*(.*)")
_ATTRIBUTE = re.compile(rf"({_QUOTED}|[^\s{{]+)\s*(.*)")
_CELL = re.compile(rf"\s*+((?:\d++\s++)?(?:{_QUOTED})(?=\s*+(?:,|$))|[^,]*+)\s*+,?")
_SPACED_CELL = re.compile(rf"{_QUOTED}|[^\s,]+")
_BEFORE_COMMENT = re.compile(rf"(?:{_QUOTED}|[^%])*+")
_WEIGHT = re.compile(r",\s*+\{[\d.eE+-]++\}$")


@dataclass
class _Header:
    names: list[str] = field(default_factory=list)
    zeros: list[str] = field(default_factory=list)  # what a sparse row means by leaving one out
    classes: list[list[str]] = field(default_factory=list)  # none unless it is nominal
    inputs: list[str] = field(default_factory=list)
    outputs: list[str] = field(default_factory=list)


def has_sparse_rows(text: str) -> bool:
    return bool(re.search(r"^[^\S\n]*+\{", text, re.MULTILINE))


def read_arff(text: str, options: ReadOptions) -> Table:
    """Reads the declared attributes as columns.

    KEEL's @inputs and @outputs name the features and the label.
    """
    lines = _content_lines(text, options.skip_lines or 0)
    header = _read_header(lines)
    width = len(header.names)
    body = list(islice(lines, MAX_ROWS + 1))
    check_rows(len(body))
    check_cells(len(body), width)
    check_memory(sum(map(len, header.zeros)) * sum(row.startswith("{") for _, row in body))
    records = [_record(line, header) for line in with_checkpoints(body)]
    rows = [record for record in records if len(record.cells) == width]
    uneven = [record for record in records if len(record.cells) != width]
    notes = drop_uneven(uneven, len(rows), width, "Give each row one value for each @attribute.")
    if not rows:
        raise DataError(
            f"No row after @data has a value for each of the {width} attributes. Add such rows."
        )
    if any(_WEIGHT.search(content) for _, content in body if content.endswith("}")):
        notes.append("The rows' weights are ignored.")

    names, name_notes = unique_names(header.names)
    row_lines = np.array([row.line for row in rows])
    by_column = zip(*(row.cells for row in rows), strict=True)
    named = dict(zip(names, map(as_texts, by_column), strict=True))
    del records, rows  # makes room for the numbers
    columns, _, number_notes = read_columns(named, row_lines, None)
    known = {old.casefold(): new for old, new in zip(header.names, names, strict=True)}
    inputs, outputs = (
        tuple(known[name.casefold()] for name in declared if name.casefold() in known)
        for declared in (header.inputs, header.outputs)
    )
    return Table(
        tuple(map(_as_declared, columns, header.classes)),
        row_lines,
        (*notes, *name_notes, *number_notes),
        ReadOptions(options.encoding, skip_lines=options.skip_lines or 0, format="arff"),
        left_out=tuple(LeftOut(record.line, UNEVEN, record.cells) for record in uneven),
        label=outputs[0] if outputs else None,
        inputs=inputs,
    )


def _as_declared(column: Column, classes: list[str]) -> Column:
    """Applies the declared values to a column.

    They are never missing, and case and spaces tell them apart.
    """
    if not classes:
        return column
    missing = column.missing.copy()
    declared = set(classes)
    missing[missing] = [cell not in declared for cell in column.texts.filter(missing).to_pylist()]
    alike = Counter(map(_likeness, classes))
    distinct = frozenset(each for each in classes if alike[_likeness(each)] > 1)
    return replace(column, missing=missing, distinct=distinct)


def _likeness(value: str) -> str | float:
    return folded(value) if np.isnan(number := parse_number(value, ".")) else number


def _content_lines(text: str, skip: int) -> Iterator[Line]:
    for line, written in enumerate(text.split("\n")[skip:], skip + 1):
        found = _BEFORE_COMMENT.match(written) if "%" in written else None
        if content := (found[0] if found else written).strip():
            yield line, content


def _read_header(lines: Iterator[Line]) -> _Header:
    """Takes the lines up to and including @data."""
    header = _Header()
    for line, content in lines:
        found = _DECLARATION.fullmatch(content)
        keyword, rest = (found[1].lower(), found[2]) if found else ("", "")
        if keyword == "data" and header.names:
            return header
        if keyword == "attribute":
            _add_attribute(header, line, rest)
        elif keyword in {"input", "inputs"}:
            header.inputs = _cells(rest)
        elif keyword in {"output", "outputs"}:
            header.outputs = _cells(rest)
    raise DataError(
        "ARFF has @attribute lines and then @data, and this file does not. "
        "Add what is lacking, or choose another format."
    )


def _add_attribute(header: _Header, line: int, declaration: str) -> None:
    found = _ATTRIBUTE.fullmatch(declaration)
    if not found or found[2].lower().startswith("relational"):
        raise DataError(
            f"Line {line} declares an attribute that is nameless or relational. "
            "Save a flat table with a name for each column."
        )
    kind = found[2].lower()
    classes = _cells(found[2].strip("{} ")) if kind.startswith("{") else []
    classes = _spaced(found[2].strip("{} ")) if len(classes) == 1 else classes
    zero = classes[0] if classes else "?" if kind.startswith(("string", "date")) else "0"
    header.classes.append(classes)
    header.names.append(_unquoted(found[1]))
    header.zeros.append(zero)
    check_columns(len(header.names))


def _record(line: Line, header: _Header) -> Record:
    number, content = line
    if content.endswith("}"):
        content = _WEIGHT.sub("", content)
    if content.startswith("{"):
        return Record(number, _sparse_cells(number, content, header))
    width = len(header.names)
    cells = _cells(content)
    cells = _spaced(content) if len(cells) < width else cells
    return Record(number, cells if any(cells[width:]) else cells[:width])


def _sparse_cells(line: int, content: str, header: _Header) -> list[str]:
    cells = list(header.zeros)
    for pair in filter(None, _split(content.strip("{}"))):
        key, *value = pair.split(maxsplit=1)
        if not (value and key.isdecimal() and len(key) < 10 and int(key) < len(cells)):
            raise DataError(
                f"Line {line} has {quoted(pair)} where a sparse row has an index from 0 to "
                f"{len(cells) - 1} and a value. Mend that line."
            )
        cells[int(key)] = _unquoted(value[0])
    return cells


def _cells(content: str) -> list[str]:
    cells = _split(content)
    return list(map(_unquoted, cells)) if "'" in content or '"' in content else cells


def _spaced(content: str) -> list[str]:
    """Splits a row at spaces too, since in Weka a space separates values just as a comma does."""
    return [_unquoted(cell[0]) for cell in islice(_SPACED_CELL.finditer(content), MAX_COLUMNS + 1)]


def _split(content: str) -> list[str]:
    if "'" not in content and '"' not in content:
        return list(map(str.strip, content.split(",", MAX_COLUMNS)))
    found = islice(_CELL.finditer(content), MAX_COLUMNS + 1)
    return [cell[1].strip() for cell in found if cell[0] or content.endswith(",")]


def _unquoted(cell: str) -> str:
    if len(cell) > 1 and cell[0] == cell[-1] and cell[0] in "'\"":
        return re.sub(r"\\(['\"\\%])", r"\1", cell[1:-1])
    return cell
