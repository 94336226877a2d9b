"""The editor's tabs, around the page that a student would see."""

from dataclasses import replace

from svm_ui.actions import act
from svm_ui.actions.authoring import close_editor, open_editor
from svm_ui.lessons.contents import step_words
from svm_ui.lessons.revising import with_step
from svm_ui.lessons.unfinished import gaps
from svm_ui.panels.editor.course_form import course_form
from svm_ui.panels.editor.step_form import picture_tools, step_form
from svm_ui.panels.lesson import lesson_page
from svm_ui.parts import (
    Button,
    Choice,
    Part,
    Question,
    Text,
    Visit,
    bar,
    column,
    group,
    heading,
    mapped,
    notice,
)
from svm_ui.settings import Settings
from svm_ui.settings.course import Step
from svm_ui.settings.manuscript import COURSE, MODES, PHONE, PREVIEW, Manuscript

_NO_STEP = (
    "This lesson has no step yet. Set up a picture on any page, with your own file if you like, "
    "and press “Add this view as a step” above it."
)


def editor(settings: Settings, manuscript: Manuscript, view: Part) -> Part:
    """Lays out the course editor.

    `view` is the step's picture, with its model's controls.
    """
    mode = settings.lesson.mode
    tabs = Choice("Editor", list(MODES.items()), mode, act(open_editor), "tabs bare")
    tools = bar(
        Button("Undo", {"travel": "undo"}),
        Button("Redo", {"travel": "redo"}),
        Button("Close the editor", act(close_editor), help="This device keeps your course."),
    )
    if mode == COURSE:
        body = course_form(settings, manuscript)
    elif mode == PREVIEW:
        body = column(lesson_page(settings, view))
    elif mode == PHONE:
        body = group("column phone", group("column screen", lesson_page(settings, view)))
    else:
        shown = _beside_the_form(settings, manuscript, view)
        body = group("row editor", step_form(settings, manuscript), shown)
    return column(group("bar apart editor-head", tabs, tools), body)


def _beside_the_form(settings: Settings, manuscript: Manuscript, view: Part) -> Part:
    if (step := manuscript.step) is None:
        go = Button("Go to the Playground", None, style="primary", page="playground")
        return group("column empty", Text(_NO_STEP), bar(go))
    if lost := gaps(step, manuscript.course).get("view"):
        return column(notice(lost))
    page = group("row split", _words(settings, manuscript, step, view), view, weights=(1, 2.3))
    tools = picture_tools(settings, manuscript, step)
    return group("column as-student", tools, group("column lesson", page))


def _words(settings: Settings, manuscript: Manuscript, step: Step, view: Part) -> Part | None:
    """Shows the step's text with the answer open.

    A number that cannot be read yet does not hide the rest.
    """
    if gaps(step, manuscript.course).keys() & {"number", "goal"}:
        manuscript = with_step(manuscript, replace(step, number="", goal=""))
    words = step_words(replace(settings.lesson, manuscript=manuscript), settings.say, view)

    def while_written(part: Part) -> Part | None:
        if isinstance(part, Question):
            return column(part, bool(step.answer) and column(heading("The answer"), part.answer))
        return None if isinstance(part, Visit) else part

    return mapped(group("column words-place", *words), while_written)
