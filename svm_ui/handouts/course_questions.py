"""Turns a course's number and choice questions into a bank, each with its step's picture."""

from dataclasses import replace
from functools import partial
from html import escape

from svm_core.errors import DataError
from svm_ui import views
from svm_ui.handouts.questions import Bank, Blank, Item, Option, image
from svm_ui.lessons.catalogue import settings_at
from svm_ui.lessons.courses import checked
from svm_ui.lessons.prose import FORMULA, in_notation, prose
from svm_ui.lessons.questions import target_of
from svm_ui.parts import Plot, find
from svm_ui.settings import Settings
from svm_ui.settings.course import Course, Step
from svm_ui.settings.manuscript import PREVIEW, Manuscript
from svm_ui.settings.values import LessonSettings
from svm_ui.views.common.opening import on_paper


def course_bank(course: Course) -> Bank:
    editing, items = LessonSettings(manuscript=Manuscript(checked(course)), mode=PREVIEW), []
    for lesson in course.lessons:
        for number, step in enumerate(lesson.steps, 1):
            if step.number or step.choices:
                settings = settings_at(replace(editing, name=lesson.name, step=number))
                settings = settings.with_view(uses_c=bool(course.notation))
                items.append(_item(f"{lesson.title}: {step.title}", step, settings, course))
    if not items:
        raise DataError(
            "No step of this course asks for a number or a choice. Add such a question."
        )
    return Bank(course.title, items, are_variants=False)


def _item(name: str, step: Step, settings: Settings, course: Course) -> Item:
    said = partial(_html, settings=settings, course=course)
    plots = find(views.draw("lessons", settings), Plot)
    pictures = "".join(image(on_paper(each), escape(each.description)) for each in plots)
    words, blanks = said(step.text) + pictures + said(step.predict), []
    if step.number:
        target = target_of(step.number, settings.say)
        blanks = [Blank("", target.value, target.tolerance)]
        words += "<p>Give the percentage, without the % sign.</p>" * target.is_percent
    options = [
        Option(said(text), is_right, said(step.reason(at)))
        for at, (text, is_right) in enumerate(step.choices)
    ]
    return Item(in_notation(name, settings.say), words, said(step.answer), blanks, options)


def _html(markdown: str, settings: Settings, course: Course) -> str:
    """Both platforms typeset what stands in LaTeX's own brackets."""
    html = prose(markdown, settings.say, dict(course.files)).html
    return FORMULA.sub(lambda m: rf"\[{m[2]}\]" if m[1] == "div" else rf"\({m[2]}\)", html)
