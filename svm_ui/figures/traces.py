"""The plain traces that every figure is made of."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from svm_core.arrays import Floats
from svm_ui.figures import theme
from svm_ui.figures.theme import ACCENT, ACCENT_TINT, PAPER, Trace


def scatter(role: str, places: Floats, **more: Any) -> Trace:
    """Returns a trace through the rows of `places`, which have two or three coordinates."""
    return {
        "type": "scatter3d" if places.shape[1] == 3 else "scatter",
        "meta": role,
        "mode": "markers",
        "hoverinfo": "skip",
        **dict(zip("xyz", places.T, strict=False)),
        **more,
    }


def line(
    role: str, places: Floats, colour: str, width: float, dash: str = "solid", **more: Any
) -> Trace:
    style = {"color": colour, "width": width, "dash": dash}
    return scatter(role, places, mode="lines", line=style, **more)


def handles(places: Floats, names: Sequence[str] = ()) -> Trace:
    """Draws handles that the browser lets the user drag."""
    knob = {"size": 17, "color": ACCENT, "line": {"color": PAPER, "width": 2.5}}
    numbers = [[position] for position in range(len(places))]
    trace = scatter("handle", places, marker=knob, customdata=numbers)
    if not names:
        return trace
    # A named handle is a probe, which often sits on a point and must let it show.
    ring = {
        "size": 17,
        "color": f"rgba{(*ACCENT_TINT, 0.2)}",
        "line": {"color": ACCENT, "width": 3},
    }
    return trace | {
        "mode": "markers+text",
        "marker": ring,
        "text": [f"<b>{name}</b>" for name in names],
        "textposition": "bottom right",
        "textfont": {"color": ACCENT, "size": 17},
    }


def segments(starts: Floats, ends: Floats) -> Floats:
    """Joins separate line segments into one array of places, with gaps between them."""
    gaps = np.full_like(starts, np.nan)
    return np.stack([starts, ends, gaps], axis=1).reshape(-1, starts.shape[1])


def selection_ring(places: Floats) -> Trace:
    ring = {"symbol": "circle-open", "size": 30, "color": theme.ACCENT, "line": {"width": 3.5}}
    return scatter("selected", places, marker=ring)
