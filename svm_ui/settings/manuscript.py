"""The course that a user is writing, and its stored form. It may be unfinished."""

from collections.abc import Callable
from dataclasses import dataclass, is_dataclass
from typing import Any, TypeVar

from svm_ui.settings.checks import Check, digest, flag, long_text, many, number, one_of, row
from svm_ui.settings.course import Course, Lesson, Step

STEPS, COURSE, PREVIEW, PHONE = "steps", "course", "preview", "phone"
MODES = {STEPS: "Steps", COURSE: "Course", PREVIEW: "Preview", PHONE: "On a phone"}

_MOST = 100_000  # of anything; the actions keep a course within the limits of its files
INDEX = number(0, _MOST, whole=True)

Value = TypeVar("Value")


@dataclass(frozen=True)
class Manuscript:
    course: Course
    at: tuple[int, int] = (0, 0)  # the lesson and the step being edited, counted from 0
    fixed_names: tuple[str, ...] = ()  # of lessons from a file, which links may already use

    @property
    def lesson(self) -> Lesson:
        return self.course.lessons[self.at[0]]

    @property
    def step(self) -> Step | None:
        return self.lesson.steps[self.at[1]] if self.lesson.steps else None


def manuscript_document(value: object) -> object:
    """Converts the value to JSON data, without the attributes that have their default values."""
    if isinstance(value, tuple):
        return list(map(manuscript_document, value))
    if not is_dataclass(value):
        return value
    return {
        name: manuscript_document(each)
        for name, each in vars(value).items()
        if each != getattr(type(value), name, None)
    }


def checked_manuscript(value: object) -> Manuscript:
    manuscript = _MANUSCRIPT(value)
    lessons, (lesson, step) = manuscript.course.lessons, manuscript.at
    if lesson >= len(lessons) or step >= max(1, len(lessons[lesson].steps)):
        raise ValueError("must be open at one of its steps")
    return manuscript


def words(value: object) -> str:
    written = long_text(value)
    written.encode()  # a lone surrogate, which JSON allows, cannot be sent to a page
    return written


def _record(kind: Callable[..., Value], **checks: Check) -> Callable[[Any], Value]:
    def check(value: Any) -> Value:
        try:
            return kind(
                **{name: checks[name](value[name]) for name in checks.keys() & value.keys()}
            )
        except (AttributeError, TypeError):
            raise ValueError("must be a whole course") from None

    return check


_TEXTS = ("title", "text", "link", "predict", "answer", "number", "panel", "data", "second")
_STEP = _record(
    Step,
    **dict.fromkeys((*_TEXTS, "goal", "hint"), words),
    reasons=many(words, _MOST),
    choices=many(row(words, flag), _MOST),
    shown=many(words, _MOST),
)
_COURSE = _record(
    Course,
    title=words,
    lessons=many(
        _record(Lesson, name=words, title=words, assumes=words, steps=many(_STEP, _MOST)), _MOST
    ),
    files=many(row(words, digest), _MOST),
    notation=one_of(("", "wbc")),
    include=many(words, _MOST),
    public=many(row(words, words), _MOST),
)
_MANUSCRIPT = _record(
    Manuscript, course=_COURSE, at=row(INDEX, INDEX), fixed_names=many(words, _MOST)
)
