"""The layout of each page: its view, and the panels around it."""

from svm_core.errors import SVMError
from svm_ui import views
from svm_ui.actions.request import Answer
from svm_ui.controls.examples import example_button
from svm_ui.controls.model import main_controls
from svm_ui.pages import PAGES
from svm_ui.panels.editor.layout import editor
from svm_ui.panels.editor.ways_in import course_bar
from svm_ui.panels.lesson import lesson_page
from svm_ui.panels.notices import notices
from svm_ui.panels.sidebar import sidebar
from svm_ui.parts import Part, group, notice
from svm_ui.settings import Settings
from svm_ui.views.alone import view_alone


def lay_out(page: str, settings: Settings, answer: Answer) -> tuple[Part, Part | None]:
    """Returns the page's main area and its sidebar."""
    if settings.screen.is_alone:
        return view_alone(page, settings, _remark(answer)), None
    knobs = views.offered_knobs(page, settings)
    tucked: Part | None = group("tucked-place", knobs and main_controls(settings, knobs))
    try:
        # A step's controls belong to its picture, and do not float over the page.
        beneath, tucked = (tucked, None) if page == "lessons" else (None, tucked)
        view = group("column view-place", views.draw(page, settings), beneath, key="view")
        if settings.lesson.mode and settings.lesson.manuscript:
            body: list[Part | None] = [editor(settings, settings.lesson.manuscript, view)]
        else:
            body = [*_body(page, settings, view), tucked]
    except SVMError as error:
        body = [notice(str(error)), tucked]
    above = notices(settings, page, answer), course_bar(settings, page)
    main = group("column main", *above, *body, key=page)
    return main, sidebar(settings, page)


def _remark(answer: Answer) -> Part | None:
    """Shows the answer's refusal or message.

    A refusal that names a control is shown by that control instead.
    """
    if answer.refusal and not answer.refusal.get("control"):
        return notice(answer.refusal["text"])
    return notice(answer.message, calm=True) if answer.message else None


def _body(page: str, settings: Settings, view: Part) -> list[Part | None]:
    if page == "lessons":
        return [lesson_page(settings, view)]
    tabs, frame = views.view_choice(page, settings), PAGES[page].frame
    if frame:
        return list(views.function_named(frame)(settings, tabs, view))
    return [tabs and group("bar apart", tabs, example_button(page, settings)), view]
