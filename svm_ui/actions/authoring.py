"""Building a course: its lessons, its steps and their views. `writing` has what is typed."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from svm_core.errors import DataError
from svm_core.files.phrases import listed, quoted
from svm_ui.actions.opening import go_to_step
from svm_ui.actions.registry import Outcome, action
from svm_ui.compute import files
from svm_ui.lessons import archive
from svm_ui.lessons.catalogue import first_step, step_at
from svm_ui.lessons.courses import bundled, read_course, teachable, unused_files
from svm_ui.lessons.mistakes import mistakes_of
from svm_ui.lessons.reading import read_lesson
from svm_ui.lessons.revising import name_for, replacement, with_lessons, with_steps, with_view
from svm_ui.lessons.writing import course_files
from svm_ui.pages import PANELS
from svm_ui.settings import Settings
from svm_ui.settings.checks import digest, one_of, optional, text
from svm_ui.settings.course import Course, Lesson, Step
from svm_ui.settings.manuscript import COURSE, INDEX, MODES, STEPS, Manuscript, checked_manuscript

Item = TypeVar("Item")

_BY = one_of((-1, 1))
_FIRST = Lesson("", "First lesson", ())
_GONE = "That is no longer in the course. Nothing has changed."


def in_the_editor(settings: Settings, manuscript: Manuscript, mode: str = STEPS) -> Settings:
    """Opens the editor at the start of the manuscript's current step."""
    editing = settings.with_lesson(manuscript=manuscript, mode=mode)
    return go_to_step(editing, manuscript.lesson.name, manuscript.at[1] + 1)


def manuscript_at(settings: Settings, lesson: int = 0, step: int | None = None) -> Manuscript:
    """A control names its place, which an action just before it may have removed."""
    manuscript = settings.lesson.manuscript
    if manuscript is None or lesson >= len(manuscript.course.lessons):
        raise DataError(_GONE)
    if step is not None and step >= len(manuscript.course.lessons[lesson].steps):
        raise DataError(_GONE)
    return manuscript if step is None else replace(manuscript, at=(lesson, step))


@action(value=one_of(MODES))
def open_editor(settings: Settings, value: str) -> Outcome:
    """The editor follows a preview to whichever of the course's own steps it has reached."""
    manuscript, place = settings.lesson.manuscript, settings.lesson
    if manuscript is None:
        manuscript = _new(settings)
    names = [each.name for each in manuscript.course.lessons]
    if place.mode and place.name in names:
        at = names.index(place.name)
        manuscript = with_lessons(manuscript, manuscript.course.lessons, at, place.step - 1)
    return Outcome(in_the_editor(settings, manuscript, value), page="lessons")


@action()
def close_editor(settings: Settings) -> Settings:
    """Whoever only looked in is not left with a course."""
    closed = replace(first_step(), attempt=settings.attempt).seen_as(settings)
    is_untouched = settings.lesson.manuscript == _new(settings)
    return closed.with_lesson(manuscript=_blank(settings)) if is_untouched else closed


@action(lesson=INDEX, step=INDEX)
def edit_step(settings: Settings, lesson: int, step: int) -> Settings:
    manuscript = manuscript_at(settings, lesson)
    opened = with_lessons(manuscript, manuscript.course.lessons, lesson, step)
    return in_the_editor(settings, opened)


@action(panel=one_of(PANELS))
def add_step(settings: Settings, panel: str) -> Outcome:
    """Adds a step at the end of the lesson being edited. The very first step opens the editor."""
    old = settings.lesson.manuscript
    manuscript = old or _new(settings)
    steps = (*manuscript.lesson.steps, Step("", "", "", shown=_shown(settings), panel=panel))
    longer = with_steps(manuscript, manuscript.at[0], steps, len(steps) - 1)
    added = _within_limits(with_view(longer, settings, panel))
    said = f"This view is now step {len(steps)} of “{added.lesson.title}”."
    if old and not settings.lesson.mode:
        return Outcome(settings.with_lesson(manuscript=added), f"{said} Edit it on Lessons.")
    return Outcome(in_the_editor(settings, added), said, "lessons")


