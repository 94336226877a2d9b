import re

import numpy as np
import pytest

from svm_core import DataError, fit
from svm_core.analysis.optimality import is_alpha_unique
from svm_core.datasets.exercises import exercise
from svm_core.datasets.textbook import TEXTBOOK
from svm_ui.figures.digits import exact
from svm_ui.hosts.command import launcher
from svm_ui.lessons.marking import hint, key_csv, mark
from svm_ui.settings.notation import Notation
from tests.ui.driving import Tab, traces

FOUR = TEXTBOOK["four"].answers[0]


def assert_is_the_fit(problem, answer):
    data = problem.dataset()
    model = fit(data.X, data.y, answer.kernel, answer.lam)
    assert [model.theta_0, model.norm**2] == pytest.approx([answer.theta_0, answer.norm_squared])
    assert is_alpha_unique(model) == (answer.alpha is not None)
    for known, computed in ((answer.theta, model.theta), (answer.alpha, model.alpha)):
        assert known is None or computed == pytest.approx(known)


@pytest.mark.parametrize("name", TEXTBOOK)
def test_the_known_answers_are_the_computed_ones(name):
    for answer in TEXTBOOK[name].answers:
        assert_is_the_fit(TEXTBOOK[name], answer)


def test_exercises_differ_and_have_tidy_unique_answers():
    problems = [exercise(seed) for seed in range(200)]
    assert len({problem.rows for problem in problems}) == 200
    for problem in problems:
        answer = problem.answers[0]
        assert_is_the_fit(problem, answer)
        assert not np.any(2 * np.array([*answer.theta, answer.theta_0]) % 1)


@pytest.mark.parametrize("kind", ["soft", "kernel"])
def test_so_do_the_other_kinds(kind):
    problems = [exercise(seed, kind) for seed in range(100)]
    assert len({problem.rows for problem in problems}) == 100
    for problem in problems:
        answer = problem.answers[0]
        assert_is_the_fit(problem, answer)
        multiples = np.outer(range(1, 25), [*answer.alpha, answer.theta_0]).round(8)
        assert (multiples % 1 == 0).all(axis=1).any()


@pytest.mark.parametrize("kind", ["soft", "kernel"])
def test_the_other_kinds_are_marked_by_alpha(kind):
    answer = exercise(5, kind).answers[0]
    tab = Tab("lessons", lesson="exercises", exercise="5", task=kind).set(
        "θ₀", exact(answer.theta_0)
    )
    if answer.theta:
        tab.set("θ", ", ".join(map(exact, answer.theta)))
    assert "For α, type" in tab.press("Check").text
    assert "α: not yet" in tab.set("α", ", ".join("1" * len(answer.alpha))).press("Check").text
    assert "θ₀: right" in tab.set("α", ", ".join(map(exact, answer.alpha))).press("Check").text
    assert "α: right" in tab.text
    assert not tab.set("Kind", "hard").settings.attempt.alpha


def test_the_sheet_is_for_all_and_the_key_for_the_teacher_alone(capsysbinary):
    teacher = Tab("lessons", lesson="exercises", task="soft").set("How many", 3)
    student = Tab("lessons", lesson="exercises", task="soft")
    student.is_private = False
    assert student.set("How many", 3).download("A sheet to print").count(b"<section>") == 3
    assert not student.send(download="key-soft.csv").payload
    launcher.main(re.search("svm-playground (key .* 3)", student.text)[1].split())
    assert capsysbinary.readouterr().out == teacher.download("Download the key")


def test_marking_tells_the_parts_apart():
    assert all(mark(FOUR, "(1, −1)", "-1", [3, 1, 2], "1/2, 0.5, 1, 0").values())
    assert mark(FOUR, "2 -2", "-1", [1, 2], "") == {
        "θ": False,
        "θ₀": True,
        "Support vectors": False,
    }


def test_a_right_direction_at_the_wrong_scale_gets_that_hint():
    assert "right way" in hint(FOUR, "2, -2", {"θ": False})
    assert "toward class +1" in hint(FOUR, "-1, 1", {"θ": False})


def test_alpha_is_not_marked_where_it_is_not_unique():
    assert mark(TEXTBOOK["square"].answers[0], "1, 0", "0", [1], "9") == {"θ": True, "θ₀": True}


@pytest.mark.parametrize("typed", ["", "1", "1/0, 2", "one, two", "1, 2, 3", "nan, 1"])
def test_an_unreadable_answer_is_explained(typed):
    with pytest.raises(DataError, match="For θ, type 2 numbers"):
        mark(FOUR, typed, "0", [], "")


def test_a_student_who_types_the_key_is_right():
    _, _, theta_1, theta_2, theta_0, support, _ = (
        key_csv(range(1, 41), Notation()).decode().splitlines()[7].split(",")
    )
    tab = Tab("lessons", v="1", data="three", lesson="exercises", exercise="7")
    assert not traces(tab.figures["exercise_plane"], "boundary")
    tab.set("θ", f"{theta_1}, {theta_2}")
    tab.set("θ₀", theta_0)
    tab.set("Support vectors", [int(each[1:]) for each in support.split()])
    assert "θ: right. θ₀: right. Support vectors: right." in tab.press("Check").text


def test_a_textbook_preset_shows_both_answers():
    tab = Tab()
    tab.set("Data", "five")
    assert tab.table("The known answer")["α"] == ["1/2, 0, 2, 0, 5/2", "1/2, 0, 2, 0, 5/2"]
