"""Draws a figure that fills a box of any size as Plotly's would, with edition/still.css."""

import re
from html import escape

from svm_ui.figures.drawing import marks
from svm_ui.figures.drawing.axes import plain
from svm_ui.figures.drawing.panels import Panel, flat, panels_of
from svm_ui.figures.theme import Figure, Trace

_REACH = 3  # with tied scales, a wide or tall box shows this much more than the ranges


def fluid(figure: Figure, name: str, description: str) -> str:
    figure = flat(figure)
    inset = " ".join(f"{figure['layout']['margin'][side]}px" for side in "trbl")
    panels = "".join(_panel(each, f"{name}{i}-") for i, each in enumerate(panels_of(figure)))
    label = f'role="img" aria-label="{escape(description)}"'
    return _themed(f'<div class="svm-drawing" {label} style="inset:{inset}">{panels}</div>')


def legend(figure: Figure) -> str:
    named = sorted(
        (each for each in figure["data"] if each.get("name")),
        key=lambda each: each["meta"] != "points",
    )
    entries = (
        f'<span><svg viewBox="-9 -9 18 18">{glyph(each)}</svg>{plain(each["name"])}</span>'
        for each in named
    )
    return _themed("".join(entries))


def glyph(trace: Trace) -> str:
    if trace.get("mode", "").startswith("lines"):
        return f'<path d="M-9 0H9" style="{marks.stroke(trace["line"])}"/>'
    return f"<path {marks.outline(trace.get('marker', {}), 10)}/>"


def _panel(panel: Panel, name: str) -> str:
    (left, right), (bottom, top) = (
        axis.layout.get("domain", (0, 1)) for axis in (panel.x, panel.y)
    )
    style, reach = f"inset:{1 - top:.1%} {1 - right:.1%} {bottom:.1%} {left:.1%}", 1
    if shape := panel.shape:
        style, reach = (
            f"{style};--w:min(100cqw,{100 * shape:.5g}cqh);--h:min(100cqh,{100 / shape:.5g}cqw)",
            _REACH,
        )
    layers = {
        "area": panel.area(name, reach),
        "across": panel.labels_across(reach),
        "up": panel.labels_up(reach),
    }
    drawn = "".join(
        f'<div class="svm-{kind}"><svg>{each}</svg></div>' for kind, each in layers.items()
    )
    return f'<div style="{style}">{drawn}<b>{panel.x.title}</b><i>{panel.y.title}</i></div>'


def _themed(markup: str) -> str:
    return re.sub(r"var\(--(?=[a-z]{3,8}\))", "var(--svm-", markup)
