"""One or two places in the plane, chosen by dragging a handle or by clicking."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from svm_core.arrays import Floats
from svm_ui import session
from svm_ui.canvas.channel import number
from svm_ui.figures.markers import handles
from svm_ui.figures.theme import Trace
from svm_ui.scene import Points


class Probes:
    def __init__(self, points: Points, count: int) -> None:
        chosen, frame = session.settings().view.probes, points.frame
        size = np.array([frame.width, frame.height])
        start = frame.corners[0] + np.array([[0.62, 0.6], [0.35, 0.42]]) * size
        # Round places make for sums that can be followed by hand.
        step = 10 ** np.floor(np.log10(size / 10))
        tidy = [float(f"{value:.12g}") for value in (np.round(start / step) * step).ravel()]
        self._both: Floats = np.reshape(np.array(chosen or tidy), (2, 2))
        self.places = self._both[:count]

    def traces(self, names: Sequence[str]) -> list[Trace]:
        return [handles(self.places, names)]

    @property
    def behaviour(self) -> dict[str, Any]:
        return {"picker": "handle", "listener": self._move}

    def _move(self, visit: session.Visit, operation: dict[str, Any]) -> None:
        both = np.reshape(np.array(visit.settings.view.probes or self._both), (2, 2))
        both[int(number(operation, "id") > 0)] = number(operation, "x"), number(operation, "y")
        visit.change(visit.settings.with_view(probes=tuple(both.ravel().tolist())))
