"""Draws traces in a box of any size. Places are per cent of it, and sizes are pixels."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from svm_core.arrays import Floats
from svm_ui.figures import theme
from svm_ui.figures.drawing.axes import Axis, plain
from svm_ui.figures.png import write_png
from svm_ui.figures.theme import Trace

# Each is drawn for a radius of 10.
_OUTLINES = {
    "circle": "M10 0A10 10 0 1 1-10 0A10 10 0 1 1 10 0",
    "square": "M10 10H-10V-10H10z",
    "diamond": "M13 0L0 13-13 0 0-13z",
    "triangle-up": "M-11.5 5H11.5L0-10z",
    "triangle-left": "M5-11.5V11.5L-10 0z",
    "triangle-right": "M-5-11.5V11.5L10 0z",
    "star": "M3-4H13L5 2 8 11 0 5-8 11-5 2-13-4H-3L0-14z",
    "x-thin": "M10 10L-10-10M10-10L-10 10",
    "cross-thin": "M0 14V-14M14 0H-14",
}
_DASHES = {"dash": "9 9", "dot": "3 3", "dashdot": "9 3 3 3"}
_UNITS = 1000  # of a stretched layer, along each side


def outline(marker: dict[str, Any], size: float) -> str:
    """Returns the attributes of a path that draws this marker around (0, 0)."""
    symbol, edge = str(marker.get("symbol", "circle")), marker.get("line", {})
    colour = marker.get("color") if isinstance(marker.get("color"), str) else theme.ACCENT
    is_open, scale = symbol.endswith("-open"), max(size, 0.1) / 20
    stroke, width = (
        (colour, edge.get("width", 1)) if is_open else (edge.get("color"), edge.get("width", 0))
    )
    style = f"fill:{'none' if is_open else colour};stroke:{stroke or 'none'};"
    style += f"stroke-width:{width / scale:.3g}"
    shape = _OUTLINES.get(symbol.removesuffix("-open"), _OUTLINES["circle"])
    return f'd="{shape}" transform="scale({scale:.3g})" style="{style}"'


def stretched(content: str) -> str:
    box = f'viewBox="0 0 {_UNITS} {_UNITS}" preserveAspectRatio="none" overflow="visible"'
    return f"<svg {box}>{content}</svg>" if content else ""


def path(across: Floats, down: Floats, style: str) -> str:
    """Joins places that are shares of the box. NaN lifts the pen."""
    is_known = np.isfinite(across) & np.isfinite(down)
    is_joined = np.append(False, is_known[:-1])[is_known]
    places = np.rint(_UNITS * np.column_stack([across, down])[is_known].clip(-9, 9)).astype(int)
    moves = np.diff(places, axis=0, prepend=0)  # which are shorter to write than the places
    steps = (
        f"{' ' if joined else 'm'}{x} {y}".replace(" -", "-")
        for (x, y), joined in zip(moves, is_joined, strict=True)
        if x or y or not joined
    )
    return f'<path d="{"".join(steps)}" vector-effect="non-scaling-stroke" style="{style}"/>'


def stroke(line: dict[str, Any], fill: str = "none") -> str:
    dashes = _DASHES.get(line.get("dash", ""), "none")
    colour, width = line.get("color", theme.ACCENT), line.get("width", 2)
    return f"fill:{fill};stroke:{colour};stroke-width:{width};stroke-dasharray:{dashes}"


def scatter(trace: Trace, across: Floats, down: Floats, name: str) -> Iterator[str]:
    """`name` is unique in the document, for the shapes that its markers share."""
    mode, marker = trace.get("mode", "markers"), trace.get("marker", {})
    if "lines" in mode and len(across):
        yield stretched(
            path(across, down, stroke(trace.get("line", {}), trace.get("fillcolor", "none")))
        )
    sizes = np.broadcast_to(marker.get("size", 6), len(across)).round()
    is_drawn = np.isfinite(across) & np.isfinite(down)
    places = [
        f'x="{100 * x:.4g}%" y="{100 * y:.4g}%"'
        for x, y in zip(across.round(3), down.round(3), strict=True)
    ]
    opacity = (
        float(np.mean(marker.get("opacity", 1))) * trace.get("opacity", 1) if len(across) else 1
    )
    for size in np.unique(sizes[is_drawn & (sizes > 0)]) if "markers" in mode else ():
        shape, rows = f"{name}{size:.0f}", np.flatnonzero(is_drawn & (sizes == size))
        uses = "".join(f'<use href="#{shape}" {places[row]}/>' for row in rows)
        yield f'<defs><path id="{shape}" {outline(marker, size)}/></defs>'
        yield f'<g opacity="{opacity:.2g}">{uses}</g>'
    side = trace.get("textposition", "")
    anchor = "start" if "right" in side else "end" if "left" in side else "middle"
    shift = -6 if "top" in side else 18 if "bottom" in side else 4
    for place, words in zip(places, trace.get("text", ()) if "text" in mode else (), strict=False):
        yield f'<text {place} dy="{shift}" text-anchor="{anchor}">{plain(words)}</text>'


def bars(trace: Trace, x: Axis, y: Axis) -> str:
    is_level = trace.get("orientation") == "h"
    middles, lengths = (np.array(trace[name], dtype=float) for name in ("yx" if is_level else "xy"))
    half, base = trace.get("width", 0.8) / 2, np.array(trace.get("base", 0 * lengths))
    colours = np.broadcast_to(trace.get("marker", {}).get("color", theme.ACCENT), len(lengths))
    boxes = []
    for middle, start, length, colour in zip(middles, base, lengths, colours, strict=True):
        sides = middle + half * np.array([-1, 1, 1, -1]), start + length * np.array([0, 0, 1, 1])
        across, up = sides[::-1] if is_level else sides
        boxes.append(
            path(
                x.shares(across),
                1 - y.shares(up),
                f"fill:{colour};opacity:{trace.get('opacity', 1)}",
            )
        )
    return stretched("".join(boxes))


def cells(trace: Trace, x: Axis, y: Axis) -> Iterator[str]:
    """Draws a heat map whose cells lie at 0, 1, 2 and so on."""
    z = np.array(trace["z"], dtype=float)
    low, high = trace.get("zmin", np.nanmin(z)), trace.get("zmax", np.nanmax(z))
    stops, colours = zip(*trace["colorscale"], strict=True)
    channels = np.array([[*map(float, re.findall(r"[\d.]+", each)), 1][:4] for each in colours])
    shades = np.linspace(0, 1, 255)
    palette = np.column_stack([np.interp(shades, stops, each) for each in channels.T]) * [
        1,
        1,
        1,
        255,
    ]
    pixels = np.nan_to_num(254 * ((z - low) / (high - low or 1)).clip(0, 1), nan=255).astype(
        np.uint8
    )
    source = write_png(pixels, np.vstack([palette, np.zeros(4)]).astype(np.uint8), compression=9)
    rows, columns = z.shape
    yield image(
        source, x.shares([-0.5, columns - 0.5]), 1 - y.shares([-0.5, rows - 0.5]), "pixelated"
    )
    if trace.get("texttemplate"):
        up, across = np.indices(z.shape).reshape(2, -1)
        numbers = {"mode": "text", "text": [f"{each:g}" for each in z.flat]}
        yield from scatter(numbers, x.shares(across), 1 - y.shares(up), "")


def image(source: str, across: Floats, down: Floats, rendering: str = "auto") -> str:
    """Draws an image from its first column and row to its last, in either direction."""
    (left, right), (top, bottom) = _UNITS * across, _UNITS * down
    matrix = f"matrix({right - left:.1f} 0 0 {bottom - top:.1f} {left:.1f} {top:.1f})"
    look = f'preserveAspectRatio="none" style="image-rendering:{rendering}"'
    return stretched(f'<image href="{source}" width="1" height="1" transform="{matrix}" {look}/>')
