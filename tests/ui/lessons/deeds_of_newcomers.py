"""The deeds of the first lesson. Each goal is reached by doing what its hint says."""

import numpy as np
import pytest

from svm_core import fit
from svm_core.errors import NotSeparableError
from tests.ui.lessons.doing import deed


def by_colour(page):
    traces = page.traces("points")
    return [
        np.vstack([np.column_stack([t["x"], t["y"]]) for t in traces[side::2]]) for side in (0, 1)
    ]


def stand_the_line(page, bottom, top):
    page.drag_handle(0, top, 1.4)
    page.drag_handle(1, bottom, 0.3)


@deed("start", 1)
def a_line(page):
    stand_the_line(page, 2.5, 2.5)


@deed("start", 2)
def new_flowers(page):
    assert page.number("Known points wrong") == 0
    page.turn_on("Show new points")
    assert page.number("Test error") > 0
    stand_the_line(page, 2.5, 2.5)


@deed("start", 3)
def the_widest_band(page):
    stand_the_line(page, 2.75, 2.45)


@deed("start", 4)
def only_a_few(page):
    before = page.reads("Band width")
    page.press("Keep only support vectors")
    assert (page.reads("Band width"), len(list(page.points()))) == (before, 2)
    return ["stay"]


@deed("start", 5)
def an_odd_flower(page):
    orange = min(page.points(), key=lambda each: each["x"])
    page.drag(orange, 4.2, 1.3)
    page.finds("No band fits")
    page.drag(orange, 3.2, 0.9)


@deed("start", 6)
def some_mistakes(page):
    assert page.number("Training errors") == 0
    page.slide("Allow mistakes", 1)
    assert page.number("Training errors") == 1


@deed("start", 7)
def no_line(page):
    orange, blue = by_colour(page)
    stand_the_line(page, 4.85, 4.85)
    assert page.number("Known points wrong") > 0
    with pytest.raises(NotSeparableError):
        fit(np.vstack([orange, blue]), [-1] * len(orange) + [1] * len(blue), lam=0)
    return ["No"]


@deed("start", 8)
def the_lift(page):
    page.raise_the_points()
    orange, blue = (each[:, 1] for each in by_colour(page))
    assert np.median(blue) < orange.min()
    assert len(page.places("cut")) == 2
    assert not page.traces("misclassified")[0]["x"]
    return ["Yes"]


@deed("start", 9)
def too_flexible(page):
    page.slide("Flexibility", 30)
    assert page.number("Training errors") == 0


@deed("start", 10)
def by_testing(page):
    assert page.number("Training errors") == 0
    page.slide("Flexibility", 1)


@deed("start", 11)
def the_end(page):
    assert page.traces("boundary")
