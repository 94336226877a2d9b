"""Columns whose values have types, as in MATLAB, NumPy, Parquet and JSON, to a Table."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from svm_core.errors import DataError
from svm_core.files.limits import check_unpacked
from svm_core.files.phrases import listed, quoted
from svm_core.files.table import ReadOptions, Table
from svm_core.files.text.assembly import unique_names
from svm_core.files.text.numerals import read_column
from svm_core.numerics.choice import stands_in_for
from svm_core.numerics.texts import Texts, as_texts

Values = Any  # one column: a list, or a NumPy or Arrow array


def typed_table(
    heads: Sequence[str],
    values: Iterable[Values],
    options: ReadOptions,
    notes: Sequence[str] = (),
    **more: Any,
) -> Table:
    """Builds a table whose line numbers are its row numbers.

    `values` may make each column only when it is asked for.
    """
    names, name_notes = unique_names(heads)
    columns, binary, size = [], [], 0
    for name, each in zip(names, values, strict=True):
        if not len(each):
            break
        try:
            texts = _texts(each)
        except UnicodeError:
            binary.append(quoted(name))
            continue
        check_unpacked(size := size + texts.nbytes)
        columns.append(read_column(name, texts, "."))
    if binary:
        name_notes.append(f"Left out {listed(binary, 4)}: binary data, not numbers or text.")
    if not columns:
        raise DataError("The file has no rows of values. Load one with a row for each point.")
    lines = np.arange(1, len(columns[0].texts) + 1)
    return Table(tuple(columns), lines, (*notes, *name_notes), options, **more)


def chosen_part(names: Sequence[str], wanted: str | int | None) -> str:
    """Returns the name of the file's table that the option `sheet` picks.

    The default is the first.
    """
    if wanted is None:
        return names[0]
    if isinstance(wanted, int) and -len(names) <= wanted < len(names):
        return names[wanted]
    if wanted not in names:
        offered = listed(list(map(quoted, names)), joint="or")
        raise DataError(f"The file has no table {quoted(str(wanted))}. Choose {offered}.")
    return str(wanted)


def _texts(values: Values) -> Texts:
    if isinstance(values, np.ndarray):
        is_plain = values.dtype.isnative and values.dtype.char in "?bBhHiIlLqQfd"
        return _plain_texts(values) if is_plain else _texts(values.tolist())
    if isinstance(values, list):
        return as_texts(list(map(_written, values)))
    return _texts_by_arrow(values)


def _texts_by_arrow(values: Values) -> Texts:
    import pyarrow as pa

    values = pa.array(values) if isinstance(values, np.ndarray) else values
    kind = values.type
    if pa.types.is_integer(kind) or str(kind) in {
        "float",
        "double",
        "bool",
        "string",
        "large_string",
    }:
        coded = values.dictionary_encode(null_encoding="encode")  # each value is written once
        return _texts(coded.dictionary.to_pylist()).take(coded.indices)
    return _texts(values.to_pylist())


@stands_in_for("pyarrow", _texts_by_arrow)
def _plain_texts(values: Values) -> Texts:
    return _texts(values.tolist())


def _written(value: object) -> str:
    if isinstance(value, float | None):
        return "" if value is None or math.isnan(value) else repr(value).removesuffix(".0")
    return (value.decode() if isinstance(value, bytes) else str(value)).strip()
