"""The largest files that are read, the refusals of larger ones, and what the rest will cost."""

from svm_core.checkpoints import checkpoint
from svm_core.environment import IN_BROWSER
from svm_core.errors import DataError

MAX_MEGABYTES = 5 if IN_BROWSER else 25
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_ROWS = 200_000
MAX_COLUMNS = 5_000
MAX_CELLS = 600_000 * MAX_MEGABYTES  # more than a full table has, so it binds only sparse ones
MAX_UNPACKED_MEGABYTES = 8 * MAX_MEGABYTES
MAX_SHEET_CELLS = 5_000_000
MAX_READING_MEGABYTES = 100 if IN_BROWSER else 540  # of memory, on top of what the libraries take
MAX_READING_SECONDS = 120
SPARE_LINES = 10_000  # room for titles, comments and repeated headers, which are not rows

SMALLER = "Save a copy with only the rows and columns that you need, as CSV."
OUT_OF_MEMORY = (
    "Written out, the file needs more memory than the limit of "
    f"{MAX_READING_MEGABYTES} MB. {SMALLER}"
)

# Rough seconds. A small file can stand for millions of cells, so each size is announced once known.
_BYTE_COST, _CELL_COST, _UNPACKED_BYTE_COST = 2e-7, 1e-6, 5e-8


def check_bytes(count: int, the: str = "The") -> None:
    if count > MAX_BYTES:
        raise DataError(
            f"{the} file is larger than the limit of {MAX_MEGABYTES} MB. "
            "Save a copy with fewer rows or columns."
        )
    checkpoint(foreseen=count * _BYTE_COST)


def check_rows(count: int) -> None:
    if count > MAX_ROWS:
        raise DataError(
            f"The file has more rows than the limit of {MAX_ROWS:,}. "
            "Save a copy with a random sample of its rows."
        )


def check_columns(count: int) -> None:
    if count > MAX_COLUMNS:
        raise DataError(
            f"The file has more columns than the limit of {MAX_COLUMNS:,}. "
            "Save a copy with only the columns that you need, and one point on each line."
        )


def check_cells(rows: int, columns: int) -> None:
    """Refuses a table that is too wide, or has more than `MAX_CELLS` once its gaps are filled."""
    check_columns(columns)
    if rows * columns > MAX_CELLS:
        raise DataError(
            f"Written out, the file has {rows:,} rows of {columns:,} cells, and the limit is "
            f"{MAX_CELLS:,} cells. Save a copy with fewer rows or columns."
        )
    checkpoint(foreseen=rows * columns * _CELL_COST)


def check_unpacked(count: int) -> None:
    if count > MAX_UNPACKED_MEGABYTES * 2**20:
        raise DataError(
            f"The file unpacks to more than the limit of {MAX_UNPACKED_MEGABYTES} MB. "
            "Save the one table that you need as CSV."
        )
    checkpoint(foreseen=count * _UNPACKED_BYTE_COST)


def check_memory(count: int) -> None:
    """Refuses too many bytes, where a reader itself expands the data.

    A browser has no process to limit them.
    """
    if count > MAX_READING_MEGABYTES * 10**6:
        raise DataError(OUT_OF_MEMORY)


def check_sheet(rows: int, columns: int) -> None:
    """Refuses a sheet whose cells lie too far apart, however few they are."""
    if rows > MAX_ROWS + SPARE_LINES or columns > MAX_COLUMNS or rows * columns > MAX_SHEET_CELLS:
        raise DataError(
            f"A sheet reaches row {rows:,} and column {columns:,}. The limits are {MAX_ROWS:,} "
            f"rows, {MAX_COLUMNS:,} columns and {MAX_SHEET_CELLS:,} cells. Delete any stray cells "
            "far from the table, or save a smaller table as CSV."
        )
    checkpoint(foreseen=rows * columns * _CELL_COST)
