"""Many small images as one mosaic, which the browser cuts up."""

import math
from collections.abc import Sequence

import numpy as np

from svm_core.arrays import Floats
from svm_ui.figures.class_colours import ClassColour
from svm_ui.figures.png import write_png

Mosaic = dict[str, object]  # see frontend/parts/images.js

_SHADES = 32
_LONGEST_SIDE = 32  # pixels; a larger row is averaged down
_FULL_COLOUR_FROM = 95  # per cent of the weights, so that one rare pixel does not pale the rest


def grey_mosaic(images: Floats, ids: Sequence[int], darkest: float, brightest: float) -> Mosaic:
    """Draws the images from black to white, on one scale for all.

    A missing value is transparent.
    """
    shares = _shrunk((images - darkest) / (brightest - darkest or 1))
    shades = np.where(np.isnan(shares), _SHADES, np.rint(shares.clip(0, 1) * (_SHADES - 1)))
    greys = np.linspace(0, 255, _SHADES).round()
    return _mosaic(shades, ids, [*((grey, grey, grey, 255) for grey in greys), (0, 0, 0, 0)])


def weights_mosaic(weights: Floats, colours: Sequence[ClassColour]) -> Mosaic:
    """Draws weights below 0 in the colour of class −1, and above 0 in that of class +1.

    Ids count from 0.
    """
    shades = []
    for image in weights:
        sizes = np.abs(image)
        full = np.percentile(sizes[sizes > 0], _FULL_COLOUR_FROM) if sizes.any() else 1
        shades.append((image > 0) * _SHADES + np.rint(np.minimum(sizes / full, 1) * (_SHADES - 1)))
    opacities = np.linspace(0, 255, _SHADES).round()
    palette = [(*colour.tint, opacity) for colour in colours for opacity in opacities]
    return _mosaic(np.array(shades), range(len(shades)), palette)


def _shrunk(images: Floats) -> Floats:
    step = math.ceil(max(images.shape[1:]) / _LONGEST_SIDE)
    for axis in (1, 2):
        starts = np.arange(0, images.shape[axis], step)
        counts = np.diff(starts, append=images.shape[axis])
        images = np.add.reduceat(images, starts, axis) / np.expand_dims(counts, (0, 3 - axis))
    return images


def _mosaic(shades: Floats, ids: Sequence[int], palette: Sequence[Sequence[float]]) -> Mosaic:
    count, height, width = shades.shape
    across = math.isqrt(count) + 1
    padded = np.pad(shades, ((0, -count % across), (0, 0), (0, 0))).astype(np.uint8)
    pixels = padded.reshape(-1, across, height, width).swapaxes(1, 2).reshape(-1, across * width)
    source = write_png(pixels, np.array(palette, dtype=np.uint8), compression=6)
    return {"source": source, "width": width, "height": height, "across": across, "ids": list(ids)}
