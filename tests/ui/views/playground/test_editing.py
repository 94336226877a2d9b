from urllib.parse import parse_qsl

import numpy as np
import pytest

from svm_core.analysis.own_line import Line
from svm_ui import compute
from svm_ui.actions.request import Request, answer
from svm_ui.exports.spreadsheet import to_csv
from svm_ui.settings import DataSettings, Settings, presets
from svm_ui.settings.edits import Edits, Placed
from tests.ui.driving import Tab, places, traces
from tests.ui.settings.examples import SAVED_FILE


def drawn(*rows):
    edits = Edits().placing(Placed(i + 1, *row) for i, row in enumerate(rows))
    return Settings(DataSettings("blank", edits=edits))


def edit(tab, do, **arguments):
    tab.send({"do": do, "revision": compute.points(tab.settings.data).origin} | arguments)
    return compute.points(tab.settings.data)


def test_a_repeated_request_gives_the_same_work():
    action = {
        "do": "add",
        "x": 1,
        "y": 2,
        "sign": 1,
        "revision": compute.points(DataSettings()).origin,
    }
    request = Request("playground", {}, (action,))
    assert answer(request) == answer(request)
    assert len(compute.points(answer(request)[1].data)) == 61


@pytest.mark.parametrize("x", [None, "1", float("nan"), 1e300, [1]])
def test_a_malformed_action_is_refused(x):
    tab = Tab()
    assert len(edit(tab, "add", x=x, y=2, sign=1)) == 60
    assert "Nothing has changed" in tab.text


def test_an_edit_meant_for_other_data_is_refused():
    tab = Tab().send({"do": "delete", "point": 3, "revision": "elsewhere"})
    assert "picture of other data" in tab.text
    assert tab.settings == presets.NEWCOMER


def test_edits_survive_standardising_and_are_set_aside_by_a_new_seed():
    tab = Tab()
    edit(tab, "delete", point=3)
    assert len(compute.points(tab.set("Standardise", True).settings.data)) == 59
    assert "Undo brings them back" in tab.set("Seed", 2).text
    assert len(compute.points(tab.settings.data)) == 60


def test_the_table_adds_changes_and_deletes():
    tab = Tab(settings=drawn((0, 0, -1), (1, 1, 1), (2, 2, 1)))
    edit(tab, "write_rows", point=2, value="")
    edit(tab, "write_rows", point=3, value="5\t5\t−1")
    points = edit(tab, "write_rows", point=None, value="0,5\t8\t +1")
    rows = np.column_stack([points.X, points.signs]).tolist()
    assert rows == [[0, 0, -1], [5, 5, -1], [0.5, 8, 1]]
    for bad, cause in ("1\t?\t1", "number"), ("1\t1\tcat", "cat"):
        assert len(edit(tab, "write_rows", point=None, value=bad)) == 3
        assert cause in tab.answer.refusal["text"]


@pytest.mark.parametrize(
    ("typed", "rows"),
    [
        ("−1/3\t½\t+1", [[-1 / 3, 0.5, 1]]),
        ("1/2,3/2,1\n5/2,2,-1", [[0.5, 1.5, 1], [2.5, 2, -1]]),
        ("0,25\t1 / 8\t-1", [[0.25, 0.125, -1]]),
        ("1/0\t1\t1", []),
        ("1 1/2\t1\t1", []),
        ("1/2/3\t1\t1", []),
    ],
)
def test_the_table_takes_fractions(typed, rows):
    tab = Tab(settings=drawn())
    points = edit(tab, "write_rows", point=None, value=typed)
    assert np.column_stack([points.X, points.signs]).tolist() == rows
    assert bool(tab.answer.refusal) == (not rows)


def test_keeping_the_support_vectors_leaves_the_pin_alone():
    tab = Tab().press("Pin").set("λ", 9)
    pinned = tab.settings.view.pinned
    assert tab.press("Keep only support vectors").settings.view.pinned == pinned


def test_only_the_support_vectors_matter_even_when_standardised():
    tab = Tab(settings=Settings(presets.from_source(DataSettings(), "wine")))
    before = tab.figures["playground"]
    after = tab.press("Keep only support vectors").figures["playground"]
    assert len(places(after, "points")) == len(places(before, "support"))
    np.testing.assert_allclose(places(after, "boundary"), places(before, "boundary"))
    assert "Nothing else mattered" in tab.text


def test_it_admits_when_other_points_had_fixed_theta_0():
    settings = drawn((0, 0, -1), (1, 0, -1), (-1, 0, -1), (3, 0, 1)).with_model(lam=10.0)
    assert "θ₀ moved by 0.7" in Tab(settings=settings).press("Keep only support vectors").text


@pytest.mark.parametrize("page", ["playground", "lift", "data"])
@pytest.mark.parametrize(("rows", "words"), [([], "blank canvas"), ([(0, 0, 1)], "two classes")])
def test_a_canvas_without_two_classes_has_kind_words(page, rows, words):
    assert words in Tab(page, drawn(*rows)).text


def test_scaling_changes_only_the_functional_margin():
    X, signs = np.array([[0, 0], [2, 2], [2, 0], [3, 0]]), np.array([-1, -1, 1, 1])
    ends = np.array([[1, 0], [2, 1]])
    best, doubled = (Line.through(ends, norm, X, signs) for norm in (2**0.5, 8**0.5))
    assert [*best.theta, best.theta_0, best.objective(0)] == pytest.approx([1, -1, -1, 1])
    assert [best.functional_margin, doubled.functional_margin] == pytest.approx([1, 2])
    assert [best.geometric_margin, doubled.geometric_margin] == pytest.approx([0.5**0.5] * 2)
    assert Line.through(ends, 0.5**0.5, X, signs).objective(2) == pytest.approx(0.5 + 1.5)


def test_the_optimum_is_hidden_until_revealed():
    tab = Tab(settings=Settings().with_view(line=(0.0, 0.0, 1.0, -1.0)))
    assert not traces(tab.figures["playground"], "boundary")
    tab.set("Reveal", True)
    assert traces(tab.figures["playground"], "boundary")


@pytest.mark.parametrize("query", [{"v": "1", "data": "moons", "lam": "-1"}, {"data": "moons"}])
def test_a_damaged_link_opens_the_defaults_with_a_notice(query):
    tab = Tab(**query)
    assert "link is damaged" in tab.text
    assert tab.settings == presets.NEWCOMER


def test_a_link_to_an_upload_asks_for_the_file():
    tab = Tab().upload(SAVED_FILE)
    assert "not in the link" in tab.text
    assert "Upload it again" in Tab(**dict(parse_qsl(tab.query))).text


def test_a_spreadsheet_runs_no_text():
    written = to_csv(["=A1", "b"], [[-1.5, "-1"], ["@x", "a;=1"]]).decode("utf-8-sig")
    assert written.split() == ["'=A1,b", "-1.5,-1", "'@x,a;'=1"]
