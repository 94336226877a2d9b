"""Reads the variables of a MATLAB file of version 5 to 7, where SciPy is not there to."""

import io
import math
import struct
import zlib
from collections.abc import Iterator
from typing import Any

import numpy as np

from svm_core.files import limits
from svm_core.numerics.choice import stands_in_for

_HEADER = 128  # bytes
_COMPRESSED, _UTF8 = 15, 16  # types of element
_DTYPES = dict(
    zip(
        (1, 2, 3, 4, 5, 6, 7, 9, 12, 13, 16, 17, 18),
        ("i1", "u1", "i2", "u2", "i4", "u4", "f4", "f8", "i8", "u8", "u1", "u2", "u4"),
        strict=True,
    )
)
_CELL, _STRUCT, _TEXT, _SPARSE, _NUMBERS = 1, 2, 4, 5, range(6, 16)  # classes of array
_IS_COMPLEX = 0x800

Element = tuple[int, memoryview]  # its type and its content


def _by_scipy(content: bytes) -> dict[str, Any]:
    from scipy.io import loadmat

    return dict(loadmat(io.BytesIO(content), simplify_cells=True))


@stands_in_for("scipy", _by_scipy)
def matlab_variables(content: bytes) -> dict[str, Any]:
    """Returns arrays without their axes of length 1, and structs as dictionaries."""
    order, found, unpacked = "<" if content[126:128] == b"IM" else ">", {}, 0
    for kind, body in _elements(memoryview(content)[_HEADER:], order):
        matrix = body
        if kind == _COMPRESSED:
            room = limits.MAX_UNPACKED_MEGABYTES * 2**20 - unpacked
            whole = zlib.decompressobj().decompress(body, room + 1)
            limits.check_unpacked(unpacked := unpacked + len(whole))
            matrix = next(_elements(memoryview(whole), order))[1]
        name, found[name] = _variable(matrix, order)
    return found


def _elements(content: memoryview, order: str) -> Iterator[Element]:
    at = 0
    while at < len(content):
        kind, size = struct.unpack_from(f"{order}II", content, at)
        if small := kind >> 16:  # up to four bytes share their tag's place
            yield kind & 0xFFFF, content[at + 4 : at + 4 + small]
            at += 8
            continue
        if at + 8 + size > len(content):
            raise EOFError
        yield kind, content[at + 8 : at + 8 + size]
        at += 8 + size + (0 if kind == _COMPRESSED else -size % 8)


def _variable(content: memoryview, order: str) -> tuple[str, Any]:
    def numbers(element: Element) -> Any:
        return np.frombuffer(element[1], order + _DTYPES[element[0]])

    if not content:
        return "", np.empty(0)
    first, *others = _elements(content, order)
    kind = (flags := int(numbers(first)[0])) & 0xFF
    if kind not in (_CELL, _STRUCT, _TEXT, _SPARSE, *_NUMBERS):  # an object, which is no array
        return "__object", None
    shape, name, parts = numbers(others[0]).tolist(), bytes(others[1][1]).decode(), others[2:]
    if kind == _STRUCT:
        width, packed = int(numbers(parts[0])[0]), bytes(parts[1][1])
        keys = [
            packed[i : i + width].split(b"\0")[0].decode() for i in range(0, len(packed), width)
        ]
        values = (_variable(each, order)[1] for _, each in parts[2:])
        records = [
            dict(zip(keys, values, strict=False)) for _ in range(len(parts[2:]) // (len(keys) or 1))
        ]
        return name, records[0] if len(records) == 1 else records
    if kind == _SPARSE:
        limits.check_cells(*sorted(shape, reverse=True))
        rows, starts, entries = map(numbers, parts[:3])
        dense, columns = np.zeros(shape), np.repeat(np.arange(shape[1]), np.diff(starts))
        dense[rows[: len(columns)], columns] = entries[: len(columns)]
        return name, dense
    if kind == _CELL:
        array = np.fromiter((_variable(each, order)[1] for _, each in parts), dtype=object)
    elif kind == _TEXT:
        is_utf8 = parts[0][0] == _UTF8
        letters = bytes(parts[0][1]).decode() if is_utf8 else "".join(map(chr, numbers(parts[0])))
        count = math.prod(shape := shape[:-1]) if letters else 0
        array, shape = (
            np.array([letters[row::count] for row in range(count)], str),
            shape if count else [0],
        )
    else:
        array = (
            numbers(parts[0]) + 1j * numbers(parts[1]) if flags & _IS_COMPLEX else numbers(parts[0])
        )
    array = array.reshape(shape, order="F").squeeze()
    return name, array.item() if array.ndim == 0 else array
