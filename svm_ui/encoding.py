"""Parts, figures and replies as JSON for the browser."""

import json
import re
from typing import Any

import numpy as np

from svm_core.environment import has_library
from svm_ui.parts import Part

_STRING_OR_NOT_FINITE = re.compile(r'("(?:[^"\\]++|\\.)*+")|NaN|-?Infinity')


def encode(message: object) -> bytes:
    """As JSON, in which NaN becomes null and each part names its kind."""
    return _by_orjson(message) if has_library("orjson") else _by_json(message)


def _by_orjson(message: object) -> bytes:
    import orjson

    def plain(value: Any) -> object:
        if isinstance(value, np.ndarray):  # orjson takes only contiguous arrays of numbers
            return value.tolist() if value.flags.c_contiguous else np.ascontiguousarray(value)
        return tuple(value) if isinstance(value, tuple) else _fields(value)  # a named tuple

    options = orjson.OPT_SERIALIZE_NUMPY | orjson.OPT_PASSTHROUGH_DATACLASS
    return orjson.dumps(message, default=plain, option=options)


def _by_json(message: object) -> bytes:
    def plain(value: Any) -> object:
        if not isinstance(value, np.ndarray | np.generic):
            return _fields(value)
        if value.dtype.kind == "f" and not (is_finite := np.isfinite(value)).all():
            return np.where(is_finite, value, np.array(None)).tolist()
        return value.tolist()

    text = json.dumps(
        message, default=plain, separators=(",", ":"), ensure_ascii=False, check_circular=False
    )
    if "NaN" in text or "Infinity" in text:  # outside arrays, json has no hook for them
        text = _STRING_OR_NOT_FINITE.sub(lambda found: found[1] or "null", text)
    return text.encode()


def _fields(value: object) -> dict[str, Any]:
    fields = {name: each for name, each in vars(value).items() if not callable(each)}
    return {"kind": type(value).__name__, **fields} if isinstance(value, Part) else fields
