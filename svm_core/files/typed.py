"""Formats whose values have types: MATLAB, NumPy, Parquet and JSON."""

import io
import json
import math
import zipfile
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import pyarrow as pa

from svm_core.checkpoints import checkpoint
from svm_core.errors import DataError
from svm_core.files.assembly import unique_names
from svm_core.files.limits import check_cells, check_rows, check_unpacked
from svm_core.files.numerals import read_column
from svm_core.files.phrases import listed, quoted
from svm_core.files.table import FORMATS, ReadOptions, Table

Arrays = Mapping[str, Any]


def read_typed(content: bytes, options: ReadOptions) -> Table:
    """A line is a row's number."""
    checkpoint(foreseen=1)  # so that a server leaves these libraries to a process that may crash
    try:
        return _READERS[str(options.format)](io.BytesIO(content), options)
    except DataError:
        raise
    except Exception as error:  # each library has its own kinds
        raise DataError(
            f"The file cannot be read as {FORMATS[str(options.format)]}: {quoted(str(error))}. "
            "Save it again, with plain arrays or records, or as CSV. In MATLAB, use -v7."
        ) from error


def _mat(file: io.BytesIO, options: ReadOptions) -> Table:
    from scipy.io import loadmat, whosmat

    sizes = {name: math.prod(shape) for name, shape, _ in whosmat(file)}
    check_cells(sum(sizes.values()), 1)
    return _from_arrays(loadmat(file, variable_names=list(sizes), simplify_cells=True), options)


def _npz(file: io.BytesIO, options: ReadOptions) -> Table:
    check_unpacked(sum(member.file_size for member in zipfile.ZipFile(file).infolist()))
    file.seek(0)
    return _from_arrays(np.load(file, allow_pickle=False), options)


def _parquet(file: io.BytesIO, options: ReadOptions) -> Table:
    from pyarrow.parquet import ParquetFile

    opened = ParquetFile(file)
    about = opened.metadata
    check_rows(about.num_rows)
    check_cells(about.num_rows, about.num_columns)
    check_unpacked(sum(about.row_group(i).total_byte_size for i in range(about.num_row_groups)))
    table = opened.read()
    return _from_columns(table.column_names, [each.to_pylist() for each in table.columns], options)


def _json(file: io.BytesIO, options: ReadOptions) -> Table:
    from pandas import json_normalize

    text = file.read().decode().strip()
    lines = filter(str.strip, text.split("\n"))
    records = json.loads(text) if text[0] == "[" else list(map(json.loads, lines))
    check_rows(len(records))
    check_cells(len(records), len({key for record in records for key in record.keys()}))  # noqa: SIM118
    frame = json_normalize(records)
    return _from_columns(list(frame), [frame[name].tolist() for name in frame], options)


def _from_arrays(arrays: Arrays, options: ReadOptions) -> Table:
    """X and y, or another pair such as Xtest and ytest, which the option `sheet` chooses."""
    names = [name for name in arrays if not name.startswith("__")]
    xs = sorted(
        (n for n in names if n[0] in "xX" or n in {"arr_0", "data"}),
        key=lambda n: (len(n) > 1, "train" not in n.lower()),
    )
    if not xs or options.sheet not in {None, *xs}:
        raise DataError(
            f"The file has {listed(list(map(quoted, names))) or 'nothing'}. Name the points X "
            "and their labels y."
        )
    chosen = str(options.sheet or xs[0])
    partner = {"arr_0": "arr_1", "data": "target"}.get(chosen, "y" + chosen[1:].lower())
    label = next((name for name in names if name.lower() == partner), None)
    X = getattr(arrays[chosen], "toarray", lambda: np.asarray(arrays[chosen]))()
    X, labels = X.reshape(len(X), -1), [np.ravel(arrays[label])] if label else []
    X = X.T if labels and len(X) != len(labels[0]) else X
    if labels and len(X) != len(labels[0]):
        raise DataError(f"{chosen} and {label} differ in length. Give one label for each row.")
    check_rows(len(X))
    check_cells(*X.shape)
    heads = [f"x{place + 1}" for place in range(X.shape[1])] + ["y"] * len(labels)
    unread = [quoted(name) for name in names if name not in {chosen, label}]
    return _from_columns(
        heads,
        [each.tolist() for each in (*X.T, *labels)],
        ReadOptions(sheet=chosen, format=options.format),
        [f"Read {quoted(chosen)}, and not {listed(unread, 4)}."] * bool(unread),
        sheets=tuple(xs),
        label="y" if label else None,
    )


def _from_columns(
    heads: list[str],
    values: list[list[Any]],
    options: ReadOptions,
    notes: list[str] | None = None,
    **more: Any,
) -> Table:
    if not (values and values[0]):
        raise DataError("The file has no rows of values. Load one with a row for each point.")
    names, name_notes = unique_names(heads)
    texts = (pa.array(list(map(_written, each)), pa.string()) for each in values)
    columns = tuple(read_column(name, cells, ".") for name, cells in zip(names, texts, strict=True))
    return Table(
        columns, np.arange(1, len(values[0]) + 1), (*(notes or ()), *name_notes), options, **more
    )


def _written(value: object) -> str:
    if isinstance(value, float | None):
        return "" if value is None or math.isnan(value) else repr(value).removesuffix(".0")
    return (value.decode() if isinstance(value, bytes) else str(value)).strip()


_READERS: dict[str, Callable[[io.BytesIO, ReadOptions], Table]] = {
    "mat": _mat,
    "npz": _npz,
    "parquet": _parquet,
    "json": _json,
}
