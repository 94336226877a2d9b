"""The one look of every figure. The browser fills the var(--…) colours in from its theme."""

import html
from collections.abc import Sequence
from typing import Any

import numpy as np

from svm_core.arrays import Floats

Trace = dict[str, Any]
Figure = dict[str, Any]

INK, MUTED, GRID, PAPER = "var(--ink)", "var(--muted)", "var(--grid)", "var(--paper)"
ACCENT, ALERT, RULE = "var(--accent)", "var(--alert)", "var(--rule)"
NEUTRAL = "rgb(0,158,115)"  # for points that have no class
CLEAR = "rgba(0,0,0,0)"
ACCENT_TINT = (122, 111, 224)

CLASS_SYMBOLS = ("circle", "diamond", "square", "triangle-up", "star")


def class_symbol(position: int) -> str:
    """Colours come round again after ten classes, and then meet other symbols."""
    return CLASS_SYMBOLS[(position + position // 10) % len(CLASS_SYMBOLS)]


def as_text(users_text: str, longest: int = 40) -> str:
    """Plotly renders tags and fills in %{…}; after this it only shows them."""
    clipped = users_text if len(users_text) <= longest else users_text[: longest - 1] + "…"
    return html.escape(clipped, quote=False).replace("%", "&#37;")


def shortened(names: Sequence[str], longest: int) -> list[str]:
    """Shortens the names so that they still differ."""
    if max(map(len, names)) <= longest:
        return list(names)
    shared = next((i for i, each in enumerate(zip(*names, strict=False)) if len(set(each)) > 1), 0)
    ends = ["…" + name[shared:] if shared > 3 else name for name in names]
    cut = [name if len(name) <= longest else name[: longest - 1] + "…" for name in ends]
    return [f"{name} {i}" if cut.count(name) > 1 else name for i, name in enumerate(cut, 1)]


def as_texts(names: Sequence[str], longest: int) -> list[str]:
    return [as_text(name, 2 * longest) for name in shortened(names, longest)]


def in_single_precision(values: Floats) -> Any:
    """Converts the values to single precision if they fit its range, so there are half the digits
    to send.
    """
    return values.astype(np.float32) if 1e-20 < np.abs(values).max() < 1e30 else values


def axis(title: str, **more: Any) -> dict[str, Any]:
    return {
        "title": {"text": title, "standoff": 6},
        "gridcolor": GRID,
        "zeroline": False,
        "tickfont": {"color": MUTED},
        "exponentformat": "power",
        "automargin": True,
        **more,
    }


def layout(revision: str, **more: Any) -> dict[str, Any]:
    """Zoom and camera are kept for as long as `revision` stays the same."""
    return {
        "uirevision": revision,
        "paper_bgcolor": CLEAR,
        "plot_bgcolor": CLEAR,
        "font": {"color": INK, "family": "var(--font)"},
        "margin": {"l": 52, "r": 8, "t": 4, "b": 42},
        "showlegend": False,  # the page shows its own, of every trace that has a name
        "hovermode": "closest",
        "hoverlabel": {"bgcolor": PAPER, "bordercolor": MUTED, "font": {"color": INK}},
        "modebar": {"orientation": "v", "bgcolor": PAPER, "color": MUTED, "activecolor": ACCENT},
        **more,
    }
