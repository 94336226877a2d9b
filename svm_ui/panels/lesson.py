"""The Lessons page: the contents, or the words of whichever step is chosen beside its view."""

from dataclasses import replace

from svm_core.errors import DataError
from svm_ui.actions import act
from svm_ui.actions.opening import go_to_step, turn_step
from svm_ui.lessons.catalogue import (
    CONTENTS,
    EXERCISES,
    TEXTBOOK,
    course_at,
    lesson,
    neighbour,
    titles,
)
from svm_ui.lessons.contents import contents, step_words
from svm_ui.panels.practice import exercise_words, textbook_words
from svm_ui.parts import (
    Action,
    Button,
    Choice,
    Part,
    Prose,
    Question,
    bar,
    caption,
    column,
    group,
    mapped,
    notice,
)
from svm_ui.settings import Settings
from svm_ui.settings.values import LessonSettings


def lesson_page(settings: Settings, view: Part) -> Part:
    """Builds the lesson page. Its layout follows its own width, which may be as narrow as a phone
    in a wide window.
    """
    if settings.lesson.name == CONTENTS:
        return contents(course_at(settings.lesson), settings.say, _opening)
    words = group("column words-place", lesson_words(settings, view))
    split = group("row split", words, view, weights=(1, 2.3), key="split")
    return group("column lesson", split, key="lesson")


def lesson_words(settings: Settings, view: Part) -> Part:
    place = settings.lesson
    course = course_at(place)
    listed = [
        (name, title, _opening(LessonSettings(name))) for name, title in titles(course).items()
    ]
    ways = group(
        "bar unbroken ways",
        Choice("Lesson", listed, place.name, style="select bare"),
        Button("Contents", _opening(LessonSettings(CONTENTS))),
    )
    if practice := {TEXTBOOK: textbook_words, EXERCISES: exercise_words}.get(place.name):
        return column(ways, practice(settings))
    try:
        found, words = lesson(place), step_words(place, settings.say, view)
    except DataError as error:
        return column(ways, bar(*_turns(place)), notice(str(error)))
    if settings.screen.is_held:
        words = list(filter(None, (mapped(each, _without_images) for each in words)))
    index = found.index_of(place.step)
    number = found.numbers[index]
    last = group(
        "bar reset",
        Button("Reset this step", _opening(LessonSettings(place.name, number)), style="quiet"),
    )
    return group(
        "column step",
        ways,
        group("bar turns", *_turns(place), caption(f"{index + 1} of {len(found.steps)}")),
        group("column step-words", *words, last, key=f"{place.name} {number}"),
    )


def _without_images(part: Part) -> Part:
    """The browser keeps what it shows during a gesture, so these need not go with each picture."""
    if isinstance(part, Question):
        return replace(part, answer=Prose(""), choices=(), reasons=(), hint=None)
    return Prose("") if isinstance(part, Prose) and "<img" in part.html else part


def _turns(place: LessonSettings) -> list[Button]:
    return [
        Button(label, act(turn_step, by=by) if neighbour(place, by) else None, style=style)
        for label, by, style in (("Previous", -1, ""), ("Next", 1, "primary"))
    ]


def _opening(place: LessonSettings) -> Action:
    return act(go_to_step, value=place.name, step=place.step)
