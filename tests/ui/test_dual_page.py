import pandas as pd
import pytest

from svm_ui.figures.digits import exact
from svm_ui.settings import DataSettings, Settings, presets
from tests.ui.driving import Tab, assert_valid, places, views_of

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
