"""The LIBSVM format to a Table. It is parsed here so that faults and rows keep their lines."""

import re
from array import array
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from svm_core.errors import DataError
from svm_core.files.limits import MAX_COLUMNS, check_cells, check_rows
from svm_core.files.phrases import quoted
from svm_core.files.table import ReadOptions, Table
from svm_core.files.text.numerals import read_columns
from svm_core.files.text.records import filled_column, filled_lines, with_checkpoints

LABEL = "label"
_PAIR = re.compile(r"0*(\d{1,12}):([^:]+)", re.ASCII)


def read_libsvm(text: str, options: ReadOptions) -> Table:
    """Reads rows such as `+1 1:0.5 3:2`. The label is column 0, and an absent feature is 0."""
    lines, texts = filled_lines(re.sub(r"#.*|\bqid:\d+", "", text), options.skip_lines or 0)
    check_rows(len(lines))
    written_labels = []
    given: dict[int, tuple[array[int], list[str]]] = defaultdict(lambda: (array("i"), []))
    for place, (line, row) in enumerate(
        zip(lines, with_checkpoints(texts.to_pylist()), strict=True)
    ):
        cells = row.split() or [":"]
        written_labels.append(cells[0])
        for index, value in _values(line, cells).items():
            given[index][0].append(place)
            given[index][1].append(value)
    if not given:
        raise DataError("No line has a LIBSVM pair such as 3:0.5. Choose another format.")
    indices = range(min(1, *given), max(given) + 1)
    check_cells(len(lines), len(indices) + 1)
    # Alone and with a point, so that the several labels "1,2" do not become a number.
    labels = read_columns({LABEL: written_labels}, lines, ".")[0]
    named = {f"feature {i}": filled_column(len(lines), *given[i], "0") for i in indices}
    given.clear()  # makes room for the numbers
    features, _, notes = read_columns(named, lines, None)
    settled = ReadOptions(options.encoding, skip_lines=options.skip_lines or 0, format="libsvm")
    return Table((*labels, *features), lines, tuple(notes), settled, label=LABEL)


def with_unwritten(table: Table, features: Sequence[str | int]) -> Table:
    """Adds columns of zeros for the features that a LIBSVM file never writes, since they are 0
    throughout.
    """
    if table.options.format != "libsvm":
        return table
    wanted = [name for name in map(str, features) if re.fullmatch(r"feature \d+", name)]
    absent = {name: ["0"] * table.n_rows for name in wanted if name not in table.names}
    check_cells(table.n_rows, len(table.columns) + len(absent))
    return replace(table, columns=(*table.columns, *read_columns(absent, table.lines, ".")[0]))


def _values(line: int, row: list[str]) -> dict[int, str]:
    if ":" in row[0]:
        raise DataError(f"Line {line} has no label before {quoted(row[0])}. Add one.")
    values = {}
    for pair in row[1:]:
        if not (found := _PAIR.fullmatch(pair)):
            raise DataError(f"Line {line} has {quoted(pair)}, not a pair such as 3:0.5. Mend it.")
        if (index := int(found[1])) >= MAX_COLUMNS:
            raise DataError(f"Line {line} has feature {index}. Keep fewer than {MAX_COLUMNS:,}.")
        if index in values:
            raise DataError(f"Line {line} gives feature {index} twice. Remove one of them.")
        values[index] = found[2]
    return values
