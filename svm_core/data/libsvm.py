"""The LIBSVM format to a Table. It is parsed here so that faults and rows keep their lines."""

import re
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from svm_core.data.limits import MAX_COLUMNS, check_cells, check_rows
from svm_core.data.numerals import read_columns
from svm_core.data.phrases import quoted
from svm_core.data.records import Line, numbered_lines
from svm_core.data.table import Column, ReadOptions, Table
from svm_core.errors import DataError

LABEL = "label"

_INDEX = re.compile(r"\s(\d+):", re.ASCII)
_LONG_INDEX = re.compile(r"\s0*([1-9]\d{3,}):", re.ASCII)


def read_libsvm(text: str, options: ReadOptions) -> Table:
    """Rows such as `+1 1:0.5 3:2`. The label is column 0, and an absent feature is 0."""
    indices, count = _measure(text, options.skip_lines or 0)
    features = {index: ["0"] * count for index in indices}
    labels, lines = [], []
    written: dict[int, int] = defaultdict(int)
    for row, (line, content) in enumerate(_rows(text, options.skip_lines or 0)):
        label, *pairs = content.split()
        if ":" in label:
            raise DataError(f"Line {line} has no label before {quoted(label)}. Add one.")
        for pair in pairs:
            key, _, value = pair.partition(":")
            if key == "qid":
                continue
            index = int(key) if key.isdecimal() and len(key) < 10 else -1
            if index not in features or not value or ":" in value:
                raise DataError(
                    f"Line {line} has {quoted(pair)} where LIBSVM has a pair such as 3:0.5. "
                    "Mend that line, or choose another format."
                )
            if written[index] == line:
                raise DataError(f"Line {line} gives feature {index} twice. Remove one of them.")
            features[index][row], written[index] = value, line
        labels.append(label)
        lines.append(line)

    row_lines = np.array(lines)
    # Alone and with a point, so that the several labels "1,2" do not become a number.
    columns: list[Column] = read_columns([(LABEL, labels)], row_lines, ".", " ")[0]
    named = [(f"feature {index}", cells) for index, cells in features.items()]
    values, _, notes = read_columns(named, row_lines, None, ",")
    settled = ReadOptions(options.encoding, skip_lines=options.skip_lines or 0, format="libsvm")
    return Table((*columns, *values), row_lines, tuple(notes), settled, label=LABEL)


def _rows(text: str, skip: int) -> Iterator[Line]:
    for line, written in numbered_lines(text, skip):
        if content := written.partition("#")[0].strip():
            yield line, content


def _measure(text: str, skip: int) -> tuple[range, int]:
    """The features' indices and the number of rows, checked before anything is filled in."""
    count, seen = 0, set[str]()
    for count, (line, content) in enumerate(_rows(text, skip), 1):
        check_rows(count)
        if long := _LONG_INDEX.search(content):
            raise DataError(
                f"Line {line} has feature {long[1][:12]}, and the limit is {MAX_COLUMNS:,} "
                "columns with the label. Save a copy with fewer features."
            )
        seen.update(_INDEX.findall(content))
    found = {int(key[-4:]) for key in seen}
    if not found:
        raise DataError("No line has a LIBSVM pair such as 3:0.5. Choose another format.")
    indices = range(min(1, *found), max(found) + 1)
    check_cells(count, len(indices) + 1)
    return indices, count
