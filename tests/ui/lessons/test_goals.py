"""Goals, hints and reasons, from the editor to the student."""

import pytest

from svm_core.errors import DataError
from svm_ui.compute import files
from svm_ui.hosts.browser.taught import COURSE, teaching
from svm_ui.lessons.archive import in_folder
from svm_ui.lessons.courses import checked, read_course
from svm_ui.lessons.goals import conditions_in, is_reached
from svm_ui.lessons.writing import course_files
from svm_ui.parts import Numbers, Question
from tests.ui.driving import APP, Tab

SHOWN = Numbers(
    [("", "0", ""), ("", "7.5%", ""), ("", "1,200 of 3,000", "")], "", ["errors", "test", "support"]
)


@pytest.mark.parametrize(
    ("goal", "expected"),
    [
        ("no training errors", True),
        ("A test error under 8%.", True),
        ("test < 7,5 %", False),
        ("errors = 0 and support ≥ 1200, test at most 7.5%", True),
        ("errors = 0 and band > 0", False),
    ],
)
def test_a_goal_is_judged_by_the_numbers_that_are_shown(goal, expected):
    assert is_reached(goal, SHOWN) == expected


@pytest.mark.parametrize(
    "goal", ["erors = 0", "test < 0.08", "errors < 5%", "errors = 1 + 1", "exit()"]
)
def test_anything_else_is_refused(goal):
    with pytest.raises(DataError, match="goal"):
        conditions_in(goal)


def test_a_goal_that_is_written_in_the_editor_is_seen_to_be_reached():
    tab = Tab(v=2, data="outlier", noise=0.3).unfold("sharing").press("Add this view")
    tab.set("Title", "T").set("Kind of question", "goal").set("Question", "Q").set("Answer", "A")
    assert "cannot be read" in tab.set("Goal", "win").part("Goal").remark
    tab.set("Goal", "no training errors").set("Hint", "Try less.").set("Editor", "course")
    with teaching({COURSE: tab.download("Download the course")}):
        student = Tab("lessons", v=2, lesson="first-lesson", step=1)
        (before,), (after,) = student.all(Question), student.set("λ", 0.001).all(Question)
    assert (before.is_reached, after.is_reached, after.hint.html) == (
        False,
        True,
        "<p>Try less.</p>\n",
    )


def test_version_2_of_a_course_opens_whole():
    course = checked(
        read_course(in_folder(APP.parent / "tests/ui/lessons/samples/course-v2"), files.keep)
    )
    first, second = course.lessons[0].steps
    assert (course.lessons[0].assumes, course.public) == ("nothing.", (("newts.csv", "pond"),))
    assert (first.goal, first.hint, second.reasons) == (
        "no errors",
        "Lower it.",
        ("", "Look again."),
    )
    assert read_course(course_files(course, files.content), files.keep) == course
