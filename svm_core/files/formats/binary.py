"""MATLAB, NumPy and Parquet files, each opened by its library."""

import io
import zipfile
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from svm_core.errors import DataError
from svm_core.files.confinement import refusing_damage
from svm_core.files.formats.matlab import matlab_variables
from svm_core.files.formats.named_arrays import table_of_arrays
from svm_core.files.formats.recognising import needs_app
from svm_core.files.formats.typed import typed_table
from svm_core.files.limits import check_cells, check_rows, check_unpacked
from svm_core.files.phrases import listed, quoted
from svm_core.files.table import ReadOptions, Table
from svm_core.numerics.choice import stands_in_for

_SPARSE_PARTS = ("data", "indices", "indptr", "row", "col", "shape", "format", "_is_array")


def read_mat(content: bytes, options: ReadOptions) -> Table:
    if content.startswith(b"MATLAB 7.3"):
        raise DataError("The file is of MATLAB's version 7.3, which is not read. Save it with -v7.")
    with refusing_damage("The MATLAB file is damaged. Save it again with -v7, or as CSV."):
        variables = matlab_variables(content)
        return table_of_arrays(dict(_fields(variables)), options)


def _fields(struct: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in struct.items():
        if isinstance(value, dict):
            yield from _fields(value, f"{prefix}{name}.")
        elif not name.startswith("__"):
            yield prefix + name, value


def read_numpy(content: bytes, options: ReadOptions) -> Table:
    """Reads an npz file, or the one array of an npy file."""
    with refusing_damage("The NumPy file is damaged. Save it again with np.savez, or as CSV."):
        members = {"X": content}
        if content.startswith(b"PK"):
            archive = zipfile.ZipFile(io.BytesIO(content))
            check_unpacked(sum(member.file_size for member in archive.infolist()))
            names = (name for name in archive.namelist() if name.endswith(".npy"))
            members = {name.removesuffix(".npy"): archive.read(name) for name in names}
        arrays = {name: _array(members.pop(name)) for name in list(members)}
        if {"data", "shape", "format"} <= arrays.keys():
            rest = {name: array for name, array in arrays.items() if name not in _SPARSE_PARTS}
            arrays = {"X": _sparse_matrix(content), **rest}
        pickled = [quoted(name) for name, array in arrays.items() if array is None]
        if not pickled:
            return table_of_arrays(arrays, options)
        refusal = DataError(
            f"The file holds {listed(pickled, 4)} as pickled Python objects, which are not safe to "
            "open. Save arrays of numbers or strings, as with astype(float) or astype(str)."
        )
        try:
            table = table_of_arrays(arrays, options)
        except DataError:
            raise refusal from None
        if table.label is None and {"y", "Y", "target", "arr_1", "labels"} & arrays.keys():
            raise refusal
        return table


def _array(content: bytes) -> Any:
    """Loads an array, or returns None for an array of pickled objects."""
    try:
        return np.load(io.BytesIO(content), allow_pickle=False)
    except ValueError as error:
        if "Object arrays" not in str(error):
            raise
        return None


def read_parquet(content: bytes, options: ReadOptions) -> Table:
    import pyarrow as pa
    from pyarrow.parquet import ParquetFile

    with refusing_damage("The Parquet file is damaged or cut short. Save it again, or as CSV."):
        opened = ParquetFile(pa.BufferReader(content), pre_buffer=False)
        check_rows(opened.metadata.num_rows)
        check_cells(opened.metadata.num_rows, opened.metadata.num_columns)
        table = opened.read(use_threads=False)
        names, columns = table.column_names, table.columns
        del table  # so that each column is freed once it is written out
        values = (columns.pop(0).combine_chunks() for _ in names)
        return typed_table(names, values, options)


def _sparse_by_scipy(content: bytes) -> Any:
    from scipy.sparse import load_npz

    return load_npz(io.BytesIO(content))


@stands_in_for("scipy", _sparse_by_scipy)
def _sparse_matrix(content: bytes) -> Any:  # noqa: ARG001
    raise needs_app("Sparse matrices from SciPy")
