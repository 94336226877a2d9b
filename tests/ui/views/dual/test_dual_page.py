import json
import re

import pandas as pd
import pytest
from sklearn.linear_model import LogisticRegression

from svm_core import fit
from svm_ui.figures.digits import exact
from svm_ui.parts import Choice, Plot
from svm_ui.settings import DataSettings, Settings, presets
from tests.ui.driving import Tab, assert_valid, places, text, views_of

FOUR = presets.four_points(Settings())
STATES = {
    "soft": Settings(),
    "hard kernel": Settings(DataSettings("moons", 20)).with_model(use_kernel=True, hard=True),
    "impossible": Settings(DataSettings(size=20)).with_model(hard=True),
    "blank": Settings(DataSettings("blank")),
}


def dual(settings, view):
    return Tab("dual", settings.with_view(dual_view=view))


@pytest.mark.parametrize("view", views_of("dual"))
@pytest.mark.parametrize("state", STATES)
def test_every_view_draws_valid_figures(view, state):
    drawn = dual(STATES[state], view).figures
    assert drawn
    assert_valid(drawn)


@pytest.mark.parametrize("view", [name for name in views_of("dual") if name != "predict"])
def test_thousands_of_points_get_a_labelled_sample(view):
    assert "sample of" in dual(Settings(DataSettings(size=3000)), view).text


def test_the_table_shows_the_fractions_of_the_board():
    table = dual(FOUR.with_model(lam=2.0), "points").table("Each point")
    table = pd.DataFrame(table).set_index("#").sort_index()
    assert table["α"].tolist() == ["5/18", "1/3", "1/2", "1/9"]
    assert table["ξ"].tolist() == ["0", "0", "2/3", "0"]
    assert table["μ = C − α"].tolist() == ["2/9", "1/6", "0", "7/18"]


def test_the_programme_is_shown_in_numbers():
    formulas = dual(FOUR.with_model(hard=True), "problem").formulas
    assert r"0&0&0&0\\0&8&-4&-6\\0&-4&4&6\\0&-6&6&9" in formulas
    assert "1/2&1/2&1&0" in formulas


def test_the_terms_end_at_theta():
    tab = dual(FOUR.with_model(hard=True), "proof")
    assert places(tab.figures["theta"], "theta")[-1] == pytest.approx([1, -1])
    assert "fixes θ₀ = −1" in tab.text


def test_a_free_offset_is_owned_up_to():
    assert "θ₀ is not unique" in dual(FOUR.with_model(lam=100.0), "proof").text


def test_two_decimals_stay_decimals():
    assert [exact(value) for value in (-0.98, 0.35, 0.25)] == ["−0.98", "0.35", "1/4"]


def test_only_simple_fractions_show_as_fractions():
    assert [exact(v) for v in (-2 / 3, 2.0, 0.0, 0.333, 1e-9)] == [
        "−2/3",
        "2",
        "0",
        "0.333",
        "1e−9",
    ]


@pytest.mark.parametrize(
    ("view", "sums"),
    [
        ({}, [r"=\tfrac{11}{9}-\tfrac{4}{9}=\tfrac{7}{9}", r"=\tfrac{4}{9}+\tfrac{1}{3}="]),
        (
            {"multipliers": "a", "uses_c": True},
            [r"=\tfrac{22}{9}-\tfrac{8}{9}=\tfrac{14}{9}", r"=\tfrac{8}{9}+\tfrac{2}{3}="],
        ),
    ],
)
def test_the_proof_has_the_sums_of_the_board(view, sums):
    tab = dual(FOUR.with_model(lam=2.0).with_view(**view), "proof")
    assert all(each in tab.formulas for each in sums)
    assert "no line costs less" in tab.text


@pytest.mark.parametrize(
    ("view", "method"),
    [*((view, "smo") for view in views_of("dual")), ("solve", "perceptron")],
)
def test_through_the_origin_nothing_has_an_offset_or_an_equality(view, method):
    settings = FOUR.with_model(through_origin=True, ratio=3.0).with_view(method=method)
    tab = dual(settings, view)
    said = text(tab.view) + tab.formulas + json.dumps(tab.figures, ensure_ascii=False)
    assert tab.figures or view == "problem"
    assert not re.search(r"θ₀|theta_0|Σαy =|y_i=0|A=", said)


def test_the_path_follows_the_weights_and_the_offset():
    settings = FOUR.with_model(ratio=3.0, through_origin=True, lam=1.0)
    film = dual(settings, "path").all(Plot)[0].tool
    band = fit(
        [[0, 0], [2, 2], [2, 0], [3, 0]], [0, 0, 1, 1], weights=[1, 1, 3, 3], offset=False
    ).band_width
    assert f"λ = 1: band {band:.3g}," in film["frames"][film["start"]]["caption"]


def test_the_perceptron_needs_no_svm_and_says_how_it_ends():
    watching = FOUR.with_model(hard=True).with_view(method="perceptron")
    tab = dual(watching, "solve")
    last = tab.all(Plot)[0].tool["frames"][-1]
    assert "#3 had y·f = −2, so θ = (2, −2) and θ₀ = −1" in last["caption"]
    assert_valid({"last": tab.figures["perceptron"] | {"data": last["traces"]}})
    assert "after 5 mistakes. It can make at most (R/m)² = 30" in tab.text
    assert (
        "never settle"
        in dual(presets.with_source(watching, "xor4").with_model(use_kernel=False), "solve").text
    )


def test_the_perceptron_writes_out_theta_for_a_short_map():
    watching = presets.with_source(Settings(), "xor4").with_view(method="perceptron")
    chosen = {"kernel": "phi(x1*x2, 2*x1*x2)", "through_origin": True, "hard": False}
    tab = dual(watching.with_model(**chosen), "solve")
    # Every point has y·φ = (−1, −2), so the first mistake is the only one.
    (frame,) = tab.all(Plot)[0].tool["frames"]
    assert "so θ = (−1, −2). No point is wrong" in frame["caption"]
    assert "Multipliers" not in [each.label for each in tab.all(Choice)]


def test_losses_lists_the_weights_of_each_method():
    weights = Tab("relatives", FOUR.with_model(lam=2.0)).table("Weights")
    theirs = LogisticRegression(C=0.5, tol=1e-10).fit(
        [[0, 0], [2, 2], [2, 0], [3, 0]], [0, 0, 1, 1]
    )
    assert weights["x₁"][:2] == pytest.approx([2 / 3, theirs.coef_[0, 0]], abs=1e-5)
    assert weights["offset θ₀"][:2] == pytest.approx([-1, theirs.intercept_[0]], abs=1e-5)
