"""A table with one point in each column is turned, so that each point is a row."""

from svm_core.files.columns.names import is_label_name
from svm_core.files.limits import MAX_COLUMNS, check_columns
from svm_core.files.table import ReadOptions
from svm_core.files.text.cells import is_number, is_word
from svm_core.files.text.records import Record, Records, usual_length

NOTE = "The table has a point in each column, so it is transposed. A line is then a column."
_FEWEST_POINTS = 3


def is_transposed(records: Records, options: ReadOptions) -> bool:
    """Tells whether each row begins with its name, and one row holds the classes."""
    if options.transposed is not None:
        return options.transposed
    sample = records.spread(20)
    if len(records) > MAX_COLUMNS or not all(map(_is_named, _full_rows(sample))):
        return False
    rows = _full_rows(records.listed())
    if len(rows) < 2 or len({row[0] for row in rows}) < len(rows) or len(rows[0]) <= _FEWEST_POINTS:
        return False
    has_numbers = sum(all(map(is_number, row[1:4])) for row in rows) >= max(1, len(rows) / 2)
    ends = rows[-1], *rows[:2]
    return has_numbers and any(_holds_classes(row, len(rows)) for row in ends)


def transposed(records: Records) -> Records:
    check_columns(len(records))
    columns = zip(*_full_rows(records.listed()), strict=True)
    return Records.of(Record(place, list(cells)) for place, cells in enumerate(columns, 1))


def _full_rows(records: list[Record]) -> list[list[str]]:
    """Returns the rows without any titles, all equally long."""
    length = usual_length(records)
    rows = [record for record in records if record.extent > 1 and len(record.cells) >= length / 2]
    width = max((record.extent for record in rows), default=0)
    start = int(not any(record.cells[0] for record in rows))  # after a bar that opens each line
    return [[*record.cells, *[""] * width][start:width] for record in rows]


def _is_named(row: list[str]) -> bool:
    return not row[0] or is_word(row[0])


def _holds_classes(row: list[str], row_count: int) -> bool:
    name, *cells = row
    if not 1 < len(set(cells)) <= max(2, len(cells) / 2):
        return False
    is_wide = len(cells) > row_count
    if is_label_name(name):  # a point may be called y too, but then it is one of many
        return is_wide or len(name) > 1 or row_count <= 4
    return is_wide and (all(map(is_word, cells)) or {"-1", "−1"} & set(cells) != set())
