"""The deeds of the lesson on digits."""

import numpy as np

from tests.ui.images import brightness_in, weights_in
from tests.ui.lessons.doing import deed


def images(page, label):
    gallery = page.control("Gallery", label)
    return np.array([brightness_in(gallery["mosaic"], tile["id"]) for tile in gallery["tiles"]])


@deed("digits", 1)
def a_plane_separates(page):
    assert not page.traces("boundary")
    page.choose("Picture", "The model's direction")
    threes, _, eights, _ = page.traces("points")
    assert max(threes["x"]) < page.places("boundary")[0, 0] < min(eights["x"])
    return ["Yes"]


@deed("digits", 2)
def the_doubtful_ones(page):
    threes, eights = (images(page, f"Support vectors of '{name}'") for name in "38")
    far_threes, far_eights = np.split(images(page, "Farthest from the boundary"), 2)
    near, far = (
        np.linalg.norm(one.mean(axis=0) - other.mean(axis=0))
        for one, other in ((threes, eights), (far_threes, far_eights))
    )
    assert near < far / 2
    assert len(page.places("support")) == len(threes) + len(eights)
    return "like the other class", f"{len(threes)} threes and {len(eights)} eights"


@deed("digits", 3)
def the_left_side(page):
    page.finds("Blue speaks for '8'")
    weights = weights_in(page.all("Gallery")[0]["mosaic"])
    assert weights[1:-1, :4].sum() > 3 > max(weights[1:-1, 4:].sum(), weights[[0, -1]].sum())
    return ["left"]