@action(lesson=INDEX, step=INDEX, panel=one_of(PANELS))
def retake_step(settings: Settings, lesson: int, step: int, panel: str) -> Outcome:
    retaken = _within_limits(with_view(manuscript_at(settings, lesson, step), settings, panel))
    said = f"Step {step + 1} of “{retaken.lesson.title}” now begins with this view."
    if settings.lesson.mode:
        return Outcome(in_the_editor(settings, retaken), said, keeps_threshold=True)
    return Outcome(settings.with_lesson(manuscript=retaken), f"{said} Undo is on Lessons.")


@action(lesson=INDEX, step=INDEX, by=_BY)
def move_step(settings: Settings, lesson: int, step: int, by: int) -> Outcome:
    """Moves a step. Past either end of its lesson, the step joins the neighbouring lesson."""
    manuscript = manuscript_at(settings, lesson, step)
    steps, lessons = manuscript.lesson.steps, list(manuscript.course.lessons)
    if 0 <= step + by < len(steps):
        moved = with_steps(manuscript, lesson, _swapped(steps, step, by), step + by)
        return Outcome(in_the_editor(settings, moved))
    if not 0 <= lesson + by < len(lessons):
        return Outcome(settings)
    home = lessons[lesson + by]
    joined = (steps[step], *home.steps) if by > 0 else (*home.steps, steps[step])
    lessons[lesson] = replace(lessons[lesson], steps=steps[:step] + steps[step + 1 :])
    lessons[lesson + by] = replace(home, steps=joined)
    moved = with_lessons(manuscript, lessons, lesson + by, 0 if by > 0 else len(home.steps))
    return Outcome(in_the_editor(settings, moved), f"The step is now in “{home.title}”.")


@action(lesson=INDEX, step=INDEX)
def delete_step(settings: Settings, lesson: int, step: int) -> Outcome:
    manuscript = manuscript_at(settings, lesson, step)
    steps = manuscript.lesson.steps
    shorter = with_steps(manuscript, lesson, steps[:step] + steps[step + 1 :], step)
    said = f"Step {step + 1} is deleted. Undo brings it back."
    return Outcome(in_the_editor(settings, shorter), said)


@action()
def add_lesson(settings: Settings) -> Settings:
    manuscript = manuscript_at(settings)
    lesson = Lesson("", f"Lesson {len(manuscript.course.lessons) + 1}", ())
    return in_the_editor(settings, _within_limits(_with_lesson(manuscript, lesson)), COURSE)


@action(value=text)
def copy_lesson(settings: Settings, value: str) -> Outcome:
    lesson = next((each for each in bundled().lessons if each.name == value), None)
    if lesson is None:
        return Outcome(settings)
    copy = replace(lesson, name="")
    copied = _within_limits(_with_lesson(_begun(settings), copy))
    said = f"A copy of “{lesson.title}” is now in your course."
    return Outcome(in_the_editor(settings, copied), said, "lessons")


@action(lesson=INDEX, by=_BY)
def move_lesson(settings: Settings, lesson: int, by: int) -> Settings:
    manuscript = manuscript_at(settings, max(lesson, lesson + by))
    lessons = _swapped(manuscript.course.lessons, lesson, by if lesson + by >= 0 else 0)
    return in_the_editor(settings, with_lessons(manuscript, lessons, max(0, lesson + by)), COURSE)


@action(lesson=INDEX)
def delete_lesson(settings: Settings, lesson: int) -> Outcome:
    manuscript = manuscript_at(settings, lesson)
    lessons = list(manuscript.course.lessons)
    said = f"“{lessons.pop(lesson).title}” is deleted. Undo brings it back."
    if not lessons:
        return delete_course(settings)
    return Outcome(in_the_editor(settings, with_lessons(manuscript, lessons, lesson), COURSE), said)


@action()
def delete_course(settings: Settings) -> Outcome:
    """A manuscript with no lesson is not stored."""
    closed = close_editor(settings).with_lesson(manuscript=_blank(settings))
    return Outcome(closed, "Your course is deleted. Undo, or Ctrl+Z, brings it back.")


