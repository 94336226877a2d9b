"""A small picture of each generator's points."""

from functools import cache
from urllib.parse import quote

from svm_core.datasets.generators import GENERATORS, generate
from svm_ui.figures.class_colours import colour_at


@cache
def thumbnail(key: str) -> str:
    cloud = generate(
        key, 160 if key in {"spirals", "checkerboard"} else 60, GENERATORS[key].default_noise, 1
    )
    pixels = (25 + cloud.X * [21, -21] / abs(cloud.X).max()).round().astype(int)
    dots = ("".join(f"M{x},{y}h0" for x, y in pixels[cloud.y == sign]) for sign in (-1, 1))
    paths = "".join(
        f"<path stroke='{colour_at(side).faded(1)}' d='{d}'/>" for side, d in enumerate(dots)
    )
    picture = (
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 50 50' stroke-width='3.4' "
        f"stroke-linecap='round'>{paths}</svg>"
    )
    return "data:image/svg+xml," + quote(picture, safe=" ,/:='()")
