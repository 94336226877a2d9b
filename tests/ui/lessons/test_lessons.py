import re
from pathlib import Path

import pytest

from svm_ui.actions import sets
from svm_ui.lessons.catalogue import places_of, start_of, step_at
from svm_ui.lessons.courses import bundled
from svm_ui.lessons.prose import prose
from svm_ui.lessons.questions import target_of
from svm_ui.lessons.serving import FOLDER_VARIABLE
from svm_ui.parts import Contents, Part, find
from svm_ui.settings import Settings
from svm_ui.settings.notation import Notation
from svm_ui.settings.values import LessonSettings
from tests.ui.driving import APP, Tab, figures, places, text
from tests.ui.lessons.claims import CLAIMS
from tests.ui.lessons.student import AtLivePage, numerals, value_of

STEPS = [(place.name, place.step) for place in places_of(bundled())]


def enter(**query):
    return Tab("lessons", v=2, **query)


@pytest.mark.parametrize(("name", "number"), CLAIMS)
def test_what_a_step_says_is_true(name, number):
    CLAIMS[name, number](start_of(LessonSettings(name, number)))


@pytest.mark.parametrize(("name", "number"), STEPS)
def test_each_step_is_a_link_with_its_answer_hidden(name, number):
    tab, step = enter(lesson=name, step=str(number)), step_at(LessonSettings(name, number))
    assert prose(step.predict, Notation()).html.removeprefix("<p>") in tab.text
    assert not step.answer or prose(step.answer, Notation()).html not in tab.text
    assert tab.figures or tab.formulas
    assert tab.settings == start_of(LessonSettings(name, number))
    assert tab.query == f"v=2&lesson={name}&step={number}"


@pytest.mark.parametrize(("name", "number"), STEPS)
def test_no_step_shows_its_answer_before_the_student_acts(name, number):
    step, student = step_at(LessonSettings(name, number)), AtLivePage(name, number, wbc=False)
    said = [student.text]
    for tool in (plot["tool"] or {} for plot in student.all("Plot")):
        said += [tool["frames"][tool["start"]]["caption"]] if "frames" in tool else []
        assert "Raise the points" not in step.predict or not tool
    said = " ".join(said)
    assert not (step.goal and student.has_reached(step.goal))
    assert not any(
        words.lower() in said.lower() for words, right in step.choices if right and len(words) > 14
    )
    if step.number:
        target = target_of(step.number, Notation())
        # A number that the step itself gives, or a slider's, is no answer.
        given = {
            *numerals(f"{step.text} {step.predict}"),
            *(f"{each['value']:g}" for each in student.all("Slider")),
        }
        assert not [
            each
            for each in set(numerals(said)) - given
            if abs(value_of(each) - target.value) < min(target.tolerance, 0.1)
        ]


def test_the_first_lesson_has_no_greek_letter_and_no_formula():
    for number, step in enumerate(bundled().lessons[0].steps, 1):
        for wbc in (0, 1):
            tab = enter(lesson="start", step=number, wbc=wbc)
            for each in (tab.main, tab.send(sets(raised=1, test=1)).main):
                labels = [part.label for part in find(each, Part) if hasattr(part, "label")]
                drawn = re.findall(r"'(?:name|text)': '([^']*)", str(figures(each)))
                words = " ".join([*step.words, text(each), *labels, *drawn])
                assert not re.findall(r"[α-ω$₀₁₂²]|[+−]1", words), number
    assert (
        Tab("lessons").settings.lesson.name
        == Tab().press("Start here").settings.lesson.name
        == "start"
    )


def test_next_and_previous_cross_the_steps_and_lessons():
    tab = enter(lesson="margins", step="2").press("Next")
    assert tab.press("Previous").press("Next").settings.lesson.step == 3
    assert tab.press("Next").settings.lesson.name == "four-points"


@pytest.mark.parametrize(
    ("query", "title"),
    [
        ({}, "No line will do"),
        ({"step": 1}, "No line will do"),
        ({"step": 2}, "Lift the points"),
        ({"step": 3}, "Off centre"),
        ({"step": 9}, "Off centre"),
    ],
)
def test_addresses_given_out_before_the_line_show_the_step_that_they_showed(query, title):
    assert title in Tab("lessons", v=1, lesson="circles", **query).text


def test_every_way_into_the_lesson_on_lifting_begins_with_the_line():
    (listed,) = enter(lesson=".contents").all(Contents)
    for tab in (
        enter(lesson="outlier", step=99).press("Next"),
        enter(lesson="circles", step=2).press("Previous"),
        enter(lesson="margins").set("Lesson", "circles"),
        enter(lesson=".contents").send(listed.chapters[5].stops[0].way),
    ):
        assert tab.query == "v=2&lesson=circles&step=1"
        assert "First, points on a line" in tab.text
        assert "1 of 4" in tab.text
    assert listed.chapters[5].stops[1].mark == "circles/1/No line will do"  # in stored progress


def test_a_lesson_leaves_the_users_own_work_alone():
    tab = Tab(settings=Settings().with_model(lam=7.0)).upload(b"a,b,y\n0,0,k\n1,1,m\n0,2,m\n")
    own = tab.settings
    tab.go("lessons").press("Next")
    assert len(places(tab.figures["playground"], "points")) == 16
    assert tab.go("playground").settings == own


def test_the_example_in_the_docs_is_a_lesson(tmp_path, monkeypatch):
    guide = (Path(APP).parent / "docs" / "formats.md").read_text(encoding="utf-8")
    example = re.search(r"```markdown\n(# Spirals.*?)```", guide, re.DOTALL)[1]
    (tmp_path / "spirals.md").write_text(example, encoding="utf-8")
    (tmp_path / "broken.md").write_text("# Oops\n## A step\nLink: /?v=1&data=moons\nAnswer: So.\n")
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    assert enter(lesson="spirals").settings.data.source == "spirals"
    assert "In step 1, add a line that begins with “Predict:”" in enter(lesson="broken").text
    assert "no lesson “gone”" in enter(lesson="gone").text
