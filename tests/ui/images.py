"""Reading the images that a page shows."""

import numpy as np

from svm_ui.figures.png import read_png


def colours_in(mosaic, id_):
    """One image: red, green, blue and opacity at each pixel."""
    pixels, palette = read_png(mosaic["source"])
    down, across = divmod(mosaic["ids"].index(id_), mosaic["across"])
    top, left = down * mosaic["height"], across * mosaic["width"]
    return palette[pixels[top : top + mosaic["height"], left : left + mosaic["width"]]].astype(int)


def brightness_in(mosaic, id_):
    return colours_in(mosaic, id_)[..., 0] / 255


def weights_in(mosaic, id_=0):
    """From −1 for full orange to 1 for full blue."""
    red, _, blue, opacity = np.moveaxis(colours_in(mosaic, id_), -1, 0)
    return np.sign(blue - red) * opacity / 255
