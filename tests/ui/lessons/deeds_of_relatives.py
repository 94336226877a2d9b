"""The deeds of the lessons on the hinge, SMO, regression and one class."""

import re

import numpy as np
import pytest

from tests.ui.lessons.doing import deed
from tests.ui.lessons.student import value_of


def ringed(page):
    return page.hover(*page.places("selected")[0])


def direction(page, role):
    """Of a straight boundary, in degrees."""
    first, *_, last = page.places(role) @ [1, 1j]
    return np.angle(last - first, deg=True) % 180


def multipliers(page):
    """All four α after each step, from the captions."""
    alpha = dict.fromkeys("1234", "0")
    for caption in page.step_through()[1:]:
        *pair, first, second = re.search(
            r"#(.) and #(.) go to α = (\S+) and ([\d/]+)", caption
        ).groups()
        alpha |= zip(pair, (first, second), strict=True)
        yield list(alpha.values())


@deed("hinge", 1)
def right_but_paying(page):
    point = ringed(page)
    assert 0 < point["y·f"] == pytest.approx(1 - point["ξ"])
    return [point["ξ"]]


@deed("hinge", 2)
def a_far_point(page):
    roles, point = ("boundary", "logistic", "perceptron"), ringed(page)
    before = np.array([direction(page, role) for role in roles])
    page.delete(point)
    turns = np.array([direction(page, role) for role in roles]) - before
    svm, logistic, perceptron = np.abs((turns + 90) % 180 - 90)
    assert point["ξ"] == 0
    assert svm < 0.01
    assert 1 < logistic < 10 < perceptron
    return ["SVM"]


@deed("hinge", 3)
def any_line(page):
    assert page.number("Perceptron") > max(page.number("SVM"), page.number("Logistic"))
    return "passes close", f"gets {page.reads('Perceptron')}", f"the SVM {page.reads('SVM')}"


@deed("hinge", 4)
def a_share(page):
    page.slide("ν", 0.1)
    least = page.finds(r"from (0\.\d+) to")
    page.slide("ν", 0.5)
    bound, support = page.number("Bound"), page.number("Support vectors")
    return bound, f"{bound:g} are bound, of {support:g} support", f"below {least}"


@deed("smo", 1)
def the_first_pair(page):
    t, *_ = map(value_of, next(multipliers(page)))
    page.works_out(theta := 2 * t, offset := 1 - 2 * theta, 4)  # (2, 0) has f = 1; 2t² has slope 4t
    assert theta * 2 + offset > 0  # at (2, 2), of class −1
    return t, f"θ = ({theta:g}, 0) and θ₀ = −{-offset:g}"


@deed("smo", 2)
def the_second_pair(page):
    _, last = multipliers(page)
    assert page.step_through()[-1].endswith("Dual 1, primal 1")
    return value_of(last[page.hover(2, 0)["#"] - 1]), f"α = ({', '.join(last)})"


@deed("smo", 3)
def the_box(page):
    first, *_, last = steps = list(multipliers(page))
    assert "clipped" in page.step_through()[1]
    (free,) = (t for t in page.tool("frames")["frames"][1]["traces"] if t["meta"] == "unclipped")
    page.seen.append(str(free["x"]))
    return len(steps), f"clipped to {first[0]}", f"α = ({', '.join(last)})"


@deed("smo", 4)
def the_race(page):
    steps = {each["name"]: each["x"][-1] for each in page.traces("race")}
    excess = page.finds(r"\S+% above the optimum")
    assert len(steps) == 3
    return min(steps, key=steps.get), f"{excess} after {steps['Pegasos']:,.0f} steps"


@deed("regression", 1)
def a_wider_tube(page):
    before = page.number("Support vectors")
    page.slide("ε", 0.5)
    after = page.number("Support vectors")
    return after, f"{after:g} in place of {before:g}"


@deed("regression", 2)
def a_level_curve(page):
    before = page.reads("Outside the tube")
    page.set_lambda(100)
    assert np.ptp(page.places("curve")[:, 1]) < 0.1 * np.ptp(page.places("points")[:, 1])
    page.works_out(len(page.places("points")))
    return page.number("Outside the tube"), f"in place of {before}"


@deed("regression", 3)
def between_two_shares(page):
    page.slide("ν", 0.5)
    outliers, most, support = map(page.number, ("Outliers", "The share ν", "Support vectors"))
    assert outliers <= most <= support
    return most, f"are {outliers:g}, and {support:g} support"
