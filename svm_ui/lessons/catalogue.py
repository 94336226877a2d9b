"""The lessons that this server has, and the settings and link of each step."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from svm_core.datasets.exercises import exercise
from svm_core.errors import DataError
from svm_ui import compute
from svm_ui.compute.recipe import two_classes
from svm_ui.compute.scene import Points
from svm_ui.lessons.reading import Lesson, Step, lesson_files, read_lesson
from svm_ui.settings import DataSettings, Settings, presets
from svm_ui.settings.document import SHARED, VERSION
from svm_ui.settings.link import Link, to_link
from svm_ui.settings.values import LessonSettings

TEXTBOOK, EXERCISES = "textbook", "exercises"
_IN_THE_APP_ONLY = ("certificate", "maths", "slack", "line", "pin", "keep", "formula")


def lesson(name: str) -> Lesson:
    file = lesson_files().get(name)
    if file is None:
        raise DataError(f"This app has no lesson “{name}”. Choose one from the list.")
    key = ("lesson", str(file), file.stat().st_mtime_ns)
    return compute.remembered(key, lambda: read_lesson(name, file))


def titles() -> dict[str, str]:
    found = {}
    for number, name in enumerate(lesson_files(), 1):
        found[name] = name
        with suppress(DataError):
            found[name] = f"{number}. {lesson(name).title}"
    return found | {TEXTBOOK: "Textbook problems", EXERCISES: "Exercises"}


def step_at(place: LessonSettings) -> Step:
    steps = lesson(place.name).steps
    return steps[min(place.step, len(steps)) - 1]


def shows(settings: Settings) -> Callable[[str], bool]:
    """Whether a number or a control is shown. A step may name the only ones that it explains."""
    shown = None
    with suppress(DataError):
        shown = step_at(settings.lesson).shown if settings.lesson.name else None
    if shown is None:
        return lambda name: not (settings.screen.is_alone and name in _IN_THE_APP_ONLY)
    return lambda name: not name or name in shown


def shown_points(settings: Settings) -> Points:
    """An exercise has its own."""
    if settings.lesson.name != EXERCISES:
        return compute.points(settings.data)
    problem = exercise(settings.lesson.exercise, settings.lesson.kind)
    return replace(two_classes(DataSettings(), problem.dataset()), origin=problem.title)


def first_step() -> Settings:
    return settings_at(LessonSettings(next(iter(lesson_files()))))


def settings_at(place: LessonSettings) -> Settings:
    """What is not a readable step is entered on a textbook problem, and the page says the rest."""
    try:
        settings = step_at(place).settings
        compute.points(settings.data)
    except DataError:
        return replace(presets.with_source(Settings(), "three"), lesson=place)
    return settings


def link_to(settings: Settings) -> Link:
    """A step as it was set needs only its name and number."""
    link, place = to_link(settings), settings.lesson
    shared = {
        name: link.query[name] for name in ("exercise", "task", *SHARED) if name in link.query
    }
    with suppress(DataError):
        if place.name and to_link(step_at(place).settings).query | shared == link.query:
            return Link({"v": str(VERSION), "lesson": place.name, "step": str(place.step)} | shared)
    return link
