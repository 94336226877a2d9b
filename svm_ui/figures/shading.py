"""A grid as a small palette image behind a plot, which redraws far faster than a heat map."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from svm_core.analysis.grid import Grid
from svm_core.arrays import Indices
from svm_ui.figures.class_colours import class_colours
from svm_ui.figures.png import write_png

_STEPS = 48  # shades on each side of the boundary
_OPACITY = 0.26


def decision_shading(grid: Grid, class_names: Sequence[str]) -> dict[str, Any]:
    """Draws shading that is transparent at f = 0, and deepens toward each class's colour."""
    colours = class_colours(class_names)
    palette = [
        (*colours[int(k > 0)].tint, round(255 * _OPACITY * abs(k) / _STEPS))
        for k in range(-_STEPS, _STEPS + 1)
    ]
    shades = 0.6 * grid.values  # worked on in place: fresh memory costs more than the arithmetic
    np.tanh(shades, out=shades)
    shades += 1
    shades *= _STEPS
    return palette_image(grid, np.rint(shades, out=shades).astype(np.uint8), palette)


def palette_image(
    grid: Grid, shades: Indices, palette: Sequence[tuple[int, ...]]
) -> dict[str, Any]:
    pixels = np.asarray(shades[::-1], dtype=np.uint8)
    across, up = grid.xs[1] - grid.xs[0], grid.ys[1] - grid.ys[0]
    return {
        "source": write_png(pixels, np.array(palette, dtype=np.uint8), compression=2),
        "xref": "x",
        "yref": "y",
        # Each pixel is centred on its grid point.
        "x": grid.xs[0] - across / 2,
        "y": grid.ys[-1] + up / 2,
        "sizex": across * len(grid.xs),
        "sizey": up * len(grid.ys),
        "sizing": "stretch",
        "layer": "below",
    }
