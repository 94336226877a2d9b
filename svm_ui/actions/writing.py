"""What is typed and ticked in the editor. It is kept as typed, and the picture stays as it is."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import quote

from svm_core.errors import DataError
from svm_core.files.limits import MAX_COLUMNS
from svm_ui.actions.authoring import manuscript_at
from svm_ui.actions.registry import Outcome, action
from svm_ui.compute import files
from svm_ui.lessons.archive import MAX_MEGABYTES
from svm_ui.lessons.prose import image_named
from svm_ui.lessons.revising import holding, name_for, with_step
from svm_ui.lessons.writing import course_files
from svm_ui.pages import SHOWN_NAMES
from svm_ui.settings import Settings, Upload
from svm_ui.settings.checks import digest, flag, many, one_of, optional, text
from svm_ui.settings.course import Step
from svm_ui.settings.manuscript import INDEX, Manuscript, words

NONE, OPEN, NUMBER, CHOICES, GOAL = "none", "open", "number", "choices", "goal"
QUESTIONS = {NONE: "None", OPEN: "Open", NUMBER: "Number", CHOICES: "Choices", GOAL: "Goal"}

_NAMES = many(text, 100)
_WRITTEN = ("title", "text", "predict", "number", "goal", "hint", "answer")


def question_of(step: Step, asking: str) -> str:
    """`asking` is the kind that was chosen, which counts while the step's boxes do not tell."""
    if step.choices or step.number or step.goal:
        return CHOICES if step.choices else NUMBER if step.number else GOAL
    if asking in (OPEN, NUMBER, GOAL):
        return asking
    return OPEN if step.predict or step.answer else NONE


@action(lesson=INDEX, step=INDEX, name=one_of(_WRITTEN), value=words)
def write_step(settings: Settings, lesson: int, step: int, name: str, value: str) -> Settings:
    asking = question_of(_step(settings, lesson, step), settings.lesson.asking)
    return _changed(settings, lesson, step, **{name: value}).with_lesson(asking=asking)


@action(lesson=INDEX, step=INDEX, value=one_of(QUESTIONS))
def choose_question(settings: Settings, lesson: int, step: int, value: str) -> Outcome:
    old = _step(settings, lesson, step)
    kept: dict[str, Any] = {
        "predict": "" if value == NONE else old.predict,
        "answer": "" if value == NONE else old.answer,
        "number": old.number if value == NUMBER else "",
        "choices": old.choices or (("", False), ("", False)) if value == CHOICES else (),
        "reasons": old.reasons if value == CHOICES else (),
        "goal": old.goal if value == GOAL else "",
        "hint": "" if value in (NONE, OPEN) else old.hint,
    }
    is_lost = len(_question_text(replace(old, **kept))) < len(_question_text(old))
    said = "Undo brings back what you wrote for the other kind of question." if is_lost else ""
    return Outcome(_changed(settings, lesson, step, **kept).with_lesson(asking=value), said)


@action(lesson=INDEX, step=INDEX, index=INDEX, value=optional(words))
def write_choice(
    settings: Settings, lesson: int, step: int, index: int, value: str | None
) -> Settings:
    """An index past the last adds a choice, and None removes one."""
    choices = list(_step(settings, lesson, step).choices)
    is_right = index < len(choices) and choices[index][1]
    choices[index : index + 1] = [] if value is None else [(value, is_right)]
    reasons = _step(settings, lesson, step).reasons
    reasons = reasons[:index] + reasons[index + 1 :] if value is None else reasons
    return _changed(settings, lesson, step, choices=tuple(choices), reasons=reasons)


@action(lesson=INDEX, step=INDEX, index=INDEX, value=words)
def write_reason(settings: Settings, lesson: int, step: int, index: int, value: str) -> Settings:
    old = _step(settings, lesson, step)
    reasons = (value if at == index else old.reason(at) for at in range(len(old.choices)))
    return _changed(settings, lesson, step, reasons=tuple(reasons))


