import numpy as np
import pytest

from svm_core import DataError
from svm_core.analysis.own_line import Line
from svm_ui import compute
from svm_ui.canvas.channel import receive
from svm_ui.controls.editing import edit
from svm_ui.controls.point_table import apply_rows
from svm_ui.session import Visit
from svm_ui.settings import DataSettings, Settings, presets
from svm_ui.settings.edits import Edits, Placed
from svm_ui.spreadsheet import to_csv
from tests.ui.driving import figures, places, press, run, start, text, traces, upload, visit
from tests.ui.settings.examples import SAVED


def drawn(*rows):
    edits = Edits().placing(Placed(i + 1, *row) for i, row in enumerate(rows))
    return Settings(DataSettings("blank", edits=edits))


def send(visitor, *operations, first=1):
    visitor.listeners["plot"] = edit
    origin = compute.points(visitor.settings.data).origin
    numbered = [
        {"serial": serial, "target": "plot", "revision": origin} | operation
        for serial, operation in enumerate(operations, first)
    ]
    receive(visitor, {"token": visitor.token, "operations": numbered})
    return compute.points(visitor.settings.data)


def test_a_resent_operation_is_applied_once():
    visitor, add = Visit(), {"action": "add", "x": 1, "y": 2, "sign": 1}
    send(visitor, add)
    assert len(send(visitor, add, add)) == 62


@pytest.mark.parametrize("x", [None, "1", float("nan"), 1e300, [1]])
def test_a_malformed_operation_is_acknowledged_and_ignored(x):
    visitor = Visit()
    assert len(send(visitor, {"action": "add", "x": x, "y": 2, "sign": 1})) == 60
    assert visitor.acknowledged == 1


def test_a_whole_drag_is_one_step_to_undo():
    visitor = Visit()
    steps = [{"action": "move", "id": 3, "x": x, "y": 0, "gesture": 1} for x in (1, 2, 3)]
    assert send(visitor, *steps).X[2].tolist() == [3, 0]
    visitor.history.undo()
    assert visitor.settings == Settings()


def test_edits_survive_standardising_and_come_back_after_a_new_seed():
    visitor = Visit()
    send(visitor, {"action": "delete", "id": 3})
    visitor.change(visitor.settings.with_data(standardise=True))
    assert len(send(visitor)) == 59
    visitor.change(visitor.settings.with_data(seed=2))
    assert len(send(visitor)) == 60
    assert "Undo" in visitor.message.text
    visitor.history.undo()
    assert len(send(visitor)) == 59


def test_the_table_adds_changes_and_deletes():
    visitor = Visit()
    visitor.change(drawn((0, 0, -1), (1, 1, 1), (2, 2, 1)))
    apply_rows(visitor, send(visitor), [[1, 0, 0, "-1"], [3, 5, 5, "−1"], [None, 7, 8, " +1"]])
    points = send(visitor)
    assert np.column_stack([points.X, points.signs]).tolist() == [[0, 0, -1], [5, 5, -1], [7, 8, 1]]
    for bad, cause in ([None, 1, None, "1"], "number"), ([None, 1, 1, "cat"], "cat"):
        with pytest.raises(DataError, match=cause):
            apply_rows(visitor, points, [bad])
    assert len(send(visitor)) == 3


def test_only_the_support_vectors_matter_even_when_standardised():
    app = start(settings=Settings(presets.from_source(DataSettings(), "wine")))
    before = figures(app)["playground"]
    after = figures(press(app, "Keep only support vectors"))["playground"]
    assert len(places(after, "points")) == len(places(before, "support"))
    np.testing.assert_allclose(places(after, "boundary"), places(before, "boundary"))
    np.testing.assert_allclose(places(after, "pinned"), places(before, "boundary"))
    assert "Nothing else mattered" in text(app)


def test_it_admits_when_other_points_had_fixed_theta_0():
    settings = drawn((0, 0, -1), (1, 0, -1), (-1, 0, -1), (3, 0, 1)).with_model(lam=10.0)
    assert "θ₀ moved by 0.7" in text(press(start(settings=settings), "Keep only support vectors"))


@pytest.mark.parametrize("page", ["playground", "lift", "data"])
@pytest.mark.parametrize(("rows", "words"), [([], "blank canvas"), ([(0, 0, 1)], "two classes")])
def test_a_canvas_without_two_classes_has_kind_words(page, rows, words):
    assert words in text(start(page, drawn(*rows)))


def test_scaling_changes_only_the_functional_margin():
    X, signs = np.array([[0, 0], [2, 2], [2, 0], [3, 0]]), np.array([-1, -1, 1, 1])
    ends = np.array([[1, 0], [2, 1]])
    best, doubled = (Line.through(ends, norm, X, signs) for norm in (2**0.5, 8**0.5))
    assert [*best.theta, best.theta_0, best.objective(0)] == pytest.approx([1, -1, -1, 1])
    assert [best.functional_margin, doubled.functional_margin] == pytest.approx([1, 2])
    assert [best.geometric_margin, doubled.geometric_margin] == pytest.approx([0.5**0.5] * 2)
    assert Line.through(ends, 0.5**0.5, X, signs).objective(2) == pytest.approx(0.5 + 1.5)


def test_the_optimum_is_hidden_until_revealed():
    app = start(settings=Settings().with_view(line=(0.0, 0.0, 1.0, -1.0)))
    assert not traces(figures(app)["playground"], "boundary")
    app.toggle(key="reveal").set_value(True)
    assert traces(figures(run(app))["playground"], "boundary")


@pytest.mark.parametrize("query", [{"v": "1", "data": "moons", "lam": "-1"}, {"data": "moons"}])
def test_a_damaged_link_opens_the_defaults_with_a_notice(query):
    app = start(**query)
    assert "link is damaged" in text(app)
    assert visit(app).settings == Settings()


def test_a_link_to_an_upload_asks_for_the_file():
    app = upload(start(), SAVED.data.upload.content)
    assert "not in the link" in text(app)
    assert "Upload it again" in text(start(**app.query_params))


def test_a_spreadsheet_runs_no_text():
    written = to_csv(["=A1", "b"], [[-1.5, "-1"], ["@x", "a;=1"]]).decode("utf-8-sig")
    assert written.split() == ["'=A1,b", "-1.5,-1", "'@x,a;'=1"]
