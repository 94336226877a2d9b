"""Classes keep their meaning on every page: signs, numbers, colours, and amounts that are none."""

import pytest

from svm_ui import compute
from svm_ui.figures.class_colours import class_colours
from svm_ui.parts import Plot
from tests.ui.driving import Tab, traces


def two_classes(first, second):
    rows = (f"{i % 7 + i % 2 * 9}.5,{i * 5 % 11}.25,{(first, second)[i % 2]}" for i in range(40))
    return "\n".join(["u,v,kind", *rows]).encode()


@pytest.mark.parametrize(
    ("written", "shown"),
    [(("+", "-"), ("-1", "+1")), (("1.0000000e+00", "5.0000000e+00"), ("1", "5"))],
)
def test_evaluate_names_classes_by_their_values(written, shown):
    tab = Tab().upload(two_classes(*written))
    assert compute.evaluation(tab.settings).study.class_names == shown


def test_saved_work_that_chose_a_sign_as_its_class_keeps_it():
    settings = Tab().upload(two_classes("+", "-")).settings
    assert compute.points(settings.data).signs[0] == 1
    assert compute.points(settings.with_data(positive="-", negative="+").data).signs[0] == -1


def test_red_is_red_and_blue_is_blue():
    tab = Tab().upload(two_classes("Red", "Blue"))
    figure, tool = tab.figures["playground"], tab.all(Plot)[0].tool
    assert tool["tints"] == ["rgba(30,140,215,1)", "rgba(213,62,30,1)"]
    colours = {each["name"]: each["marker"]["color"] for each in traces(figure, "points")}
    assert colours == {"Blue": "var(--positive)", "Red": "rgb(213, 62, 30)"}
    assert [each["line"]["color"] for each in traces(figure, "margin")] == list(colours.values())


def test_other_classes_make_way_for_named_ones():
    colours = class_colours(["apple", "blue jay", "dark_blue", "Orange", "pear"])
    assert len(set(colours)) == 5
    assert colours[3].solid == "var(--negative)"


@pytest.mark.parametrize("rooms", [lambda i: 1 + i % 4, lambda i: i * 7 % 31 + 0.5])
def test_regression_is_offered_on_the_measured_column(rooms):
    rows = (f"{900 * i + i * i % 7},{50.5 + 3 * i},{rooms(i)}" for i in range(1, 31))
    tab = Tab().upload("\n".join(["price,area,rooms", *rows]).encode())
    assert "this is regression data" in tab.text
    layout = tab.figures["regression"]["layout"]
    assert [layout[axis]["title"]["text"] for axis in ("xaxis", "yaxis")] == ["area", "price"]
