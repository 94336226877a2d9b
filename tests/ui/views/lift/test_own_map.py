"""Feature space with one's own φ, in as many dimensions as it has."""

import numpy as np
import pytest

from svm_core import fit
from svm_ui import compute
from tests.ui.driving import Tab, assert_valid, places, traces


def lifted(kernel, data="xor", **more):
    return Tab("lift", v=1, data=data, n=24, kernelised=1, kernel=kernel, **more)


@pytest.mark.parametrize("origin", [0, 1])
@pytest.mark.parametrize(
    ("kernel", "by_hand"),
    [
        ("phi(x1*x2)", lambda a, b: [a * b]),
        ("phi(x1, x1*x2)", lambda a, b: [a, a * b]),
        ("phi(x1) + 4 * phi(x1*x2)", lambda a, b: [a, 2 * a * b]),
        ("phi(x1, x2, x1*x2)", lambda a, b: [a, b, a * b]),
    ],
)
def test_the_picture_is_the_linear_svm_on_the_lifted_points(kernel, by_hand, origin):
    tab = lifted(kernel, origin=origin)
    points = compute.points(tab.settings.data)
    phi = np.column_stack(by_hand(*points.X.T))
    size, linear = phi.shape[1], fit(phi, points.signs, offset=not origin)
    figure = tab.figures["lift" if size == 3 else "lift_flat"]
    assert_valid(tab.figures)
    assert np.sort(places(figure, "points")[:, :size], 0) == pytest.approx(np.sort(phi, 0))
    boundary = places(figure, "plane" if size == 3 else "boundary")[:, :size]
    assert linear.decision_function(boundary) == pytest.approx(0, abs=1e-6)
    margins = linear.decision_function(places(figure, "margin")[:, :size])
    assert set(margins.round(6)) == {-1, 1}
    assert bool(traces(figure, "origin")) == bool(origin)


def test_more_coordinates_are_projected_and_a_plane_through_the_origin_holds_it():
    tab = lifted("phi(x1, x2, x1^2, x1*x2)", origin=1)
    assert "projection from 4 dimensions" in tab.text
    assert places(tab.figures["lift"], "origin")[0, 2] == 0  # the plane is at height 0


def test_any_short_map_is_drawn_in_its_own_dimensions():
    for kernel in ("linear", "warp(x1*x2, 1)"):
        assert "lift_flat" in lifted(kernel).figures


def test_a_map_is_chosen_and_then_typed():
    tab = Tab("lift", v=1, data="circles").set("Lift", "Your own φ")
    assert "(x₁², x₂²)" in tab.text
    assert "(x₁² + x₂²)" in tab.set("Feature map", "phi(x1^2+x2^2)").text
    assert "Multiply with *" in tab.set("Feature map", "phi(2x1)").text
    assert tab.settings.model.kernel == "phi(x1^2 + x2^2)"


def test_a_map_that_fails_leaves_the_points_and_says_why():
    for kernel, said in (("phi(x3)", "no x3"), ("phi(log(x1))", "log(x1) overflows or is undef")):
        tab = lifted(kernel)
        assert said in tab.text
        assert len(places(tab.figures["lift_plane"], "points")) == 24
        assert tab.part("Feature map").value == kernel


@pytest.mark.parametrize("page", ["lift", "playground"])
def test_a_map_that_fails_only_between_the_points_still_shows_them(page):
    left = compute.points(lifted("linear").settings.data).X[:, 0].min()
    tab = lifted(f"phi(sqrt(x1 + {0.001 - left}), x2, x1*x2)").go(page)
    assert "is undefined at" in tab.text
    assert len(places(tab.figures[page], "points")) == 24


def test_a_curve_is_not_joined_across_a_pole():
    (curve,) = traces(lifted("phi(x1, 1/(x1 - 1.4))", "line").figures["lift_flat"], "sheet")
    assert None in curve["y"]


def test_ones_own_map_opens_on_one_that_parts_the_textbooks_xor():
    tab = lifted("poly(degree=2)", "xor4", hard=1).set("Lift", "Your own φ")
    assert not compute.scene(tab.settings).model.misclassified.any()


def test_a_sum_needs_brackets_in_f_but_not_in_the_map():
    formulas = lifted("phi(x1*x2 + 1)", "xor4", hard=1).formulas
    assert r"\varphi(x)=x_{1}\cdot x_{2}+1}" in formulas
    assert r"f(x)=-\left(x_{1}\cdot x_{2}+1\right) +1" in formulas
