import re
from pathlib import Path

import pytest

from svm_ui.lessons.catalogue import places_of, start_of, step_at
from svm_ui.lessons.courses import bundled
from svm_ui.lessons.prose import prose
from svm_ui.lessons.serving import FOLDER_VARIABLE
from svm_ui.parts import Contents
from svm_ui.settings import Settings
from svm_ui.settings.notation import Notation
from svm_ui.settings.values import LessonSettings
from tests.ui.driving import APP, Tab, places
from tests.ui.lessons.claims import CLAIMS

STEPS = [(place.name, place.step) for place in places_of(bundled())]


def enter(**query):
    return Tab("lessons", v=2, **query)


@pytest.mark.parametrize(("name", "number"), CLAIMS)
def test_what_a_step_says_is_true(name, number):
    CLAIMS[name, number](start_of(LessonSettings(name, number)))


@pytest.mark.parametrize(("name", "number"), STEPS)
def test_each_step_is_a_link_with_its_answer_hidden(name, number):
    tab, step = enter(lesson=name, step=str(number)), step_at(LessonSettings(name, number))
    assert prose(f"**Predict, then try.** {step.predict}", Notation()).html in tab.text
    assert prose(step.answer, Notation()).html not in tab.text
    assert tab.figures or tab.formulas
    assert tab.settings == start_of(LessonSettings(name, number))
    assert tab.query == f"v=2&lesson={name}&step={number}"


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
        enter(lesson=".contents").send(listed.chapters[4].stops[0].way),
    ):
        assert tab.query == "v=2&lesson=circles&step=1"
        assert "First, points on a line" in tab.text
        assert "1 of 4" in tab.text
    assert listed.chapters[4].stops[1].mark == "circles/1/No line will do"  # in stored progress


def test_a_lesson_leaves_the_users_own_work_alone():
    tab = Tab(settings=Settings().with_model(lam=7.0)).upload(b"a,b,y\n0,0,k\n1,1,m\n0,2,m\n")
    own = tab.settings
    tab.go("lessons").press("Next")
    assert len(places(tab.figures["playground"], "points")) == 4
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
