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
    """Holds places along the input line, and where the boundary cuts it.

    Both are columns of x, as it was fitted.
    """

    along: Floats
    cuts: Floats

    @classmethod
    def of(cls, points: Points, boundary: Floats) -> Self:
        """Samples the line and finds its cuts.

        `boundary` is the level curve f = 0 in the picture of the line.
        """
        along = np.linspace(points.frame.left, points.frame.right, _SAMPLES)
        cuts = np.sort(boundary[boundary[:, 1] < 0, 0])  # the lower end of each stroke
        return cls(*(points.scaler.to_fitted(x[:, None]) for x in (along, cuts)))

    def curve(self, place: Callable[[Floats], Floats]) -> Trace:
        places = np.array(place(self.along))
        places[1:][_jumps(places)] = np.nan
        return line("sheet", places, theme.MUTED, 4 if places.shape[1] == 3 else 1.5)

    def marks(self, place: Callable[[Floats], Floats]) -> Trace:
        """Marks where the curve crosses the boundary, but not where it jumps over it."""
        curve = place(self.along)
        cuts = self.cuts[~_jumps(curve)[np.searchsorted(self.along[1:-1, 0], self.cuts[:, 0])]]
        dot = {"color": theme.INK, "size": 4 if curve.shape[1] == 3 else 8}
        return scatter("cut", place(cuts) if len(cuts) else curve[:0], marker=dot)


def _jumps(curve: Floats) -> Mask:
    """Tells whether each step of the curve passes a pole, such as that of 1/x."""
    steps = np.abs(np.diff(curve, axis=0)).max(axis=1)
    longest = max(_JUMP * np.median(steps), 0.5 * np.ptp(curve, axis=0).max())
    return np.asarray(steps > longest)
