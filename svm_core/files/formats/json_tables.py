"""JSON to a Table: records, each of pandas' orients, lists by column, or named arrays."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from svm_core.errors import DataError
from svm_core.files.formats.named_arrays import table_of_arrays
from svm_core.files.formats.typed import chosen_part, typed_table
from svm_core.files.limits import check_cells, check_columns, check_memory, check_rows
from svm_core.files.nesting import shallow
from svm_core.files.phrases import listed, quoted
from svm_core.files.table import ReadOptions, Table
from svm_core.files.text.records import with_checkpoints

Object = dict[str, Any]
_SPACE = re.compile(r"\s*")
_TOO_DEEP = "The JSON is nested too deeply. Save a list of flat records."
_BY_COLUMN, _BY_ROW = "Outer keys are columns", "Outer keys are rows"


def read_json(text: str, options: ReadOptions) -> Table:
    try:
        values = list(_values(shallow(text)))
        whole = values if values[1:] else values[0]
        if isinstance(whole, dict):
            return _from_object(whole, options)
        return _from_list(
            whole if isinstance(whole, list) else [whole], replace(options, sheet=None)
        )
    except json.JSONDecodeError as error:
        raise DataError(
            f"The JSON is broken or cut short at line {error.lineno}, column {error.colno}. "
            "Mend it there, or save the table again."
        ) from None
    except RecursionError:
        raise DataError(_TOO_DEEP) from None


def _values(text: str) -> Iterator[Any]:
    """Yields one value, or several that follow each other, as in JSON Lines."""
    decoder, place, count = json.JSONDecoder(parse_int=_whole_number), 0, 0
    while (place := _SPACE.match(text, place).end()) < len(text):  # type: ignore[union-attr]
        value, place = decoder.raw_decode(text, place)
        check_rows(count := count + 1)
        yield value


def _whole_number(digits: str) -> int | float:
    return int(digits) if len(digits) < 400 else float(digits)  # int() refuses very long ones


def _from_object(whole: Object, options: ReadOptions) -> Table:
    plain, data = replace(options, sheet=None), whole.get("data")
    if isinstance(data, list) and isinstance(whole.get("columns"), list):  # orient "split"
        return _from_rows(data, whole["columns"], plain, whole.get("index"))
    if _holds(data, dict) and isinstance(whole.get("schema"), dict):  # orient "table"
        has_index = whole["schema"].get("primaryKey") == ["index"]
        index = [record.pop("index", None) for record in whole["data"]] if has_index else None
        return _from_records(whole["data"], plain, index)
    if _holds(list(whole.values()), dict):
        return _from_nested(whole, options)
    return _from_named_lists(whole, options)


def _from_named_lists(whole: Object, options: ReadOptions) -> Table:
    """Reads an object's lists of records, arrays or columns.

    An object with none of these is one record.
    """
    plain = replace(options, sheet=None)
    lists = {name: value for name, value in whole.items() if isinstance(value, list)}
    if records := [name for name, value in lists.items() if _holds(value, dict)]:
        records.sort(key=lambda name: -len(lists[name]))
        chosen = chosen_part(records, options.sheet)
        table = _from_records(lists[chosen], replace(options, sheet=chosen))
        return replace(_noting_rest(table, whole, [chosen]), sheets=tuple(records))
    if matrices := [name for name, value in lists.items() if _holds(value, list)]:
        if "data" in matrices:
            _check_rows_even(lists["data"], len(lists["data"][0]))
        return table_of_arrays(whole, options)
    if len(lists) < 2 or any(isinstance(value, int | float) for value in whole.values()):
        return _from_records([whole], plain)
    _check_lengths(lists)
    table = _table(list(lists), lists.values(), len(next(iter(lists.values()))), plain)
    return _noting_rest(table, whole, list(lists))


def _from_list(items: list[Any], options: ReadOptions) -> Table:
    if not _holds(items, list):
        return _from_records(items, options)
    has_header = _holds(items[0], str) and not all(_holds(row, str) for row in items)
    if has_header:
        return _from_rows(items[1:], items[0], options)
    return _from_rows(items, [""] * len(items[0]), options)


def _from_rows(rows: list[Any], heads: list[Any], options: ReadOptions, index: Any = None) -> Table:
    _check_rows_even(rows, len(heads))
    columns = ([row[place] for row in rows] for place in range(len(heads)))
    return _table(list(map(str, heads)), columns, len(rows), options, index)


def _from_records(records: list[Any], options: ReadOptions, index: Any = None) -> Table:
    check_rows(len(records))
    heads: Object = {}
    size = 0
    for place, record in enumerate(with_checkpoints(records)):
        if not isinstance(record, dict):
            raise DataError(
                f'Item {place + 1} of the JSON is not a record such as {{"x": 1}}. Mend it.'
            )
        if dict in map(type, record.values()):
            # The values that are not nested come first.
            ordered = sorted(record.items(), key=lambda item: isinstance(item[1], dict))
            records[place] = flat = dict[str, Any]()
            size = _flatten(ordered, flat, size)
        heads |= records[place]
        check_columns(len(heads))
    columns = ([record.get(head) for record in records] for head in heads)
    return _table(list(heads), columns, len(records), options, index)


def _flatten(items: Iterable[tuple[str, Any]], flat: Object, size: int, prefix: str = "") -> int:
    """Fills `flat`, and returns `size` plus the characters of outer keys that names repeat."""
    for key, value in items:
        if isinstance(value, dict):
            outer = f"{prefix}{key}."
            check_memory(size := size + len(outer) * len(value))
            size = _flatten(value.items(), flat, size, outer)
        else:
            flat[prefix + key] = value
    return size


def _from_nested(whole: dict[str, Object], options: ReadOptions) -> Table:
    """Reads the orients "columns" and "index", which have the same form."""
    inner = list(dict.fromkeys(chain.from_iterable(whole.values())))
    check_cells(max(len(whole), len(inner)), min(len(whole), len(inner)))
    # A column holds one type, and rows are numbered. Failing that, rows outnumber columns.
    by_column = (all(_is_one_type(each.values()) for each in whole.values()), _are_numbers(inner))
    across = ((each.get(key) for each in whole.values()) for key in inner)
    by_row = (all(map(_is_one_type, across)), _are_numbers(whole))
    is_by_column = (by_column, len(inner)) >= (by_row, len(whole))
    ways = (_BY_COLUMN, _BY_ROW) if is_by_column else (_BY_ROW, _BY_COLUMN)
    options = replace(options, sheet=chosen_part(ways, options.sheet))
    if options.sheet == _BY_ROW:
        table = _from_records(list(whole.values()), options, list(whole))
    else:
        columns = ([each.get(key) for key in inner] for each in whole.values())
        table = _table(list(whole), columns, len(inner), options, inner)
    doubt = f"The JSON can be read by rows or by columns. Read as: {str(options.sheet).lower()}."
    return replace(
        table, sheets=ways, notes=(doubt, *table.notes) if by_column == by_row else table.notes
    )


def _table(
    heads: list[str],
    columns: Iterable[list[Any]],
    rows: int,
    options: ReadOptions,
    index: Any = None,
) -> Table:
    """Builds the table. An index of names becomes the first column; an index of row numbers is left
    out.
    """
    check_rows(rows)
    check_cells(rows, len(heads))
    if isinstance(index, list) and len(index) == rows and not _are_numbers(index):
        heads, columns = ["index", *heads], chain([index], columns)
    return typed_table(heads, columns, options)


def _noting_rest(table: Table, whole: Object, read: Sequence[str]) -> Table:
    rest = [quoted(name) for name in whole if name not in read]
    note = f"Read {listed(list(map(quoted, read)), 4)}, and not {listed(rest, 4)}."
    return replace(table, notes=(note, *table.notes)) if rest else table


def _check_rows_even(rows: list[Any], width: int) -> None:
    for number, row in enumerate(rows, 1):
        if not isinstance(row, list) or len(row) != width:
            raise DataError(f"Row {number} of the JSON is not a list of {width} values. Mend it.")


def _check_lengths(lists: dict[str, list[Any]]) -> None:
    by_length = {len(values): name for name, values in lists.items()}
    if len(by_length) > 1:
        found = listed([f"{quoted(name)} has {length:,}" for length, name in by_length.items()], 4)
        raise DataError(f"The JSON's lists differ in length: {found}. Make them equal.")


def _holds(value: Any, kind: type) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(each, kind) for each in value)


def _is_one_type(values: Iterable[Any]) -> bool:
    return len({type(value) for value in values if value is not None}) <= 1


def _are_numbers(keys: Iterable[Any]) -> bool:
    return all(str(key).isdecimal() for key in keys)
