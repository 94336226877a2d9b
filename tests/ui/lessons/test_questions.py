"""Questions, the contents, and the way from step to step."""

import re
from dataclasses import astuple

import pytest

from svm_core.errors import DataError
from svm_ui.actions import act
from svm_ui.actions.opening import turn_step
from svm_ui.lessons.catalogue import CONTENTS
from svm_ui.lessons.prose import prose
from svm_ui.lessons.questions import check_question, target_of
from svm_ui.lessons.serving import COURSE_VARIABLE, FOLDER_VARIABLE
from svm_ui.parts import Contents, Question, Visit
from svm_ui.settings.course import Step
from svm_ui.settings.notation import Notation
from tests.ui.driving import Tab


def written(*titles):
    return "# Mine\n" + "".join(f"## {title}\nLink: /?v=1&data=four\n" for title in titles)


def stops(tab):
    return [stop for chapter in tab.all(Contents)[0].chapters for stop in chapter.stops]


@pytest.fixture
def course(tmp_path, monkeypatch):
    (tmp_path / "course.toml").write_text('title = "Newts"\nnotation = "wbc"')
    (tmp_path / "1-a.md").write_text(written("One", "Two"))
    (tmp_path / "2-b.md").write_text(
        written("Three") + "Predict: ?\nNumber: [[2 || 0.5]]\nAnswer: So."
    )
    monkeypatch.setenv(COURSE_VARIABLE, str(tmp_path))
    return tmp_path


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *((f"1.85{sign}0.05", (1.85, 0.05, False)) for sign in (" ± ", "+-", " +/- ", " +/− ")),
        ("−1,5 ± 0,25", (-1.5, 0.25, False)),
        ("1.850", (1.85, 0.0005, False)),
        ("6", (6, 0.5, False)),
        ("2/3", (2 / 3, 0.005, False)),
        ("1e-3", (0.001, 0.0005, False)),
        ("25 %", (25, 0.5, True)),
        ("25% ± 2%", (25, 2, True)),
        ("-4 ± 10%", (-4, 0.4, False)),
        ("[[2||0.5]] ± 0", (2, 0, False)),
    ],
)
def test_a_number_is_read_as_teachers_type_it(text, expected):
    assert astuple(target_of(text, Notation())) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"number": "wide"}, "cannot be read"),
        ({"number": "[[2 || half]]"}, "cannot be read"),
        ({"number": "1/0"}, "divides by 0"),
        ({"number": "1,414"}, "1.414 or 1414"),
        ({"number": "1", "choices": (("A", True), ("B", False))}, "Keep one"),
        ({"choices": (("A", True),)}, "only one"),
        ({"choices": (("A", True), (" ", False))}, "empty"),
        ({"choices": (("A", False), ("B", False))}, "marked as right"),
    ],
)
def test_a_question_that_cannot_be_checked_is_refused(fields, said):
    with pytest.raises(DataError, match=said):
        check_question(Step("", "", "", **fields))


def test_markdown_fetches_nothing_and_runs_nothing():
    html = prose(
        "![a <newt>](https://example.org/a.png) ![](//example.org/b.png) <img src=c> "
        "[1](javascript:alert(1)) [2](JaVa&#83;cript:x) <vbscript:x> [3](data:text/html,x) "
        "[4](ms-word:x) [5](https://example.org/) [6](notes.pdf)",
        Notation(),
    ).html
    assert re.findall(r"<(?!/|p>)[^>]*>", html) == [
        '<a href="https://example.org/">',
        '<a href="notes.pdf">',
    ]
    assert "a &lt;newt&gt;" in html


def test_a_teachers_course_opens_on_its_contents_in_its_notation(course):
    tab = Tab("lessons")
    assert tab.query == f"v=2&lesson={CONTENTS}&step=1&wbc=1"
    assert tab.send(stops(tab)[2].way).all(Question)[0].target.value == 0.5
    assert Tab("lessons", lesson="b").all(Question)[0].target.value == 0.5
    assert Tab("lessons", v="1", lesson="b").all(Question)[0].target.value == 2
    assert Tab("playground").settings.view.uses_c


def test_turning_crosses_lessons_and_stops_at_both_ends(course):
    tab = Tab("lessons", lesson="b")
    assert tab.part("Next").action is None
    assert "lesson=b&step=1" in tab.send(act(turn_step, by=1)).query
    assert "lesson=a&step=2" in tab.press("Previous").query
    assert tab.press("Previous").part("Previous").action is None
    assert "lesson=a&step=1" in tab.send(act(turn_step, by=-1)).query


def test_a_step_keeps_its_mark_when_another_is_put_before_it(course):
    mark = Tab("lessons", lesson="a", step="2").all(Visit)[0].mark
    (course / "1-a.md").unlink()
    (course / "0-a.md").write_text(written("New", "One", "Two", "Two"))
    assert [stop.mark == mark for stop in stops(Tab("lessons"))] == [0, 0, 1, 0, 0]


def test_a_lesson_called_contents_opens_and_so_do_the_contents(tmp_path, monkeypatch):
    (tmp_path / "contents.md").write_text(written("What is in it"))
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    assert Tab("lessons").query == "v=2&lesson=start&step=1"
    tab = Tab("lessons", lesson="contents")
    assert "What is in it" in tab.text
    assert "What is in it" in [stop.title.html for stop in stops(tab.press("Contents"))]