@action(name=text, digest=optional(digest))
def open_course(settings: Settings, name: str, digest: str | None) -> Outcome:
    """A zip replaces the manuscript, and a lesson's file joins it."""
    try:
        archive.check_size([0 if digest else archive.MAX_BYTES + 1])
        content = files.content(str(digest))
        is_lesson = name.lower().endswith(".md")
        opened, said = _joined(settings, name, content) if is_lesson else _read(settings, content)
    except DataError as error:
        raise DataError(f"“{name}” cannot be opened, so nothing has changed. {error}") from None
    return Outcome(in_the_editor(settings, opened, COURSE), said, "lessons")


@action(value=checked_manuscript)
def resume_course(settings: Settings, value: Manuscript) -> Outcome:
    """Opens a draft that the browser kept from an earlier visit."""
    said = replacement(settings.lesson.manuscript, value)
    return Outcome(in_the_editor(settings, value), said, "lessons")


def _read(settings: Settings, content: bytes) -> tuple[Manuscript, str]:
    found = archive.unzipped(content)
    course = teachable(read_course(found, files.keep))
    mended = tuple(replace(each, mistake="") for each in course.lessons)  # it is said once, below
    opened = Manuscript(
        replace(course, lessons=mended), fixed_names=tuple(each.name for each in course.lessons)
    )
    if not course.lessons:
        opened = _with_lesson(opened, _FIRST)
    said = [f"“{course.title}” is open.", replacement(settings.lesson.manuscript, opened)]
    said.append(next(mistakes_of(course), ""))
    if unused := unused_files(found, course):
        said.append(f"No step uses {listed(list(map(quoted, unused)), 4)}, which is left out.")
    return opened, " ".join(filter(None, said))


def _joined(settings: Settings, name: str, content: bytes) -> tuple[Manuscript, str]:
    manuscript = _begun(settings)
    lesson = read_lesson(name, content, [file for file, _ in manuscript.course.files])
    mistake = next(mistakes_of(teachable(replace(manuscript.course, lessons=(lesson,)))), "")
    lesson = replace(lesson, mistake="", name=name_for(lesson.name, manuscript.course.lessons))
    manuscript = replace(manuscript, fixed_names=(*manuscript.fixed_names, lesson.name))
    return _within_limits(
        _with_lesson(manuscript, lesson)
    ), f"“{lesson.title}” joins your course. {mistake}".strip()


def _shown(settings: Settings) -> tuple[str, ...] | None:
    """A view that is taken from a step has that step's numbers and controls."""
    with suppress(DataError):
        if (shown := step_at(settings.lesson).shown) is not None:
            return tuple(name for name in shown if name != "static")
    return None


def _new(settings: Settings) -> Manuscript:
    return _with_lesson(_blank(settings), _FIRST)


def _blank(settings: Settings) -> Manuscript:
    return Manuscript(Course("My course", notation="wbc" if settings.view.uses_c else ""))


def _begun(settings: Settings) -> Manuscript:
    """Returns the manuscript for a lesson to join, without the empty lesson that a course begins
    with.
    """
    manuscript = settings.lesson.manuscript or _blank(settings)
    if [each.steps for each in manuscript.course.lessons] == [()]:
        return replace(manuscript, course=replace(manuscript.course, lessons=()))
    return manuscript


def _with_lesson(manuscript: Manuscript, lesson: Lesson) -> Manuscript:
    lessons = manuscript.course.lessons
    named = replace(lesson, name=lesson.name or name_for(lesson.title, lessons))
    return with_lessons(manuscript, (*lessons, named), len(lessons))


def _within_limits(manuscript: Manuscript) -> Manuscript:
    course_files(manuscript.course, files.content)
    return manuscript


def _swapped(items: Sequence[Item], index: int, by: int) -> list[Item]:
    swapped = list(items)
    swapped[index], swapped[index + by] = swapped[index + by], swapped[index]
    return swapped
