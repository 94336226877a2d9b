"""Parts, figures and replies as JSON for the browser."""

import json
import re
from typing import Any

import numpy as np

from svm_core.numerics.choice import stands_in_for
from svm_ui.parts import Part

_STRING_OR_NOT_FINITE = re.compile(r'("(?:[^"\\]++|\\.)*+")|NaN|-?Infinity')


def _by_orjson(message: object) -> bytes:
    import orjson

    def plain(value: Any) -> object:
        if isinstance(value, np.ndarray):  # orjson takes only contiguous arrays of numbers
            return value.tolist() if value.flags.c_contiguous else np.ascontiguousarray(value)
        return tuple(value) if isinstance(value, tuple) else _fields(value)  # a named tuple

    options = orjson.OPT_SERIALIZE_NUMPY | orjson.OPT_PASSTHROUGH_DATACLASS
    return orjson.dumps(message, default=plain, option=options)


@stands_in_for("orjson", _by_orjson)
def encode(message: object) -> bytes:
    """Returns JSON, in which NaN becomes null and each part names its kind."""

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
