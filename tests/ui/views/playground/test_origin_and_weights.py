"""The switch for a boundary through the origin, the class weights, and each class's error."""

from urllib.parse import parse_qsl

import numpy as np
import pytest
from sklearn.metrics import recall_score
from sklearn.svm import SVC

from svm_core import fit
from svm_ui import compute, parts
from svm_ui.figures.digits import percent
from svm_ui.notebook import Playground, plot
from svm_ui.settings import DataSettings, Settings
from svm_ui.settings.edits import Edits, Placed
from svm_ui.settings.presets import NEWCOMER
from svm_ui.views.relatives import fits
from tests.ui.driving import Tab, assert_valid, places

ORIGIN, WEIGHTS = "Through the origin", "Class weights"


def drawn(*rows, **model):
    edits = Edits().placing(Placed(number, *row) for number, row in enumerate(rows, 1))
    return Settings(DataSettings("blank", edits=edits)).with_model(through_origin=True, **model)


def link(tab):
    return dict(parse_qsl(tab.query))


def labels(tab):
    return {getattr(each, "label", "") for each in tab.all(parts.Part)}


def test_the_switch_is_among_the_maths_and_stays_while_it_is_on():
    tab = Tab(settings=NEWCOMER)
    assert not {ORIGIN, "Each class's error"} & labels(tab)
    tab.set("Show the maths", True).set(ORIGIN, True)
    assert r"\theta_0" not in tab.formulas
    assert tab.set("Show the maths", False).part(ORIGIN).value
    assert Tab(**link(tab)).settings.model.through_origin


def test_the_boundary_and_its_pinned_copy_pass_through_the_origin():
    tab = Tab(v="1", data="imbalanced", origin="1")
    theta = compute.scene(tab.settings).model.theta
    assert places(tab.figures["playground"], "boundary") @ theta == pytest.approx(0, abs=1e-3)
    tab = Tab(**link(tab.press("Pin this boundary").set(ORIGIN, False)))
    assert places(tab.figures["playground"], "pinned") @ theta == pytest.approx(0, abs=1e-3)
    assert abs(compute.scene(tab.settings).model.theta_0) > 1


def test_standardising_moves_the_origin_to_the_mean_and_says_so():
    tab = Tab(v="1", data="iris", origin="1", standardise="1")
    mean = compute.points(tab.settings.data).X.mean(axis=0)
    assert places(tab.figures["playground"], "origin")[0] == pytest.approx(mean)
    assert "to the data's mean, (2.86, 0.786)" in tab.text


def test_one_point_is_enough():
    tab = Tab(settings=drawn((3, 4, 1), hard=True))
    assert compute.scene(tab.settings).model.theta == pytest.approx([3 / 25, 4 / 25])
    assert "needs two classes" in tab.set(ORIGIN, False).text


def test_an_impossible_hard_margin_shows_the_hull_and_a_remedy_that_works():
    tab = Tab(settings=drawn((1, 1, -1), (3, 3, 1), (4, 1, 1), hard=True))
    assert_valid(tab.figures)
    hull = places(tab.figures["playground"], "hull")
    assert set(map(tuple, hull.tolist())) == {(-1, -1), (3, 3), (4, 1)}
    assert compute.scene(tab.press("Allow an offset").settings).model
    assert "Allow an offset" not in labels(Tab(v="1", data="xor", hard="1", origin="1"))


@pytest.mark.parametrize("view", ["nu", "regression", "one-class"])
def test_a_relative_says_that_it_keeps_its_offset(view):
    tab = Tab("relatives", v="1", data="overlap", relatives=view, origin="1", ratio="3", nu="0.5")
    assert "“Through the origin” is not applied here" in tab.text
    if view == "nu":
        shown = fits.at_nu(compute.unfitted(tab.settings), 0.5).model
        used = compute.scene(tab.press("Use this λ").settings).model
        assert used.decision_values == pytest.approx(shown.decision_values)


def test_a_ratio_is_scikit_learns_class_weight_and_each_error_is_a_missed_recall():
    tab = Tab(v="1", data="imbalanced").set("Weight ratio", 6)
    assert (tab.part(WEIGHTS).value, link(tab)["ratio"]) == ("Ratio", "6.0")
    scene = compute.scene(tab.settings)
    points, test = scene.points, compute.tested(tab.settings, scene).points

    def errors(shown, weight):
        svc = SVC(kernel="linear", class_weight={1: weight}, tol=1e-9).fit(points.X, points.signs)
        missed = 1 - recall_score(shown.signs, svc.predict(shown.X), average=None)
        return [percent(each) for each in (*missed, missed.mean())]

    table = tab.table("Each class's error")
    assert (table["Training"], table["Test"]) == (errors(points, 6), errors(test, 6))
    assert f"test error goes from {errors(test, 1)[1]} to {table['Test'][1]}" in tab.text


def test_the_test_error_of_a_table_follows_both_settings():
    settings = Tab(v="1", data="cancer", origin="1", ratio="4", standardise="1").settings
    rest = compute.tested(settings, compute.scene(settings)).scene
    X, y = rest.points.fitted, rest.points.signs
    expected = fit(X, y, weights=np.where(y > 0, 4, 1), offset=False)
    assert len(X) < len(compute.points(settings.data))
    assert rest.model.theta == pytest.approx(expected.theta)


def test_one_control_shows_the_weights_in_force_for_every_link():
    tab = Tab(v="1", data="imbalanced", weighted="1", ratio="3")
    assert tab.part(WEIGHTS).value == "Balanced"
    assert sorted(set(compute.scene(tab.settings).model.caps)) == pytest.approx([60 / 108, 5])
    assert "Weight ratio" not in labels(tab)
    assert not {"weighted", "ratio"} & link(tab.set(WEIGHTS, "Equal")).keys()


def test_long_class_names_leave_room_for_the_errors():
    rows = "".join(f"{i},{i % 7},{'stayed with us' if i % 8 else 'left'}\n" for i in range(40))
    table = Tab().upload(f"a,b,kind\n{rows}".encode()).table("Each class's error")
    assert table["Error on"] == ["−1", "+1", "Mean"]


def test_the_notebook_fits_and_draws_through_the_origin():
    model = Playground([[3, 4]], [1], lam=0, offset=False).model
    assert model.theta == pytest.approx([3 / 25, 4 / 25])
    figure = plot(fit([[1, 1], [-1, -3]], [1, -1], lam=0, offset=False))
    (boundary,) = (each for each in figure.data if each.meta == "boundary")
    assert np.nanmax(np.abs(np.add(boundary.x, boundary.y))) < 1e-3
