"""A view's example is an ordinary change of the settings, with one step of undo."""

import pytest

from svm_ui import parts
from svm_ui.pages import VIEWS, View
from svm_ui.settings.presets import PARABOLOID
from svm_ui.views import function_named
from tests.ui.driving import Tab


def shown(tab):
    return tab.settings.data.source, str(tab.settings.model.problem[0])


def test_a_visitor_who_changed_nothing_gets_each_example_as_one_step():
    tab = Tab().go("lift")
    assert shown(tab) == ("circles", PARABOLOID)
    assert [each["own"]["data"] for each in tab.answer.steps] == ["overlap", "circles"]
    assert tab.part("Undo").action == {"travel": "undo"}
    assert tab.part("Show the maths")
    assert shown(tab.go("kernels")) == ("circles", "rbf(gamma=0.5)")


def test_undo_is_not_overruled():
    tab = Tab().go("lift")
    tab.work = tab.answer.steps[0]
    assert shown(tab.send()) == ("overlap", "linear")


@pytest.mark.parametrize(("label", "value"), [("λ", 3), ("Model", "Kernel"), ("Data", "xor")])
def test_any_change_keeps_the_visitors_model_until_the_button_is_pressed(label, value):
    own = Tab().set(label, value).settings
    tab = Tab().set(label, value).go("lift")
    assert (tab.settings.data, tab.settings.model) == (own.data, own.model)
    assert shown(tab.press("Load the example")) == ("circles", PARABOLOID)


@pytest.mark.parametrize(("data", "points"), [("overlap", "circles"), ("moons", "moons")])
def test_an_old_link_opens_on_what_it_showed_with_its_own_data_one_undo_away(data, points):
    tab = Tab("lift", v=1, data=data, examples=1)
    assert shown(tab) == (points, PARABOLOID)
    assert tab.answer.steps[-2]["own"] == {"data": data}
    assert "examples" not in tab.query


def test_old_weights_for_scores_alone_keep_the_model_of_the_links_page():
    old = {"v": 1, "data": "overlap", "balanced": 1}
    assert Tab("evaluate", **old).settings.model.balanced
    assert not Tab("playground", **old).settings.model.balanced


def test_a_new_view_appears_on_a_page_that_had_no_tabs(monkeypatch):
    monkeypatch.setitem(VIEWS, "lift/gram", View("Gram", "kernels.gram:gram_matrix"))
    tab = Tab("lift", v=2, data="moons").set("View", "gram")
    assert "gram" in tab.figures
    assert "tab=gram" in tab.query
    assert "lift_plane" in tab.set("View", "").figures
    assert not [each for each in Tab().all(parts.Choice) if each.label == "View"]


def test_every_function_that_the_table_names_exists():
    assert all(callable(function_named(each.draw)) for each in VIEWS.values())
