"""Some columns of a table that has been read, written so that nothing is guessed again.

It is CSV, under one line of JSON with all that the cells do not say. The first column holds each
row's line in the original file.
"""

import csv
import io
import json
import math
from typing import Any

import numpy as np

from svm_core.errors import DataError
from svm_core.files.limits import MAX_COLUMNS, MAX_ROWS, check_bytes
from svm_core.files.nesting import shallow
from svm_core.files.table import Column, ReadOptions, Table
from svm_core.numerics.texts import as_texts

START, VERSION = b"# svm-playground extract ", 1


def write_extract(table: Table) -> bytes:
    facts = {
        "version": VERSION,
        "label": table.label,
        "inputs": table.inputs,
        "columns": [_facts_of(each) for each in table.columns],
        "findings": {name: each.tolist() for name, each in table.findings.items()},
    }
    cells = io.StringIO()
    rows = zip(table.lines.tolist(), *(each.cells for each in table.columns), strict=True)
    csv.writer(cells).writerows([("line", *table.names), *rows])
    return START + f"{json.dumps(facts, separators=(',', ':'))}\n{cells.getvalue()}".encode()


def _facts_of(column: Column) -> dict[str, object]:
    written = np.array([_number(cell) for cell in column.cells])
    differs = (written != column.numbers) & ~(np.isnan(written) & np.isnan(column.numbers))
    return {
        "unit": column.unit,
        "distinct": sorted(column.distinct),
        "missing": np.flatnonzero(column.missing).tolist(),
        "numbers": [
            (row, repr(float(column.numbers[row]))) for row in np.flatnonzero(differs).tolist()
        ],
    }


def _number(cell: str) -> float:
    try:
        return number if math.isfinite(number := float(cell)) else math.nan
    except ValueError:
        return math.nan


def read_extract(content: bytes) -> Table:
    check_bytes(len(content))
    try:
        head, _, cells = content.removeprefix(START).decode().partition("\n")
        facts = json.loads(shallow(head))
        (_, *names), *rows = csv.reader(io.StringIO(cells, newline=""))
        if facts["version"] != VERSION or len(rows) > MAX_ROWS or len(names) > MAX_COLUMNS:
            raise ValueError
        lines, *texts = zip(*rows, strict=True)
        return Table(
            tuple(_column(*each) for each in zip(names, texts, facts["columns"], strict=True)),
            np.array(lines, dtype=int),
            (),
            ReadOptions("utf-8", ",", ".", header=True, format="delimited"),
            label=facts["label"] if facts["label"] in names else None,
            inputs=tuple(name for name in facts["inputs"] if name in names),
            findings={
                name: np.array(each, dtype=int).reshape(len(rows))
                for name, each in facts["findings"].items()
            },
        )
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, csv.Error):
        raise DataError(
            "This table is from a published course, and was changed or is of a newer version. "
            "Delete its first line to read it as plain CSV."
        ) from None


def _column(name: str, cells: tuple[str, ...], facts: dict[str, Any]) -> Column:
    numbers, missing = np.array([_number(cell) for cell in cells]), np.zeros(len(cells), dtype=bool)
    for row, written in facts["numbers"]:
        numbers[row] = _number(written)
    missing[facts["missing"]] = True
    distinct = frozenset(map(str, facts["distinct"]))
    return Column(name, as_texts(list(cells)), numbers, missing, str(facts["unit"]), distinct)
