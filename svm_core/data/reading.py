"""A file to a Table, or straight to a Dataset."""

from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from svm_core.data.decoding import decode
from svm_core.data.delimited import read_delimited
from svm_core.data.formats import Format, binary_format, text_format
from svm_core.data.guessing import guess_features, guess_label
from svm_core.data.limits import MAX_BYTES, check_bytes
from svm_core.data.selection import select
from svm_core.data.table import ReadOptions, Table
from svm_core.dataset import Dataset
from svm_core.errors import DataError

_GUESS_ALL = ReadOptions()


def read_table(content: bytes, options: ReadOptions = _GUESS_ALL) -> Table:
    """All the columns of a file, whose format is judged by its content."""
    check_bytes(len(content))
    if kind := binary_format(content):
        raise _unsupported(kind)
    text, encoding = decode(content, options.encoding)
    if not text.strip():
        raise DataError("The file is empty. Load one with a row for each point.")
    if (kind := text_format(text)) is not Format.DELIMITED:
        raise _unsupported(kind)
    table = read_delimited(text, replace(options, encoding=encoding))
    if options.encoding or encoding.startswith("utf"):
        return table
    note = (
        f"The file is not UTF-8, and is read as {encoding}. If names look wrong, set the encoding."
    )
    return replace(table, notes=(note, *table.notes))


def read_dataset(
    source: str | PathLike[str] | bytes,
    features: Sequence[str | int] | None = None,
    label: str | int | None = None,
    *,
    encoding: str | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    header: bool | None = None,
    skip_lines: int | None = None,
) -> Dataset:
    """Read labelled points from a path or from a file's bytes.

    Columns go by name or by 0-based position. Whatever is left out is guessed. Rows that lack a
    chosen value are dropped, and `notes` says so. A file that cannot be read, or can be read in
    two ways, raises a DataError.
    """
    options = ReadOptions(encoding, separator, decimal, header, skip_lines)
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
    return DataError(
        f"The file is {kind.value}, and only delimited text is read. "
        "Save the table as CSV and load that."
    )
