"""The largest files that are read, and the refusals of larger ones."""

from svm_core.errors import DataError

MAX_MEGABYTES = 25
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_ROWS = 200_000
MAX_COLUMNS = 1_000


def check_bytes(count: int) -> None:
    """Refuse a file of more than `MAX_BYTES`."""
    if count > MAX_BYTES:
        raise DataError(
            f"The file is larger than the limit of {MAX_MEGABYTES} MB. "
            "Save a copy with fewer rows or columns."
        )


def check_rows(count: int) -> None:
    """Refuse a table of more than `MAX_ROWS`."""
    if count > MAX_ROWS:
        raise DataError(
            f"The file has more rows than the limit of {MAX_ROWS:,}. "
            "Save a copy with a random sample of its rows."
        )


def check_columns(count: int) -> None:
    """Refuse a table of more than `MAX_COLUMNS`."""
    if count > MAX_COLUMNS:
        raise DataError(
            f"The file has more columns than the limit of {MAX_COLUMNS:,}. "
            "Save a copy with only the columns that you need, and one point on each line."
        )
