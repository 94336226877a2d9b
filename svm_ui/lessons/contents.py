"""What a student reads, in the app and on both kinds of site: the contents, and a step's words."""

from collections.abc import Callable

from svm_ui.lessons.catalogue import course_at, lesson, lessons_of, titles
from svm_ui.lessons.prose import in_notation, phrase, prose
from svm_ui.lessons.questions import target_of
from svm_ui.parts import Action, Chapter, Contents, Part, Question, Stop, Visit, group
from svm_ui.settings.course import Course, Lesson
from svm_ui.settings.notation import Notation
from svm_ui.settings.values import LessonSettings

Way = Callable[[LessonSettings], Action | str | None]


def step_words(place: LessonSettings, say: Notation) -> list[Part]:
    """Returns the step's title and text, and its question with the answer.

    Raises if its number has a mistake.
    """
    found, course = lesson(place), course_at(place).title
    at = found.index_of(place.step)
    step, mark = found.steps[at], _marks(found)[at]
    text = prose(f"#### {step.title}\n{step.text}", say)
    if not step.predict:
        return [text, Visit(course, mark)]
    question = Question(
        course,
        mark,
        prose(step.answer, say),
        target=target_of(step.number, say) if step.number else None,
        choices=[(phrase(words, say), is_right) for words, is_right in step.choices],
        opening=str(place.opening),
    )
    asked = prose(f"**Predict, then try.** {step.predict}", say)
    return [text, group("column card", asked, question)]


def contents(course: Course, say: Notation, way_to: Way) -> Contents:
    """`way_to` gives the action that opens a place, or its address, or None to leave it out."""
    lessons, chapters, practice = lessons_of(course), [], []
    for name, title in titles(course).items():
        if found := lessons.get(name):
            stops = [
                Stop(phrase(step.title, say), way, mark)
                for number, step, mark in zip(
                    found.numbers, found.steps, _marks(found), strict=False
                )
                if (way := way_to(LessonSettings(name, number)))
            ]
            chapters.append(Chapter(in_notation(title, say), stops, found.mistake))
        elif way := way_to(LessonSettings(name)):
            practice.append(Stop(phrase(title, say), way))
    if practice:
        chapters.append(Chapter("Practice", practice))
    return Contents(course.title, chapters)


def _marks(found: Lesson) -> list[str]:
    """Returns the steps' names in a student's progress.

    They are based on titles, so that steps may be moved.
    """
    named = [step.title for step in found.steps]
    return [
        f"{found.name}/{named[: at + 1].count(title)}/{title}" for at, title in enumerate(named)
    ]
