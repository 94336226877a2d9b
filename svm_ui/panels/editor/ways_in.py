"""The ways to the editor from the rest of the app."""

from svm_ui.actions import act, authoring
from svm_ui.figures.digits import counted
from svm_ui.lessons.catalogue import view_name
from svm_ui.pages import PANELS
from svm_ui.parts import Button, Part, bar, caption, column, group, heading
from svm_ui.settings import Settings
from svm_ui.settings.manuscript import COURSE, STEPS

_ADD = "Add this view as a step"


def for_a_teacher(settings: Settings, page: str) -> Part | None:
    """Builds the section for course authors in the dialog “Share and save”."""
    if settings.lesson.mode:
        return None
    panel = _panel(settings, page)
    add = panel and Button(_ADD, act(authoring.add_step, panel=panel), style="closing")
    return column(heading("For a course of your own"), bar(add, editor_button(settings, "closing")))


def editor_button(settings: Settings, style: str = "") -> Part:
    if settings.lesson.manuscript:
        return Button("Edit your course", act(authoring.open_editor, value=STEPS), style=style)
    return Button("Write or open a course", act(authoring.open_editor, value=COURSE), style=style)


def course_bar(settings: Settings, page: str) -> Part | None:
    """Builds the bar that someone who is writing a course sees above each page."""
    manuscript = settings.lesson.manuscript
    if manuscript is None or settings.lesson.mode or settings.view.present:
        return None
    (lesson, index), panel = manuscript.at, _panel(settings, page)
    retake = act(authoring.retake_step, lesson=lesson, step=index, panel=panel)
    return group(
        "bar course-bar",
        caption(
            f"Writing “{manuscript.lesson.title}”: {counted(len(manuscript.lesson.steps), 'step')}"
        ),
        panel and Button(_ADD, act(authoring.add_step, panel=panel)),
        panel
        and (step := manuscript.step)
        and Button(
            f"Retake step {index + 1}",
            retake,
            help=f"“{step.title}” keeps its words, and begins with this view.",
            key="retake",
        ),
        editor_button(settings),
    )


def _panel(settings: Settings, page: str) -> str:
    """Names the view's panel, or returns "" if the view cannot be a step.

    The Data page's picture is the Playground's.
    """
    panel = "playground" if page == "data" else view_name(page, settings).partition("/")[0]
    return panel if panel in PANELS else ""
