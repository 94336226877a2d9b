"""The input line as a curve in feature space, and where the boundary cuts it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

import numpy as np

from svm_core.arrays import Floats, Mask
from svm_ui.compute.scene import Points
from svm_ui.figures import theme
from svm_ui.figures.theme import Trace
from svm_ui.figures.traces import line, scatter

_SAMPLES = 400
_JUMP = 50  # times the usual step along the curve


@dataclass(frozen=True, eq=False)
class LiftedLine:
    """Both are columns of x, as it was fitted."""

    along: Floats
    cuts: Floats

    @classmethod
    def of(cls, points: Points, boundary: Floats) -> Self:
        """`boundary` is the level curve f = 0 in the picture of the line."""
        along = np.linspace(points.frame.left, points.frame.right, _SAMPLES)
        cuts = np.sort(boundary[boundary[:, 1] < 0, 0])  # the lower end of each stroke
        return cls(*(points.scaler.to_fitted(x[:, None]) for x in (along, cuts)))

    def curve(self, place: Callable[[Floats], Floats]) -> Trace:
        places = np.array(place(self.along))
        places[1:][_jumps(places)] = np.nan
        return line("sheet", places, theme.MUTED, 4 if places.shape[1] == 3 else 1.5)

    def marks(self, place: Callable[[Floats], Floats]) -> Trace:
        """Where the curve crosses the boundary, and does not jump over it."""
        curve = place(self.along)
        cuts = self.cuts[~_jumps(curve)[np.searchsorted(self.along[1:-1, 0], self.cuts[:, 0])]]
        dot = {"color": theme.INK, "size": 4 if curve.shape[1] == 3 else 8}
        return scatter("cut", place(cuts) if len(cuts) else curve[:0], marker=dot)


def _jumps(curve: Floats) -> Mask:
    """Whether each step passes a pole, as 1/x has."""
    steps = np.abs(np.diff(curve, axis=0)).max(axis=1)
    longest = max(_JUMP * np.median(steps), 0.5 * np.ptp(curve, axis=0).max())
    return np.asarray(steps > longest)
