import numpy as np
import pytest

from svm_core.datasets.generators import GENERATORS
from svm_core.datasets.samples import SAMPLES
from svm_ui.actions import sets
from svm_ui.pages import PAGES
from svm_ui.parts import Prose
from svm_ui.settings import Settings, presets
from tests.ui.driving import Tab, assert_valid, places, text, traces

FOUR_POINTS = b"a,b,y\n0,0,no\n2,2,no\n2,0,yes\n3,0,yes\n"
XOR = b"a,b,y\n-1,-1,0\n-1,1,1\n1,-1,1\n1,1,0\n"


def unscaled(tab):
    return tab.set("Standardise", False)


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.parametrize("use_kernel", [False, True])
def test_every_figure_is_valid_plotly(page, use_kernel):
    tab = Tab(page).send(sets(kernelised=use_kernel, slack=1))
    assert tab.figures
    assert_valid(tab.figures)


@pytest.mark.parametrize("source", [*GENERATORS, *SAMPLES])
def test_every_source_reaches_a_boundary(source):
    tab = Tab(settings=Settings().with_model(use_kernel=True, lam=0.01))
    tab.set("Data", source)
    assert len(places(tab.figures["playground"], "boundary"))
    assert tab.settings.data.standardise == (source in SAMPLES.keys() - {"digits"})


def test_the_picture_of_four_points_is_the_known_answer():
    tab = unscaled(Tab(settings=Settings().with_model(hard=True)).upload(FOUR_POINTS))
    figure = tab.figures["playground"]
    np.testing.assert_allclose(places(figure, "boundary") @ [1, -1], 1)
    assert set((places(figure, "margin") @ [1, -1]).round(9)) == {0, 2}
    assert sorted(places(figure, "support").tolist()) == [[0, 0], [2, 0], [2, 2]]
    assert "(1, −1)" in tab.text
    assert "1.41" in tab.text


def test_slack_runs_from_a_violator_to_its_margin():
    settings = Settings().with_model(lam=2.0).with_view(slack=True)
    figure = unscaled(Tab(settings=settings).upload(FOUR_POINTS)).figures["playground"]
    np.testing.assert_allclose(places(figure, "slack"), [[2, 0], [2.5, -0.5]])


def test_standardised_axes_keep_the_users_units():
    content = b"age,pay,y\n20,20000,a\n30,60000,a\n50,40000,b\n60,80000,b\n"
    figure = Tab().upload(content).figures["playground"]
    assert places(figure, "points")[:, 1].max() == 80000
    assert figure["layout"]["yaxis"]["scaleratio"] == pytest.approx(np.sqrt(250 / 5e8))


def test_an_impossible_hard_margin_shows_hulls_and_offers_the_soft_one():
    tab = Tab(settings=Settings().with_model(hard=True))
    figure = tab.figures["playground"]
    assert len(places(figure, "points")) == 60
    assert len(traces(figure, "hull")) == 2
    assert not traces(figure, "boundary")
    assert traces(tab.press("Use the soft margin").figures["playground"], "boundary")


@pytest.mark.parametrize("page", ["playground", "lift"])
def test_theta_zero_is_explained(page):
    tab = Tab(page, Settings()).upload(XOR)
    assert "θ = 0" in tab.text
    assert not any(traces(each, "plane") for each in tab.figures.values())


@pytest.mark.parametrize("kernel", [presets.PARABOLOID, presets.QUADRATIC, "rbf(gamma=0.5)"])
def test_free_support_vectors_lie_on_the_margin_planes(kernel):
    settings = presets.circles_cut_by_a_plane(Settings()).with_model(kernel=kernel, hard=True)
    figure = Tab("lift", settings).figures["lift"]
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
    tab = Tab().upload(FOUR_POINTS).upload(content, "bad.csv")
    assert cause in text(tab.notices)
    assert "bad.csv" in tab.text
    assert len(places(tab.figures["playground"], "points")) == 4


def test_too_many_points_are_offered_a_stratified_sample(monkeypatch):
    monkeypatch.setattr("svm_ui.actions.data.max_points", lambda *_: 100)
    monkeypatch.setattr("svm_ui.panels.notices.max_points", lambda *_: 100)
    rows = [f"{i % 17 + 0.5},{i % 23 + 0.25},{'b' if i % 4 else 'a'}" for i in range(400)]
    tab = Tab().upload("\n".join(rows).encode())
    assert "400 points" in tab.text
    assert len(places(tab.figures["playground"], "points")) == 60
    classes = traces(tab.press("Use a stratified sample").figures["playground"], "points")
    assert [len(trace["x"]) for trace in classes] == [25, 75]


def test_many_classes_give_a_pair_or_one_against_the_rest():
    tab = Tab("data", Settings(presets.from_source(Settings().data, "iris")))
    assert len(places(tab.figures["data_plane"], "points")) == 100
    tab.set("Class +1", "virginica").set("Class −1", None)
    assert "50 points of “virginica” against 100 points of “the rest”" in tab.text


def test_users_text_stays_text():
    name = "<img src=x>![a](b)%{x}"
    tab = Tab("data").upload(f"{name},b,y\n0,0,{name}\n1,1,k\n0,2,k\n".encode())
    assert not tab.all(Prose)
    title = tab.figures["data_plane"]["layout"]["xaxis"]["title"]["text"]
    assert title == "&lt;img src=x&gt;![a](b)&#37;{x}"
