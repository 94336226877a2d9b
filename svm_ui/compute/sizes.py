"""The memory that a value keeps alive."""

import sys
from collections.abc import Collection
from types import FunctionType, ModuleType

import numpy as np

_SAMPLE = 200  # a longer list is judged by about this many of its items


def bytes_of(value: object) -> int:
    return _measure(value, set())


def _measure(value: object, seen: set[int]) -> int:
    if id(value) in seen or isinstance(value, type | FunctionType | ModuleType):
        return 0
    seen.add(id(value))
    own = sys.getsizeof(value)  # for an array, with its data unless it is a view
    if isinstance(value, np.ndarray):
        held = _measure_all(value.ravel().tolist(), seen) if value.dtype == object else 0
        return own + held + _measure(value.base, seen)
    if isinstance(value, dict):
        return own + _measure_all(value.values(), seen)
    if isinstance(value, list | tuple | set | frozenset):
        return own + _measure_all(value, seen)
    return own + _measure_all(getattr(value, "__dict__", {}).values(), seen)


def _measure_all(items: Collection[object], seen: set[int]) -> int:
    listed = items if isinstance(items, list) else list(items)
    sample = listed[:: max(1, len(listed) // _SAMPLE)]
    return sum(_measure(item, seen) for item in sample) * len(listed) // max(1, len(sample))
