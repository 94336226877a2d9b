"""The text that Octave's `save` writes by default, to a Table."""

import re
from typing import Any

import numpy as np

from svm_core.arrays import Floats
from svm_core.errors import DataError
from svm_core.files.confinement import refusing_damage
from svm_core.files.formats.named_arrays import table_of_arrays
from svm_core.files.limits import check_cells, check_memory
from svm_core.files.phrases import quoted
from svm_core.files.table import ReadOptions, Table

_NAME = re.compile(r"^[#%] name: (.+)\n", re.MULTILINE)
_KEYWORD = re.compile(r"^[#%] (\w+): *(.*)\n?", re.MULTILINE)
_CELL_ELEMENT = "<cell-element>"


def read_octave(text: str, options: ReadOptions) -> Table:
    """Reads Octave's real matrices (full or sparse), rows of text, and cell arrays of single
    values.
    """
    _, *pieces = _NAME.split(text)
    if not pieces:
        raise DataError("The file is text, but not saved by Octave. Choose another format.")
    arrays: dict[str, Any] = {}
    cell: list[Any] = []
    size = 0
    for name, block in zip(pieces[::2], pieces[1::2], strict=True):
        with refusing_damage(f"Octave's variable {quoted(name)} is damaged. Save it again."):
            value = _value(block)
        check_memory(size := size + getattr(value, "nbytes", 0))
        if name == _CELL_ELEMENT:
            cell.append(value.item() if getattr(value, "size", 0) == 1 else None)
        else:
            arrays[name] = value
            cell = value if isinstance(value, list) else []
    return table_of_arrays(arrays, options)


def _value(block: str) -> Any:
    """Returns a block's value: an empty list for a cell array, whose elements follow, and None for
    a type that is not read.
    """
    about, body = dict(_KEYWORD.findall(block)), _KEYWORD.sub("", block)
    kind = about["type"].strip()
    if kind.endswith("cell"):
        return []
    if kind.endswith("string"):
        return np.array(body.split("\n")[: int(about.get("elements", 0))], dtype=object)
    if "complex" in kind or not kind.endswith(("matrix", "scalar", "bool")):
        return None
    numbers = np.fromstring(re.sub(r"\bNA\b", "NaN", body).strip(), sep=" ")
    if "ndims" in about:
        count = int(about["ndims"])
        return numbers[count:].reshape(numbers[:count].astype(int), order="F")
    shape = tuple(int(about[side]) for side in ("rows", "columns") if side in about)
    return _filled(numbers, shape) if "sparse" in kind else numbers.reshape(shape)


def _filled(numbers: Floats, shape: tuple[int, ...]) -> Floats:
    """Fills in a sparse matrix, which has a row, a column and a value on each line."""
    check_cells(max(shape), min(shape))
    rows, columns, values = numbers.reshape(-1, 3).T
    matrix = np.zeros(shape)
    matrix[rows.astype(int) - 1, columns.astype(int) - 1] = values
    return matrix
