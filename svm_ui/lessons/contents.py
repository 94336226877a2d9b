"""What a student reads, in the app and on both kinds of site: the contents, and a step's words."""

from collections.abc import Callable
from functools import partial

from svm_ui.lessons.catalogue import course_at, is_for_newcomers, lesson, lessons_of, titles
from svm_ui.lessons.courses import bundled
from svm_ui.lessons.goals import is_reached
from svm_ui.lessons.prose import in_notation, phrase, prose
from svm_ui.lessons.questions import target_of
from svm_ui.parts import Action, Chapter, Contents, Part, Question, Stop, Visit, caption, group
from svm_ui.settings.course import Course, Lesson
from svm_ui.settings.notation import Notation
from svm_ui.settings.values import LessonSettings

_MATHEMATICS = "Next, the mathematics"
Way = Callable[[LessonSettings], Action | str | None]


def step_words(place: LessonSettings, say: Notation, view: Part | None = None) -> list[Part]:
    """Returns the step's title and text, what it asks, and the question that checks it.

    A goal is judged by `view`. Raises if the question has a mistake.
    """
    found = lesson(place)
    at, held = found.index_of(place.step), dict(course_at(place).files)
    said = partial(prose, say=say, held=held)
    step, mark = found.steps[at], _marks(found)[at]
    words: list[Part] = [said(f"#### {step.title}\n{step.text}")]
    if found.assumes and not at:
        words.append(caption(in_notation(f"This lesson assumes {found.assumes}", say)))
    if not step.predict:
        return [*words, Visit(mark)]
    question = Question(
        mark,
        said(step.answer),
        target=target_of(step.number, say) if step.number else None,
        choices=[(phrase(each, say, held), is_right) for each, is_right in step.choices],
        reasons=list(map(said, step.reasons)),
        hint=said(step.hint) if step.hint else None,
        is_reached=is_reached(step.goal, view) if step.goal and view else None,
        attempt=str(place.opening),
    )
    lead = "**Your turn.**" if step.goal else "**Predict, then try.**"
    gap = "\n" if step.predict.startswith(("```", "~~~")) else " "
    return [*words, group("column card", said(lead + gap + step.predict), question)]


def contents(course: Course, say: Notation, way_to: Way) -> Contents:
    """`way_to` gives the action that opens a place, or its address, or None to leave it out."""
    lessons, chapters, practice = lessons_of(course), [], []
    level = ""
    for name, title in titles(course).items():
        if found := lessons.get(name):
            stops = [
                Stop(phrase(step.title, say), way, mark)
                for number, step, mark in zip(
                    found.numbers, found.steps, _marks(found), strict=False
                )
                if (way := way_to(LessonSettings(name, number)))
            ]
            mistake, assumes = "" if found.steps else found.mistake, in_notation(found.assumes, say)
            chapters.append(Chapter(in_notation(title, say), stops, mistake, assumes, level))
            level = (
                _MATHEMATICS if is_for_newcomers(found) and course.title == bundled().title else ""
            )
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
