"""A kernel's values around one point, as shading and level curves."""

import numpy as np

from svm_core.analysis.grid import Grid
from svm_ui.compute.scene import Points
from svm_ui.figures import theme
from svm_ui.figures.digits import short
from svm_ui.figures.plane import plane_figure
from svm_ui.figures.shading import palette_image
from svm_ui.figures.theme import Figure, Trace
from svm_ui.figures.traces import line
from svm_ui.views.kernels.gram_figures import NEGATIVE_TINT, POSITIVE_TINT

_STEPS = 60
_OPACITY = 0.6
_CURVES = ((-0.5, theme.ALERT, "dash"), (0.1, theme.MUTED, "dot"), (0.5, theme.ACCENT, "dash"))


def similarity_figure(points: Points, marks: list[Trace], grid: Grid | None) -> Figure:
    if grid is None:
        return plane_figure(points, marks)
    # Scaled by what the frame holds, or a growing kernel would be blank near the points.
    frame = points.frame
    framed = grid.values[(frame.bottom <= grid.ys) & (grid.ys <= frame.top)][
        :, (frame.left <= grid.xs) & (grid.xs <= frame.right)
    ]
    peak = min(np.abs(framed if framed.size else grid.values).max(), 1e300)
    top = float(f"{peak:.0e}") or 1.0
    curves = [
        line("similarity", curve, colour, 1.5, dash, name=f"K = {short(share * top)}")
        for share, colour, dash in _CURVES
        if len(curve := grid.level_curve(share * top))
    ]
    palette = [
        (*(POSITIVE_TINT if k > 0 else NEGATIVE_TINT), round(255 * _OPACITY * abs(k) / _STEPS))
        for k in range(-_STEPS, _STEPS + 1)
    ]
    shades = np.rint(_STEPS * (1 + np.clip(grid.values, -top, top) / top)).astype(np.uint8)
    figure = plane_figure(points, [*curves, *marks])
    figure["layout"]["images"] = [palette_image(grid, shades, palette)]
    return figure
