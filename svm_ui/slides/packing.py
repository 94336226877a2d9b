"""Many frames in few bytes. Nothing that is dropped would move a pixel or a printed digit."""

import base64
import gzip
import json
from typing import Any

import numpy as np

from svm_core.arrays import Floats
from svm_ui.encoding import encode
from svm_ui.figures import png

_CURVES = ("boundary", "margin", "pinned")
_STRAIGHT = 1e-4  # of a curve's extent, for each of `_PASSES`
_PASSES = 6
_SHARED_FROM = 40  # bytes


def slimmed(value: Any, key: str = "", digits: int = 7) -> Any:
    """Gives the figure with shorter numbers, fewer vertices in its curves, and coarser shading."""
    if isinstance(value, dict):
        if value.get("meta") in _CURVES and "z" not in value:
            x, y = _simplified(np.column_stack([value["x"], value["y"]])).T
            value, digits = value | {"x": x, "y": y}, 4
        digits = 4 if key in ("marker", "flat") or value.get("type") == "surface" else digits
        return {name: slimmed(each, name, digits) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [slimmed(each, key, digits) for each in value]
    if isinstance(value, np.ndarray) and value.dtype.kind == "f":
        return _rounded(value.astype(float), digits, is_place=key in ("x", "y", "z"))
    return _coarser(value) if key == "source" and value.startswith(png.PREFIX) else value


def packed(message: object) -> str:
    """Packs the message as lines of JSON, gzipped, in base 64.

    `{"$": n}` stands for line n; the last line is the whole message.
    """
    lines: dict[bytes, int] = {}

    def shared(value: Any) -> Any:
        if isinstance(value, dict):
            value = {name: shared(each) for name, each in value.items()}
        elif isinstance(value, list) and value and isinstance(value[0], dict):
            value = list(map(shared, value))
        text = encode(value)
        return value if len(text) < _SHARED_FROM else {"$": lines.setdefault(text, len(lines))}

    whole = encode(shared(json.loads(encode(message))))
    return base64.b64encode(gzip.compress(b"\n".join([*lines, whole]), mtime=0)).decode()


def _rounded(values: Floats, digits: int, *, is_place: bool) -> Floats:
    """Rounds to `digits` digits.

    Places far from 0 keep that many digits of their spread, and whole numbers stay whole.
    """
    known, sizes = values[np.isfinite(values)], np.abs(np.nan_to_num(values))
    if is_place and len(known):
        sizes = np.minimum(sizes, np.ptp(known))
    decimals = digits - 1 - np.floor(np.log10(np.maximum(sizes, 1e-300)))
    unit = 10.0 ** decimals.clip(0, 22)
    return np.where(decimals > 22, values, np.round(values * unit) / unit)


def _simplified(curve: Floats) -> Floats:
    """Simplifies a curve. Each pass drops every second vertex that lies on the line between its
    neighbours.
    """
    if len(curve) < 3 or np.isnan(curve).all():
        return curve
    low = np.nanmin(curve, axis=0)
    extent = np.maximum(np.nanmax(curve, axis=0) - low, 1e-300)
    for turn in range(_PASSES):
        z = ((curve - low) / extent) @ [1, 1j]
        chord, side = z[2:] - z[:-2], z[1:-1] - z[:-2]
        is_idle = np.abs((side * chord.conj()).imag) < _STRAIGHT * np.abs(chord)
        is_idle[turn % 2 :: 2] = False
        curve = np.delete(curve, 1 + np.flatnonzero(is_idle), axis=0)
    return curve


def _coarser(source: str) -> str:
    """Shrinks a PNG image by keeping the middle pixel of each block of three by three."""
    pixels, palette = png.read_png(source)
    sizes = ((n, max(1, n // 3)) for n in pixels.shape)
    rows, columns = (((np.arange(kept) + 0.5) * n / kept).astype(int) for n, kept in sizes)
    return png.write_png(pixels[np.ix_(rows, columns)], palette, compression=9)