@action(lesson=INDEX, step=INDEX, name=text, digest=optional(digest))
def add_image(
    settings: Settings, lesson: int, step: int, name: str, digest: str | None
) -> Settings:
    if not (digest and image_named(name, [name])):
        raise DataError(
            f"“{name}” is not added. Choose a PNG, JPEG, GIF, WebP or SVG file of up to "
            f"{MAX_MEGABYTES} MB."
        )
    manuscript = manuscript_at(settings, lesson, step)
    course, held = holding(manuscript.course, Upload(name, digest))
    course_files(course, files.content)  # refuses more than a course can hold
    written = f"{_step(settings, lesson, step).text}\n\n![Say what it shows]({quote(held)})"
    return _changed(_with_course(settings, files=course.files), lesson, step, text=written.strip())


@action(file=words, value=many(words, MAX_COLUMNS))
def publish_columns(settings: Settings, file: str, value: Sequence[str]) -> Settings:
    others = (each for each in manuscript_at(settings).course.public if each[0] != file)
    return _with_course(settings, public=(*others, *((file, column) for column in value)))


@action(lesson=INDEX, step=INDEX, index=INDEX, value=flag)
def mark_choice(settings: Settings, lesson: int, step: int, index: int, value: bool) -> Settings:
    choices = enumerate(_step(settings, lesson, step).choices)
    marked = tuple((each, value if at == index else is_right) for at, (each, is_right) in choices)
    return _changed(settings, lesson, step, choices=marked)


@action(lesson=INDEX, step=INDEX, offered=_NAMES, value=_NAMES)
def choose_shown(
    settings: Settings, lesson: int, step: int, offered: Sequence[str], value: Sequence[str]
) -> Settings:
    """Names that the view does not offer just now stay as they are, unless they are mistyped."""
    kept = SHOWN_NAMES - set(offered)
    others = [name for name in _step(settings, lesson, step).shown or () if name in kept]
    return _changed(settings, lesson, step, shown=(*value, *others))


@action(lesson=INDEX, value=words)
def name_lesson(settings: Settings, lesson: int, value: str) -> Settings:
    manuscript = manuscript_at(settings, lesson)
    lessons = list(manuscript.course.lessons)
    old = lessons.pop(lesson)
    name = old.name if old.name in manuscript.fixed_names else name_for(value, lessons)
    lessons.insert(lesson, replace(old, name=name, title=value))
    renamed = _with_course(settings, lessons=tuple(lessons))
    return renamed.with_lesson(name=name) if settings.lesson.name == old.name else renamed


@action(value=words)
def name_course(settings: Settings, value: str) -> Settings:
    return _with_course(settings, title=value)


@action(value=one_of(("", "wbc")))
def choose_notation(settings: Settings, value: str) -> Settings:
    """The writer's own follows, so that the preview is what students see."""
    return _with_course(settings, notation=value).with_view(uses_c=bool(value))


@action(value=_NAMES)
def include_lessons(settings: Settings, value: Sequence[str]) -> Settings:
    """Those already included keep their order."""
    kept = [name for name in manuscript_at(settings).course.include if name in value]
    return _with_course(settings, include=tuple(dict.fromkeys([*kept, *value])))


def _step(settings: Settings, lesson: int, step: int) -> Step:
    return manuscript_at(settings, lesson, step).lesson.steps[step]


def _question_text(step: Step) -> str:
    return "".join([step.number, step.goal, *step.words])


def _changed(settings: Settings, lesson: int, step: int, **changes: Any) -> Settings:
    new = replace(_step(settings, lesson, step), **changes)
    changed = with_step(manuscript_at(settings, lesson, step), new)
    # An image stays while its name is being retyped.
    changed = replace(
        changed, course=replace(changed.course, files=manuscript_at(settings).course.files)
    )
    return _holding(settings, replace(changed, at=manuscript_at(settings).at))


def _with_course(settings: Settings, **changes: Any) -> Settings:
    manuscript = manuscript_at(settings)
    return _holding(settings, replace(manuscript, course=replace(manuscript.course, **changes)))


def _holding(settings: Settings, manuscript: Manuscript) -> Settings:
    course_files(manuscript.course, lambda _: b"")  # refuses more text than a course can hold
    return settings.with_lesson(manuscript=manuscript)
