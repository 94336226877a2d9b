"""Places a figure's values along its axes, and chooses the ticks."""

import html
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from svm_core.arrays import Floats

_PADDING = 0.06  # of the data's span, on an axis that has no range of its own
_TICKS = 6


def plain(text: object) -> str:
    """Turns Plotly's markup into text that is safe in SVG."""
    return html.escape(html.unescape(re.sub(r"<[^<>]*>", "", str(text).replace("<br>", " "))))


@dataclass(frozen=True)
class Axis:
    layout: dict[str, Any]
    start: float  # at the left or the bottom; a logarithm on a logarithmic axis
    end: float

    @classmethod
    def of(cls, layout: dict[str, Any], values: Sequence[Floats]) -> Self:
        if layout.get("range"):
            ends = list(layout["range"])
        else:
            known = cls(layout, 0, 1).shares(np.concatenate([np.empty(0), *values]))
            known = known[np.isfinite(known)] if np.isfinite(known).any() else np.zeros(1)
            low = min(0, known.min()) if layout.get("rangemode") == "tozero" else known.min()
            room = _PADDING * (known.max() - low) or 1
            ends = [low - room, known.max() + room]
        return cls(
            layout, *(sorted(ends, reverse=True) if layout.get("autorange") == "reversed" else ends)
        )

    @property
    def title(self) -> str:
        return plain(self.layout.get("title", {}).get("text", ""))

    @property
    def span(self) -> float:
        return abs(self.end - self.start)

    def shares(self, values: Any) -> Floats:
        """Returns each value's place, from 0 at the axis's start to 1 at its end."""
        places = np.array(values, dtype=float)
        if self.layout.get("type") == "log":
            places = np.log10(np.where(places > 0, places, np.nan))
        return np.asarray((places - self.start) / (self.end - self.start))

    def widened(self, factor: float) -> Self:
        middle, half = (self.start + self.end) / 2, factor * (self.end - self.start) / 2
        return replace(self, start=middle - half, end=middle + half)

    def ticks(self, reach: float = 1) -> list[tuple[float, str]]:
        """Returns each tick's place and label, over `reach` times the axis's length."""
        wide, is_log = self.widened(reach), self.layout.get("type") == "log"
        if (values := self.layout.get("tickvals")) is None:
            rough = self.span / min(_TICKS, self.layout.get("nticks", _TICKS))
            unit = 10 ** np.floor(np.log10(rough))
            step = next(unit * each for each in (1, 2, 5, 10) if unit * each >= 0.75 * rough)
            step = max(1, round(step)) if is_log else step
            low, high = sorted((wide.start, wide.end))
            values = step * np.arange(np.ceil(low / step), np.floor(high / step) + 1) + 0.0
            values = 10.0**values if is_log else values
        labels = self.layout.get("ticktext") or list(map(self._label, values))
        if not self.layout.get("showticklabels", True):
            labels = [""] * len(values)
        return list(zip(self.shares(values).tolist(), map(plain, labels), strict=False))

    def _label(self, value: float) -> str:
        is_share = self.layout.get("tickformat", "").endswith("%")
        return (f"{100 * value:.6g}%" if is_share else f"{value:,.10g}").replace("-", "−")
