"""Draws a figure as an SVG file for white paper, which needs no style sheet."""

import re
from collections.abc import Mapping
from html import unescape

from svm_ui.figures.drawing.axes import plain
from svm_ui.figures.drawing.fluid import glyph
from svm_ui.figures.drawing.panels import Panel, flat, panels_of
from svm_ui.figures.theme import Figure

NAMESPACE = "http://www.w3.org/2000/svg"
_WIDTH, _HEIGHT, _LINE = 620, 420, 20  # pixels; the last is a line of the legend
_LETTER = 7  # about how wide one is


def as_svg(figure: Figure, colours: Mapping[str, str], name: str = "figure") -> str:
    """`colours` fills in the theme's. `name` is unique among the figures of one document."""
    figure = flat(figure)
    legend, top = _legend(figure)
    margin = figure["layout"]["margin"]
    left, width = margin["l"] + 8, _WIDTH - margin["l"] - margin["r"] - 16
    box = left, top + margin["t"], width, _HEIGHT - margin["t"] - margin["b"] - 4
    panels = "".join(_panel(each, f"{name}{at}-", box) for at, each in enumerate(panels_of(figure)))
    size = f'width="{_WIDTH}" height="{top + _HEIGHT}" viewBox="0 0 {_WIDTH} {top + _HEIGHT}"'
    drawn = f'<rect width="100%" height="100%" fill="#fff"/>{legend}{panels}'
    svg = f'<svg xmlns="{NAMESPACE}" {size} font-family="sans-serif" font-size="13">{drawn}</svg>'
    return re.sub(r"var\(--(\w+)\)", lambda found: colours.get(found[1], found[0]), svg)


def _legend(figure: Figure) -> tuple[str, int]:
    """Returns the legend, and its height."""
    x, y, entries = 16, _LINE, []
    for trace in (each for each in figure["data"] if each.get("name")):
        width = 30 + _LETTER * len(unescape(words := plain(trace["name"])))
        x, y = (16, y + _LINE) if x + width > _WIDTH else (x, y)
        entries.append(
            f'<g transform="translate({x} {y - 6})">{glyph(trace)}'
            f'<text x="12" y="4">{words}</text></g>'
        )
        x += width
    return "".join(entries), y + 6


def _panel(panel: Panel, name: str, box: tuple[float, float, float, float]) -> str:
    (left, right), (bottom, top) = (
        axis.layout.get("domain", (0, 1)) for axis in (panel.x, panel.y)
    )
    room = box[2] * (right - left), box[3] * (top - bottom)
    width = min(room[0], room[1] * panel.shape) if panel.shape else room[0]
    height = width / panel.shape if panel.shape else room[1]
    x = box[0] + box[2] * left + (room[0] - width) / 2
    y = box[1] + box[3] * (1 - top) + (room[1] - height) / 2
    size = f'width="{width:.1f}" height="{height:.1f}"'
    return (
        f'<g transform="translate({x:.1f} {y:.1f})"><svg {size}>{panel.area(name)}</svg>'
        f'<svg {size} overflow="visible">{panel.labels_up()}</svg>'
        f'<svg y="{height:.1f}" {size} overflow="visible">{panel.labels_across()}</svg>'
        f'<g text-anchor="middle">'
        f'<text x="{width / 2:.1f}" y="{height + 36:.1f}">{panel.x.title}</text>'
        f'<text transform="rotate(-90)" x="{-height / 2:.1f}" y="-42">'
        f"{panel.y.title}</text></g></g>"
    )
