"""The Relatives page, and the methods that can be watched."""

import re

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.svm import SVR, OneClassSVM

from svm_ui import compute
from svm_ui.parts import Button, Plot
from svm_ui.settings import DataSettings, Settings
from tests.ui.driving import Tab, assert_valid, places, traces, views_of

RBF = Settings(DataSettings("moons", 40)).with_model(use_kernel=True)
HEIGHTS = b"age;height\n" + b"".join(b"%d;%d,5\n" % (n, 80 + 6 * n + n % 3) for n in range(1, 16))


def at(view, settings=RBF):
    return Tab("relatives", settings).set("View", view)


def gesture(tab, name, **where):
    return tab.send(tab.all(Plot)[0].tool[name] | where)


def reopened(tab):
    return Tab(tab.page).send({"do": "open_link", "query": tab.query})


@pytest.mark.parametrize("view", views_of("relatives"))
def test_each_view_is_valid_and_comes_back_from_its_link(view):
    tab = at(view)
    if view != "losses":
        tab.set("ε" if view == "regression" else "ν", 0.4)
    gesture(tab, "add", x=0.5, y=1.5, sign=1)
    assert_valid(tab.figures)
    assert [0.5, 1.5] in places(next(iter(tab.figures.values())), "points").tolist()
    assert reopened(tab).figures == tab.figures


def test_the_points_lie_on_the_hinge_and_the_rival_is_scikit_learns():
    tab = at("losses", Settings().with_model(lam=2.0).with_view(selected=3))
    margins, losses = places(tab.figures["losses"], "points").T
    assert losses == pytest.approx(np.maximum(0, 1 - margins), abs=1e-9)
    assert [len(places(figure, "selected")) for figure in tab.figures.values()] == [1, 1]
    points = compute.points(tab.settings.data)
    rival = LogisticRegression(C=0.5, tol=1e-10).fit(points.X, points.signs)
    assert abs(rival.decision_function(places(tab.figures["rivals"], "logistic"))).max() < 1e-5


def test_nu_amounts_to_a_lambda_that_draws_the_same_boundary():
    tab = at("nu").set("ν", 0.6)
    boundary = places(tab.figures["nu"], "boundary")
    model = compute.scene(tab.press("Use this λ").settings).model
    assert abs(model.decision_function(boundary)).max() < 1e-3


def test_an_impossible_nu_gets_the_range_and_keeps_the_points():
    tab = at("nu", Settings(DataSettings("imbalanced", 100))).set("ν", 0.9)
    assert "to 0.2." in tab.text
    assert len(places(tab.figures["nu"], "points")) == 100
    assert "Certified" in tab.press("Set ν to 0.2").text


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("shape", "size"), [("overlap", 21), ("circles", 33), ("imbalanced", 45)])
def test_every_button_of_a_refusal_gives_a_model_and_one_gives_a_nu_on_the_slider(
    shape, size, seed
):
    settings = Settings(DataSettings(shape, size, noise=1, seed=seed))
    refused, reached = at("nu", settings).set("ν", 1), []
    for label in [
        each.label for each in refused.all(Button) if re.search("Set ν|RBF kernel", each.label)
    ]:
        tab = reopened(reopened(refused).press(label))
        assert "Certified" in tab.text
        reached.append(tab.settings.relatives.nu)
    assert any(nu == round(nu, 2) for nu in reached)


def test_a_nu_between_the_sliders_steps_is_set_exactly():
    # No line does better than ignoring the middle class, so only ν = 2/3 has a model.
    tab = at("nu", Settings()).upload(b"x,z,y\n-1,0,a\n0,0,b\n1,0,a\n").go("relatives")
    assert "between two steps" in tab.text
    assert "Certified" in tab.press("Set ν to 0.666667").text
    assert "nu=0.6666666666666666" in tab.query
    assert "Certified" in tab.set("ν", 0.3).press("Use the RBF kernel").text


def test_a_class_too_rare_for_the_slider_is_named():
    rows = b"".join(b"%d,%d,a\n" % (n, n % 7) for n in range(250))
    tab = at("nu", Settings()).upload(b"x,z,y\n" + rows + b"-5,3,b\n").go("relatives")
    assert "Add points to the smaller class" in tab.text


def test_the_curve_and_the_region_are_libsvms():
    figure = at("regression").figures["regression"]
    (x, y), curve = places(figure, "points").T, places(figure, "curve")
    theirs = SVR(gamma=0.5, epsilon=0.2, tol=1e-9).fit(x[:, None], y)
    assert curve[:, 1] == pytest.approx(theirs.predict(curve[:, :1]), abs=1e-5)
    figure = at("one-class").figures["one_class"]
    theirs = OneClassSVM(gamma=0.5, nu=0.25, tol=1e-9).fit(places(figure, "points"))
    assert abs(theirs.decision_function(places(figure, "boundary"))).max() < 5e-3


def test_a_line_cannot_part_points_from_an_origin_that_they_surround():
    tab = at("one-class", Settings())
    assert "there is no boundary" in tab.text
    assert not tab.figures["one_class"]["layout"]["images"]


def test_drawing_for_regression_leaves_the_classes_alone():
    tab = at("regression").set("Data", "blank")
    assert "blank canvas" in tab.text
    for x in (-1, 0, 1):
        gesture(tab, "add", x=x, y=x)
    gesture(gesture(tab, "move", point=1, x=-2, y=0), "delete", point=2)
    assert places(tab.figures["regression"], "points").tolist() == [[-2, 0], [1, 1]]
    assert tab.settings.data == RBF.data
    assert "Undo brings them back" in tab.set("Data", "wave").text


def test_a_file_with_no_classes_can_be_regressed_saved_and_opened():
    tab = Tab().upload(HEIGHTS + b"16;\n")
    curve = places(tab.figures["regression"], "curve")
    assert np.polyfit(*curve.T, 1)[0] == pytest.approx(6, rel=0.15)
    assert "lack of a number: line 17" in tab.text
    assert "cannot be shown" not in tab.text
    assert "age" not in tab.query
    assert "Your file is not in the link" in tab.unfold("sharing").text
    assert tab.download("Points as CSV").decode("utf-8-sig").split()[:2] == [
        "age,height",
        "1.0,87.5",
    ]
    assert "a wave stands in" in reopened(tab).text
    assert "is in use for regression" in tab.go("playground").text
    saved = tab.go("relatives").set("Input", 1).download("Save everything")
    opened = Tab().upload(saved, "work.json").figures["regression"]
    assert opened["layout"]["xaxis"]["title"]["text"] == "height"


def test_a_file_with_one_column_of_numbers_is_explained():
    assert "two columns of numbers" in at("regression").upload(b"a,b\n1,x\n2,y\n3,x\n").text


@pytest.mark.parametrize("method", ["smo", "pegasos"])
def test_a_method_shows_its_points_and_races_the_others(method):
    tab = Tab("dual", RBF).set("View", "solve").set("Method", method)
    assert len(traces(tab.figures[method], "race")) == 3
    for frame in tab.all(Plot)[0].tool["frames"][method == "smo" :]:  # which has a step 0
        (ring,) = (trace for trace in frame["traces"] if trace["meta"] == "selected")
        assert len(ring["x"]) == (2 if method == "smo" else 1)
    assert method == "smo" or "λ/n = 0.025" in tab.text


def test_pegasos_asks_for_a_soft_margin():
    tab = Tab("dual", RBF.with_model(hard=True)).set("View", "solve").set("Method", "pegasos")
    assert "pegasos" in tab.press("Use the soft margin").figures
