"""A file to a Table, or straight to a Dataset."""

from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from svm_core.data.arff import read_arff
from svm_core.data.decoding import decode
from svm_core.data.delimited import read_delimited
from svm_core.data.formats import Format, binary_format, text_format
from svm_core.data.guessing import guess_features, guess_label
from svm_core.data.libsvm import read_libsvm
from svm_core.data.limits import MAX_BYTES, check_bytes
from svm_core.data.selection import select
from svm_core.data.table import ReadOptions, Table
from svm_core.data.workbook import read_workbook
from svm_core.dataset import Dataset
from svm_core.errors import DataError

_GUESS_ALL = ReadOptions()
_TEXT_READERS = {"delimited": read_delimited, "libsvm": read_libsvm, "arff": read_arff}


def read_table(content: bytes, options: ReadOptions = _GUESS_ALL) -> Table:
    """All the columns of a file, whose format is judged by its content."""
    check_bytes(len(content))
    kind = binary_format(content)
    if kind is Format.WORKBOOK and options.format in {None, "workbook"}:
        return read_workbook(content, options)
    if options.format == "workbook":
        raise DataError("The file is not a workbook. Choose another format.")
    if kind and not options.format:
        raise _unsupported(kind)
    text, encoding = decode(content, options.encoding)
    if not text or text.isspace():
        raise DataError("The file is empty. Load one with a row for each point.")
    name = options.format or text_format(text).name.lower()
    if name not in _TEXT_READERS:
        raise _unsupported(Format[name.upper()])
    table = _TEXT_READERS[name](text, replace(options, encoding=encoding, format=name, sheet=None))
    if options.encoding or encoding.startswith("utf"):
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
    be read in two ways, raises a DataError.
    """
    options = ReadOptions(encoding, separator, decimal, header, skip_lines, sheet, format)
    table = read_table(source if isinstance(source, bytes) else _load(Path(source)), options)
    if isinstance(features, str):
        features = [features]
    if label is None:
        label = guess_label(table, besides=() if features is None else features)
    return select(table, guess_features(table, label) if features is None else features, label)


def _load(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise DataError(f"Cannot open {path}: {error.strerror}. Check the path.") from None


def _unsupported(kind: Format) -> DataError:
    remedy = "Unpack it" if kind is Format.COMPRESSED else "Save the table as CSV or xlsx"
    return DataError(f"The file is {kind.value}. {remedy}, and load that.")
