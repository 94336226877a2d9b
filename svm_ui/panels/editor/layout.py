"""The editor's tabs, around the page that a student would see."""

from svm_ui.actions import act
from svm_ui.actions.authoring import close_editor, open_editor
from svm_ui.lessons.unfinished import gaps
from svm_ui.panels.editor.course_form import course_form
from svm_ui.panels.editor.step_form import picture_offer, step_form
from svm_ui.parts import Button, Choice, Part, bar, caption, column, group, notice
from svm_ui.settings import Settings
from svm_ui.settings.manuscript import COURSE, MODES, PHONE, STEPS, Manuscript

_FIRST_STEP = (
    "Set up a picture on any page, with your own file if you like. Then press “Add this view as "
    "a step” above it."
)


def editor(settings: Settings, manuscript: Manuscript, as_a_student: Part) -> list[Part]:
    mode, step = settings.lesson.mode, manuscript.step
    tabs = Choice("Editor", list(MODES.items()), mode, act(open_editor), "tabs bare")
    tools = bar(
        Button("Undo", {"travel": "undo"}),
        Button("Redo", {"travel": "redo"}),
        Button("Close the editor", act(close_editor), help="This tab keeps your course."),
    )
    head = group("bar apart editor-head", tabs, tools)
    if mode == COURSE:
        return [head, course_form(settings, manuscript)]
    if mode != STEPS:
        return [head, group("column phone" if mode == PHONE else "column", as_a_student)]
    if step is None:
        go = Button("Go to the Playground", None, style="primary", page="playground")
        shown = group(
            "column empty",
            caption("This lesson has no step yet."),
            notice(_FIRST_STEP, calm=True),
            bar(go),
        )
    elif lost := gaps(step, manuscript.course).get("view"):
        shown = column(notice(lost))
    else:
        shown = group("column as-student", picture_offer(settings, manuscript), as_a_student)
    return [head, group("row editor", step_form(settings, manuscript), shown)]
