"""The roles that Orange's tables declare: in two rows under the names, or as in `cD#name`."""

import re
from dataclasses import replace

import numpy as np

from svm_core.files.table import Table
from svm_core.files.text.records import Record, Records

Roles = dict[str, str]  # by column name: c (class), m (meta), i (ignore), w (weight), or "" (input)

_TYPE = re.compile(r"[cdst]|continuous|discrete|string|text|time|basket")
_ROLE = re.compile(r"[cmiw]|class|meta|ignore|weight")
_PREFIXED = re.compile(r"(?=[^#])([cmi]?)[CDST]?#(.+)")


def split_roles(records: Records) -> tuple[Records, Roles]:
    """Returns the records without Orange's declarations, and the roles.

    Other tables have no roles.
    """
    if len(records) < 4:
        return records, {}
    names, types, flags = records.listed(slice(3))
    if _is_types(types) and _is_flags(flags):
        found = (next(filter(_ROLE.fullmatch, cell.split()), "")[:1] for cell in flags.cells)
        roles = dict.fromkeys(names.cells, "") | dict(zip(names.cells, found, strict=False))
        return records.take(~np.isin(records.lines, [types.line, flags.line])), roles
    prefixed = [_PREFIXED.fullmatch(cell) for cell in names.cells]
    if not any(each and each[1] and each[0][1] != "#" for each in prefixed):
        return records, {}  # "C#1" alone is a fair name
    bare = [each[2] if each else cell for each, cell in zip(prefixed, names.cells, strict=True)]
    roles = {name: each[1] if each else "" for name, each in zip(bare, prefixed, strict=True)}
    return Records.of([Record(names.line, bare), *records.listed(slice(1, None))]), roles


def with_roles(table: Table, roles: Roles) -> Table:
    """Returns the table with its declared label and inputs."""
    declared = {" ".join(name.split()): role for name, role in roles.items()}
    if not any(declared.values()):
        return table
    label = next((name for name in table.names if declared.get(name) == "c"), None)
    inputs = tuple(name for name in table.names if not declared.get(name))
    return replace(table, label=label, inputs=inputs)


def _is_types(record: Record) -> bool:
    """Tells whether the row declares types.

    A type is a word, a letter, or a list of the column's values.
    """
    others = [cell for cell in record.cells if not _TYPE.fullmatch(cell)]
    return len(others) < len(record.cells) and all(" " in cell or not cell for cell in others)


def _is_flags(record: Record) -> bool:
    words = " ".join(record.cells).split()
    return all(_ROLE.fullmatch(word) or "=" in word for word in words)
