"""A teacher who knows nothing of stops still gets the values that a step asks for."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from svm_ui.lessons.catalogue import start_of
from svm_ui.lessons.serving import FOLDER_VARIABLE
from svm_ui.parts import Scale, Slider
from svm_ui.settings.values import LessonSettings
from svm_ui.slides import reel
from svm_ui.slides.stops import MOST_NAMED, named_values, numbers_in, stops_of
from tests.ui.lessons.student import AtStaticPage

NU = Slider("ν", 0.3, Scale(0.01, 1, 0.01), {})


@pytest.fixture
def step(tmp_path, monkeypatch):
    def start(link, question, more=""):
        lesson = f"# Own\n## A step\nLink: {link}\n{more}\nPredict: {question}\nAnswer: So.\n"
        (tmp_path / "own.md").write_text(lesson, encoding="utf-8")
        monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
        return start_of(LessonSettings("own"))

    return start


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("From 0.2 to .5, or 3.", [0.2, 0.5, 3]),
        ("γ=0,25 and C = 1,000", [0.25, 1000]),
        (r"1/4, $\tfrac{1}{8}$ or 1/0", [0.25, 0.125, 1, 0]),
        ("1e-3, $10^{-2}$ and 10^3", [0.001, 0.01, 1000]),
        ("c = −1, from 2-3", [-1, 2, 3]),
        ("$x_1^2$ and x2", []),
    ],
)
def test_numbers_are_read_as_people_write_them(text, numbers):
    assert list(numbers_in(text)) == numbers


@given(st.text("0123456789.,/^{}eE-− "))
def test_any_text_can_be_searched_for_numbers(text):
    assert bool(list(numbers_in(f"{text} 7")))


@pytest.mark.parametrize("ladder", reel.LADDERS)
def test_a_linear_slider_stops_at_round_values(ladder):
    assert {0.01, 0.1, 0.2, 0.5, 1} <= set(stops_of(NU, ladder))


def test_the_coarsest_reel_keeps_the_value_of_each_notation(step, monkeypatch):
    monkeypatch.setattr(reel, "LADDERS", reel.LADDERS[-1:])
    start = step("/?v=1&data=four", "Try [[λ = 0.37 || C = 2.7]].")
    for wbc, label, value, other in ((False, "λ", 0.37, 2.7), (True, "C", 2.7, 0.37)):
        packed = reel.reel("lessons", start.with_view(uses_c=wbc))
        page = AtStaticPage(f'id="reel">{packed}', wbc)
        page.slide(label, value)
        assert page.control("Slider", label)["value"] == pytest.approx(value)
        assert other not in page.control("Slider", label)["stops"]


def test_a_value_that_the_view_points_to_is_a_stop(step, monkeypatch):
    monkeypatch.setattr(reel, "LADDERS", [()])
    link = "/?v=1&data=moons&n=40&noise=0.9&kernelised=1&kernel=rbf(gamma=300)"
    packed = reel.reel("lessons", step(link, "Find the best γ.", "Panel: gamma"))
    page = AtStaticPage(f'id="reel">{packed}', wbc=False)
    page.slide("γ", best := float(page.finds(r"least at γ = (\S+)\.")))
    assert best != 300


def test_only_a_few_values_count_and_only_those_that_the_slider_takes(step):
    start = step("/?v=1&data=four", "2.5, 99, " + " ".join(map(str, range(1, 30))))
    terms = Slider("Terms", 2, Scale(1, 20, 1, whole=True), {})
    assert named_values(terms, start, None) == list(range(1, MOST_NAMED + 1))
