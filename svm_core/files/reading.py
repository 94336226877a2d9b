"""A file to a Table, or straight to a Dataset."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path

from svm_core.dataset import Dataset
from svm_core.errors import DataError
from svm_core.files.columns.features import guess_features
from svm_core.files.columns.guessing import guess_label, guess_target
from svm_core.files.columns.selection import select
from svm_core.files.columns.spelling import with_spellings_settled
from svm_core.files.confinement import confined
from svm_core.files.formats import extract
from svm_core.files.formats.archives import unpacked
from svm_core.files.formats.arff import has_sparse_rows, read_arff
from svm_core.files.formats.binary import read_mat, read_numpy, read_parquet
from svm_core.files.formats.delimited import read_delimited
from svm_core.files.formats.json_tables import read_json
from svm_core.files.formats.libsvm import read_libsvm, with_unwritten
from svm_core.files.formats.octave import read_octave
from svm_core.files.formats.recognising import binary_format, text_format
from svm_core.files.formats.workbook import read_workbook
from svm_core.files.limits import MAX_BYTES, check_bytes
from svm_core.files.table import ReadOptions, Table
from svm_core.files.text.decoding import decode

_GUESS_ALL = ReadOptions()
_TEXT_READERS: dict[str, Callable[[str, ReadOptions], Table]] = {
    "delimited": read_delimited,
    "libsvm": read_libsvm,
    "arff": read_arff,
    "json": read_json,
    "mat": read_octave,
}
_BINARY_READERS: dict[str, Callable[[bytes, ReadOptions], Table]] = {
    "workbook": read_workbook,
    "mat": read_mat,
    "npz": read_numpy,
    "parquet": read_parquet,
}


def read_table(content: bytes, options: ReadOptions = _GUESS_ALL) -> Table:
    """Reads all the columns of a file, and tells its format from its content."""
    if content.startswith(extract.START):
        return extract.read_extract(content)
    table = with_spellings_settled(_read(content, options), options)
    asked = {name: getattr(options, name) for name in ("keep_case", "keep_na", "code_pages")}
    return replace(table, options=replace(table.options, **asked))


def _read(content: bytes, options: ReadOptions) -> Table:
    check_bytes(len(content))
    if not (kind := binary_format(content)):
        return _read_text(content, options)
    if kind == "archive":
        return confined(partial(_read_archive, content, options))
    read = partial(_BINARY_READERS[kind], content, replace(options, format=kind))
    # Arrow imports pandas if it can, which takes long, and matters only for Parquet's times.
    return confined(read, unused_modules=() if kind == "parquet" else ["pandas"])


def _read_archive(content: bytes, options: ReadOptions) -> Table:
    content, notes = unpacked(content)
    table = _read(content, options)
    return replace(table, notes=(*notes, *table.notes))


def _read_text(content: bytes, options: ReadOptions) -> Table:
    text, encoding = decode(content, options.encoding, options.code_pages)
    if not text or text.isspace():
        raise DataError("The file is empty. Load one with a row for each point.")
    kind = options.format or text_format(text)
    if kind not in _TEXT_READERS:
        raise DataError(f"The file is text, not of the format {kind!r}. Choose another format.")
    is_nested = kind in {"json", "mat"}
    sheet = options.sheet if is_nested else None
    settled = replace(options, encoding=encoding, format=kind, sheet=sheet)
    read = partial(_TEXT_READERS[kind], text, settled)
    can_expand = is_nested or (kind == "arff" and has_sparse_rows(text))
    table = confined(read, unused_modules=["pandas"]) if can_expand else read()
    if options.encoding or encoding.startswith(("utf", "ascii")):
        return table
    note = f"The file is read as {encoding}, not UTF-8. If names look wrong, choose the encoding."
    return replace(table, notes=(note, *table.notes))


def read_dataset(  # noqa: PLR0913
    source: str | PathLike[str] | bytes,
    features: Sequence[str | int] | None = None,
    label: str | int | None = None,
    *,
    encoding: str | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    header: bool | None = None,
    skip_lines: int | None = None,
    sheet: str | int | None = None,
    format: str | None = None,  # noqa: A002
    transposed: bool | None = None,
    keep_case: bool | None = None,
    keep_na: bool | None = None,
) -> Dataset:
    """Reads labelled points from a path or from a file's bytes.

    Columns and sheets go by name or by 0-based position. Whatever is left out is guessed. Rows
    that lack a chosen value are dropped, and `notes` says so. A file that cannot be read, or can
    be read in two ways, raises a DataError. A `label` that names a column of measurements gives a
    `y` for `fit_regression`.
    """
    options = ReadOptions(
        encoding,
        separator,
        decimal,
        header,
        skip_lines,
        sheet,
        format,
        transposed,
        keep_case,
        keep_na,
    )
    table = read_table(content_of(source), options)
    if isinstance(features, str):
        features = [features]
    if features is not None:
        features = list(features)
        table = with_unwritten(table, features)
    may_be_measured = label is not None or guess_target(table, features or ()) is not None
    label_notes: list[str] = []
    feature_notes: list[str] = []
    if label is None:
        label, label_notes = guess_label(table, besides=() if features is None else features)
    if features is None:
        features, feature_notes = guess_features(table, label)
    data = select(table, features, label, may_be_measured=may_be_measured)
    return replace(data, notes=(*data.notes, *label_notes, *feature_notes))


def content_of(source: str | PathLike[str] | bytes) -> bytes:
    if isinstance(source, bytes):
        return source
    try:
        with (path := Path(source)).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise DataError(f"Cannot open {path}: {error.strerror}. Check the path.") from None
