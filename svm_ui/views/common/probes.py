"""One or two places in the plane, chosen by dragging a handle or by clicking."""

from collections.abc import Sequence

import numpy as np

from svm_core.arrays import Floats
from svm_ui.actions import act
from svm_ui.actions.model import move_probe
from svm_ui.compute.on_a_line import as_places
from svm_ui.compute.scene import Points
from svm_ui.figures.traces import handles
from svm_ui.settings import Settings
from svm_ui.views.common import tools


class Probes:
    def __init__(self, settings: Settings, points: Points, names: Sequence[str]) -> None:
        frame = points.frame
        size = np.array([frame.width, frame.height])
        start = frame.corners[0] + np.array([[0.62, 0.6], [0.35, 0.42]]) * size
        # Round places make for sums that can be followed by hand.
        step = 10 ** np.floor(np.log10(size / 10))
        tidy = [float(f"{value:.12g}") for value in (np.round(start / step) * step).ravel()]
        both = np.reshape(np.array(settings.view.probes or tidy), (2, 2))
        self.values: Floats = both[: len(names), : len(points.feature_names)]
        self.places = as_places(self.values)
        self.trace = handles(self.places, names)
        self.tool = tools.picker("handle", act(move_probe, start=tidy))
