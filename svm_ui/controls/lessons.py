"""Moving between lessons and their steps."""

from dataclasses import replace

from svm_core.errors import DataError
from svm_ui import compute, session
from svm_ui.lessons.reading import Lesson, Step, lesson_files, read_lesson
from svm_ui.settings import Settings, presets
from svm_ui.settings.document import VERSION
from svm_ui.settings.values import LessonSettings

TEXTBOOK, EXERCISES = "textbook", "exercises"


def lesson(name: str) -> Lesson:
    file = lesson_files().get(name)
    if file is None:
        raise DataError(f"This app has no lesson “{name}”. Choose one from the list.")
    key = ("lesson", str(file), file.stat().st_mtime_ns)
    return compute.remembered(key, lambda: read_lesson(name, file), 50_000)


def step_at(place: LessonSettings) -> Step:
    steps = lesson(place.name).steps
    return steps[min(place.step, len(steps)) - 1]


def go_to(place: LessonSettings) -> None:
    """What is not a readable step is entered on a textbook problem, and the page says the rest."""
    visit = session.visit()
    try:
        settings = step_at(place).settings
        compute.points(settings.data)
    except DataError:
        settings = replace(presets.with_source(Settings(), "three"), lesson=place)
    visit.message, visit.visits_to_steps = None, visit.visits_to_steps + 1
    visit.open(settings.with_view(present=visit.settings.view.present))


def begin_if_new() -> None:
    """A first visit opens the first lesson, with nothing to undo and any notice kept."""
    visit = session.visit()
    if visit.in_lessons and not visit.settings.lesson.name:
        message = visit.message
        go_to(LessonSettings(next(iter(lesson_files()))))
        visit.message, visit.history.past = message, []


def short_query(settings: Settings) -> dict[str, str] | None:
    """A step as it was set needs only its name and number in the link."""
    place = settings.lesson
    try:
        is_as_set = place.name and step_at(place).settings == settings.with_view(present=False)
    except DataError:
        return None
    if not is_as_set:
        return None
    presenting = {"present": "1"} if settings.view.present else {}
    return {"v": str(VERSION), "lesson": place.name, "step": str(place.step), **presenting}
