"""Gives a plot's first picture, for where no script will draw it."""

import json
from typing import Any

from svm_ui.encoding import encode
from svm_ui.figures.drawing.fixed import as_svg
from svm_ui.frontend.assets import palettes
from svm_ui.parts import Plot


def on_paper(plot: Plot, name: str = "figure") -> str:
    """Returns the picture as SVG. `name` is unique among the pictures of one document."""
    return as_svg(as_it_opens(plot), palettes()["light"], name)


def as_it_opens(plot: Plot) -> dict[str, Any]:
    """Returns the figure with a film's first frame, and flat if its points are yet to be raised."""
    figure, tool = json.loads(encode([plot.figure, plot.tool or {}]))
    if "frames" in tool:
        figure["data"] += tool["frames"][tool["start"]]["traces"]
    if tool.get("rises"):
        starts = zip(figure["data"], figure.get("flat", ()), strict=False)
        figure["data"] = [each | start for each, start in starts if start]
        figure["layout"]["images"] = []
    return dict(figure)
