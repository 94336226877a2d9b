import io
import re
import zipfile

import pytest

from svm_ui.encoding import encode
from svm_ui.lessons.catalogue import places_of
from svm_ui.lessons.courses import bundled
from svm_ui.settings import DataSettings, Settings, presets
from tests.ui.driving import Tab, places, views_of

FOUR = presets.with_source(Settings(), "four").with_model(hard=False, lam=2.0)
OTHER_SYMBOLS = re.compile(r".{0,30}(?:θ|λ|\\\\theta|\\\\lambda).{0,30}")


def strays(tab):
    # A mark is a step's name in the student's storage: never shown, and the same in each notation.
    shown = re.sub(r'"mark": ?"[^"]*"', "", encode(tab.whole).decode())
    return OTHER_SYMBOLS.findall(shown.replace("θ, θ₀, λ", ""))


def test_every_view_is_in_w_b_and_c():
    kernel = Settings(DataSettings("moons", 24)).with_model(use_kernel=True, balanced=True)
    impossible = Settings(DataSettings(size=24)).with_model(hard=True)
    for settings in (
        FOUR.with_view(multipliers="a", line=(0, 1, 2, 1), reveal=True),
        kernel,
        impossible,
    ):
        tab = Tab(settings=settings.with_view(uses_c=True))
        for page in ("playground", "lift", "dual", "kernels", "relatives", "evaluate"):
            assert not strays(tab.go(page))
            for view in views_of(page):
                assert not strays(tab.set("View", view))


def test_every_lesson_is_in_w_b_and_c():
    places_ = [(place.name, place.step) for place in places_of(bundled())]
    for name, step in [*places_, ("textbook", 1), ("exercises", 1)]:
        tab = Tab("lessons", lesson=name, step=step, wbc=1).unfold(f"answer {name} {step}")
        assert not strays(tab)
        assert "[[" not in tab.text


def test_c_can_be_typed_and_stays_in_links_lessons_and_scripts():
    tab = Tab().set("Notation", True).set("C", 4)
    assert tab.settings.model.lam == 0.25
    assert "wbc=1" in tab.query
    script = tab.go("evaluate").set("View", "export").download("Script and data")
    assert b"C=4.0," in zipfile.ZipFile(io.BytesIO(script)).read("reproduce.py")
    assert tab.go("lessons").press("Next").query.endswith("step=2&wbc=1")


def test_a_users_own_theta_stays():
    tab = Tab().set("Notation", True).upload("θ,λ,y\n0,0,θ\n1,1,k\n0,2,k\n".encode())
    figure = tab.figures["playground"]
    assert [figure["layout"][f"{a}axis"]["title"]["text"] for a in "xy"] == ["θ", "λ"]


def test_the_multipliers_can_be_shown_as_a():
    tab = Tab("dual", FOUR).set("Multipliers", "a")
    table = tab.table("Each point")
    assert [a for _, a in sorted(zip(table["#"], table["a"], strict=True))] == [
        "5/9",
        "2/3",
        "1",
        "2/9",
    ]
    assert places(tab.figures["slackness"], "points")[:, 1].max() == pytest.approx(1)
    formulas = tab.set("View", "problem").formulas
    assert r"0&4&-2&-3\\0&-2&2&3" in formulas
    assert "5/9&2/3&1&2/9" in formulas
    assert r"\sum a_iy_i=0,\quad 0\le a_i\le 1" in formulas
    for choice in ("a", "alpha"):
        path = Tab("dual", FOUR.with_view(dual_view="path", multipliers=choice))
        lams, values = places(path.figures["path"], "alpha").T
        assert values.max() == pytest.approx(1)
        assert values[lams == 10].max() == pytest.approx(1 if choice == "a" else 0.1)
