"""A file to a Table, or straight to a Dataset."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from svm_core.dataset import Dataset
from svm_core.errors import DataError
from svm_core.files.archives import unpacked
from svm_core.files.arff import read_arff
from svm_core.files.decoding import decode
from svm_core.files.delimited import read_delimited
from svm_core.files.formats import binary_format, text_format
from svm_core.files.guessing import guess_features, guess_label
from svm_core.files.libsvm import read_libsvm, with_unwritten
from svm_core.files.limits import MAX_BYTES
from svm_core.files.selection import select
from svm_core.files.table import ReadOptions, Table
from svm_core.files.typed import read_typed
from svm_core.files.workbook import read_workbook

_GUESS_ALL = ReadOptions()
_TEXT_READERS: dict[str, Callable[[str, ReadOptions], Table]] = {
    "json": lambda text, options: read_typed(text.encode(), options),
    "delimited": read_delimited,
    "libsvm": read_libsvm,
    "arff": read_arff,
}


def read_table(content: bytes, options: ReadOptions = _GUESS_ALL) -> Table:
    """All the columns of a file, whose format is judged by its content."""
    content = unpacked(content)
    if kind := binary_format(content):
        read = read_workbook if kind == "workbook" else read_typed
        return read(content, replace(options, format=kind))
    text, encoding = decode(content, options.encoding)
    if not text or text.isspace():
        raise DataError("The file is empty. Load one with a row for each point.")
    kind = options.format or text_format(text)
    if kind not in _TEXT_READERS:
        raise DataError(f"The file is text, not of the format {kind!r}. Choose another format.")
    table = _TEXT_READERS[kind](text, replace(options, encoding=encoding, format=kind, sheet=None))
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
) -> Dataset:
    """Read labelled points from a path or from a file's bytes.

    Columns and sheets go by name or by 0-based position. Whatever is left out is guessed. Rows
    that lack a chosen value are dropped, and `notes` says so. A file that cannot be read, or can
    be read in two ways, raises a DataError. A `label` that names a column of measurements gives a
    `y` for `fit_regression`.
    """
    options = ReadOptions(encoding, separator, decimal, header, skip_lines, sheet, format)
    table = read_table(source if isinstance(source, bytes) else _load(Path(source)), options)
    if isinstance(features, str):
        features = [features]
    if features is not None:
        table = with_unwritten(table, features)
    is_named = label is not None
    label_notes: list[str] = []
    feature_notes: list[str] = []
    if label is None:
        label, label_notes = guess_label(table, besides=() if features is None else features)
    if features is None:
        features, feature_notes = guess_features(table, label)
    data = select(table, features, label, may_be_measured=is_named)
    return replace(data, notes=(*data.notes, *label_notes, *feature_notes))


def _load(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise DataError(f"Cannot open {path}: {error.strerror}. Check the path.") from None
