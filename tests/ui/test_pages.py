import numpy as np
import plotly.graph_objects as go
import pytest

from svm_core.data.generators import GENERATORS
from svm_core.data.samples import SAMPLES
from svm_ui.settings import Settings, presets
from svm_ui.shell import PAGES
from tests.ui.driving import figures, places, press, run, start, text, traces, upload, visit

FOUR_POINTS = b"a,b,y\n0,0,no\n2,2,no\n2,0,yes\n3,0,yes\n"
XOR = b"a,b,y\n-1,-1,0\n-1,1,1\n1,-1,1\n1,1,0\n"


def unscaled(app):
    app.toggle(key="standardise").set_value(False)
    return run(app)


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.parametrize("use_kernel", [False, True])
def test_every_figure_is_valid_plotly(page, use_kernel):
    app = start(page, Settings().with_model(use_kernel=use_kernel).with_view(slack=True))
    assert figures(app)
    for figure in figures(app).values():
        assert all(trace.meta for trace in go.Figure(figure["data"], figure["layout"]).data)


@pytest.mark.parametrize("source", [*GENERATORS, *SAMPLES])
def test_every_source_reaches_a_boundary(source):
    app = start(settings=Settings().with_model(use_kernel=True, lam=0.01))
    app.sidebar.selectbox[0].set_value(source)
    assert len(places(figures(run(app))["playground"], "boundary"))
    assert visit(app).settings.data.standardise == (source in SAMPLES)


def test_the_picture_of_four_points_is_the_known_answer():
    app = unscaled(upload(start(settings=Settings().with_model(hard=True)), FOUR_POINTS))
    figure = figures(app)["playground"]
    np.testing.assert_allclose(places(figure, "boundary") @ [1, -1], 1)
    assert set((places(figure, "margin") @ [1, -1]).round(9)) == {0, 2}
    assert sorted(places(figure, "support").tolist()) == [[0, 0], [2, 0], [2, 2]]
    assert "(1, −1)" in text(app)
    assert "1.41" in text(app)


def test_slack_runs_from_a_violator_to_its_margin():
    settings = Settings().with_model(lam=2.0).with_view(slack=True)
    figure = figures(unscaled(upload(start(settings=settings), FOUR_POINTS)))["playground"]
    np.testing.assert_allclose(places(figure, "slack"), [[2, 0], [2.5, -0.5]])


def test_standardised_axes_keep_the_users_units():
    content = b"age,pay,y\n20,20000,a\n30,60000,a\n50,40000,b\n60,80000,b\n"
    figure = figures(upload(start(), content))["playground"]
    assert places(figure, "points")[:, 1].max() == 80000
    assert figure["layout"]["yaxis"]["scaleratio"] == pytest.approx(np.sqrt(250 / 5e8))


def test_an_impossible_hard_margin_shows_hulls_and_offers_the_soft_one():
    app = start(settings=Settings().with_model(hard=True))
    figure = figures(app)["playground"]
    assert len(places(figure, "points")) == 60
    assert len(traces(figure, "hull")) == 2
    assert not traces(figure, "boundary")
    assert traces(figures(press(app, "Use the soft margin"))["playground"], "boundary")


@pytest.mark.parametrize("page", ["playground", "lift"])
def test_theta_zero_is_explained(page):
    app = upload(start(page), XOR)
    assert "θ = 0" in text(app)
    assert not traces(figures(app)[page], "plane")


@pytest.mark.parametrize("kernel", [presets.PARABOLOID, presets.QUADRATIC, "rbf(gamma=0.5)"])
def test_free_support_vectors_lie_on_the_margin_planes(kernel):
    settings = presets.circles_cut_by_a_plane(Settings()).with_model(kernel=kernel, hard=True)
    figure = figures(start("lift", settings))["lift"]
    corners = places(figure, "plane")
    normal = np.linalg.svd(corners - corners.mean(axis=0))[2][2]
    half_band = np.abs((places(figure, "margin") - corners[0]) @ normal)
    distances = np.abs((places(figure, "support") - corners[0]) @ normal)
    np.testing.assert_allclose([*distances, *half_band], half_band[0], rtol=1e-6)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (bytes(range(256)) * 4, "binary"),
        (b"a,b,y\n1,2,k\n3,4,k\n5,1,k\n", "class"),
        (b"a,b,y\nx,u,k\nz,v,m\nw,t,k\n", "number"),
    ],
)
def test_a_bad_file_names_its_cause_and_the_data_stays(content, cause):
    app = upload(upload(start(), FOUR_POINTS), content, "bad.csv")
    assert cause in visit(app).draft.problem
    assert "bad.csv" in text(app)
    assert len(places(figures(app)["playground"], "points")) == 4


def test_too_many_points_are_offered_a_stratified_sample(monkeypatch):
    monkeypatch.setattr("svm_ui.controls.data_changes.max_points", lambda *_: 100)
    rows = [f"{i % 17 + 0.5},{i % 23 + 0.25},{'b' if i % 4 else 'a'}" for i in range(400)]
    app = upload(start(), "\n".join(rows).encode())
    assert "400 points" in text(app)
    assert len(places(figures(app)["playground"], "points")) == 60
    classes = traces(figures(press(app, "Use a stratified sample"))["playground"], "points")
    assert [len(trace["x"]) for trace in classes] == [25, 75]


def test_many_classes_give_a_pair_or_one_against_the_rest():
    app = start("data", Settings(presets.from_source(Settings().data, "iris")))
    assert len(places(figures(app)["data_plane"], "points")) == 100
    app.main.selectbox(key="page_positive").set_value("virginica")
    next(box for box in run(app).main.selectbox if box.label == "Class −1").set_value(3)
    assert "50 points of “virginica” against 100 points of “the rest”" in text(run(app))


def test_users_text_stays_text():
    name = "<img src=x>![a](b)%{x}"
    app = upload(start("data"), f"{name},b,y\n0,0,{name}\n1,1,k\n0,2,k\n".encode())
    assert not any("<img" in block.proto.body for block in app.get("html"))
    title = figures(app)["data_plane"]["layout"]["xaxis"]["title"]["text"]
    assert title == "&lt;img src=x&gt;![a](b)&#37;{x}"
