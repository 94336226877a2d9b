"""The layout of each page: its view, and the panels around it."""

from collections.abc import Callable

from svm_core.environment import has_library
from svm_core.errors import SVMError
from svm_ui import views
from svm_ui.actions.request import Answer
from svm_ui.controls.model import main_controls
from svm_ui.panels.editor.layout import editor
from svm_ui.panels.editor.ways_in import course_bar
from svm_ui.panels.lesson import lesson_page
from svm_ui.panels.notices import notices
from svm_ui.panels.sidebar import sidebar
from svm_ui.parts import Part, bar, column, group, notice
from svm_ui.settings import Settings
from svm_ui.views.alone import view_alone
from svm_ui.views.common.prefitted import with_stops
from svm_ui.views.data.file_report import file_intake, reading
from svm_ui.views.dual.controls import multiplier_choice
from svm_ui.views.evaluate.controls import evaluation_controls
from svm_ui.views.playground.point_table import point_table


def lay_out(page: str, settings: Settings, answer: Answer) -> tuple[Part, Part | None]:
    """The main area and the sidebar."""
    if settings.screen.is_alone:
        return with_stops(settings, view_alone(page, settings, _remark(answer))), None
    knobs = views.offered_knobs(page, settings)
    tucked = group("tucked-place", knobs and main_controls(settings, knobs))
    try:
        view = group("column view-place", views.draw(page, settings), key="view")
        if settings.lesson.mode and settings.lesson.manuscript:
            body = [editor(settings, settings.lesson.manuscript, view, tucked)]
        else:
            body = [*_BODIES[page](settings, view), tucked]
    except SVMError as error:
        body = [notice(str(error)), tucked]
    above = notices(settings, page, answer), course_bar(settings, page)
    main = group("column main", *above, *body, key=page)
    return with_stops(settings, main), with_stops(settings, sidebar(settings, page))


def _remark(answer: Answer) -> Part | None:
    """A refusal that names a control is shown by that control."""
    if answer.refusal and not answer.refusal.get("control"):
        return notice(answer.refusal["text"])
    return notice(answer.message, calm=True) if answer.message else None


def _playground(settings: Settings, view: Part) -> list[Part]:
    return [view, group("column table-place", point_table(settings))]


def _dual(settings: Settings, view: Part) -> list[Part]:
    choice = views.view_choice("dual", settings)
    return [group("bar apart", choice, multiplier_choice(settings)), view]


def _data(settings: Settings, view: Part) -> list[Part]:
    return [
        group(
            "row split", column(file_intake(), reading(settings)), view, weights=(5, 3), key="split"
        )
    ]


def _evaluate(settings: Settings, view: Part) -> list[Part]:
    if not has_library("sklearn"):
        return [view]
    return [bar(views.view_choice("evaluate", settings), evaluation_controls(settings)), view]


def _lessons(settings: Settings, view: Part) -> list[Part]:
    return [lesson_page(settings, view)]


_BODIES: dict[str, Callable[[Settings, Part], list[Part]]] = {
    "playground": _playground,
    "lift": lambda _, view: [view],
    "dual": _dual,
    "kernels": lambda settings, view: [views.view_choice("kernels", settings), view],
    "relatives": lambda settings, view: [views.view_choice("relatives", settings), view],
    "data": _data,
    "evaluate": _evaluate,
    "lessons": _lessons,
}
