"""The lessons of a course, and the settings and link of each step."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from svm_core.datasets.exercises import exercise
from svm_core.errors import DataError
from svm_ui import compute
from svm_ui.compute.recipe import two_classes
from svm_ui.compute.scene import Points
from svm_ui.lessons.courses import bundled
from svm_ui.lessons.file_links import link_naming_files
from svm_ui.lessons.goals import conditions_in
from svm_ui.lessons.serving import COURSE_VARIABLE, served
from svm_ui.lessons.steps import as_opened, panel_of, settings_of
from svm_ui.pages import ON_REQUEST, VIEWS, View, chosen_view
from svm_ui.settings import DataSettings, Settings, presets
from svm_ui.settings.course import Course, Lesson, Step
from svm_ui.settings.document import SHARED, VERSION
from svm_ui.settings.link import Link
from svm_ui.settings.values import LessonSettings

CONTENTS = ".contents"  # with a dot, since a teacher may have a lesson in contents.md
TEXTBOOK, EXERCISES = "textbook", "exercises"
PRACTICE = {TEXTBOOK: "Textbook problems", EXERCISES: "Exercises"}
_IN_THE_APP_ONLY = (
    *("certificate", "maths", "slack", "line", "pin", "keep", "formula"),
    *("function", "typing", "hinge", "weights"),
)


def course_at(place: LessonSettings) -> Course:
    return place.manuscript.course if place.mode and place.manuscript else served()


def lessons_of(course: Course) -> dict[str, Lesson]:
    """Returns the course's lessons by name: its own, then the bundled ones that it includes."""
    own, ours = ({each.name: each for each in one.lessons} for one in (course, bundled()))
    return own | {name: ours[name] for name in course.include if name in ours.keys() - own.keys()}


def places_of(course: Course) -> list[LessonSettings]:
    """Returns the place of every step, in order."""
    return [
        LessonSettings(name, number)
        for name, each in lessons_of(course).items()
        for number in each.numbers[: len(each.steps)]
    ]


def lesson(place: LessonSettings) -> Lesson:
    found = lessons_of(course_at(place)).get(place.name)
    if found is None:
        raise DataError(f"This app has no lesson “{place.name}”. Choose one from the list.")
    if not found.steps:
        raise DataError(found.mistake or "This lesson has no step yet.")
    return found


def is_for_newcomers(found: Lesson) -> bool:
    return found is bundled().lessons[0]


def titles(course: Course) -> dict[str, str]:
    """The newcomer's lesson stands before the numbered ones."""
    lessons = lessons_of(course)
    numbered = enumerate((each for each in lessons.values() if not is_for_newcomers(each)), 1)
    found = {name: each.title for name, each in lessons.items()}
    found |= {each.name: f"{number}. {each.title}" for number, each in numbered}
    return found | {name: title for name, title in PRACTICE.items() if name in course.include}


def neighbour(place: LessonSettings, by: int) -> LessonSettings | None:
    """Returns the step before or after, across lessons, or None at an end.

    Any other page counts as one step.
    """
    course = course_at(place)
    stops = [(name, number) for name in titles(course) for number in _named(course, name).numbers]
    found = _named(course, place.name)
    here = (place.name, found.numbers[found.index_of(place.step)])
    if here not in stops or not 0 <= (index := stops.index(here) + by) < len(stops):
        return None
    return LessonSettings(*stops[index])


def _named(course: Course, name: str) -> Lesson:
    """A page that is no lesson is like one with no steps."""
    return lessons_of(course).get(name) or Lesson(name, name, ())


def step_at(place: LessonSettings) -> Step:
    found = lesson(place)
    return found.steps[found.index_of(place.step)]


def start_of(place: LessonSettings) -> Settings:
    """Returns the settings that the step begins with."""
    if place.name == CONTENTS:
        return _without_a_step(place)
    settings, found = settings_of(step_at(place), dict(course_at(place).files)), lesson(place)
    return replace(settings, lesson=replace(place, step=found.numbers[found.index_of(place.step)]))


def edition_of(place: LessonSettings) -> str:
    """Returns a digest of all that the step's picture depends on, or "" for no step."""
    with suppress(DataError):
        step, held = step_at(place), dict(course_at(place).files)
        facts = step.link, step.panel, held.get(step.data), held.get(step.second)
        return hashlib.sha256(repr(facts).encode()).hexdigest()[:12]
    return ""


def shows(settings: Settings) -> Callable[[str], bool]:
    """Returns a test of whether a number or a control is shown.

    A step may name the only ones that it explains.
    """
    shown = None
    with suppress(DataError):
        if settings.lesson.name and (step := step_at(settings.lesson)).shown is not None:
            shown = step.shown
            shown += tuple(each.name for each in conditions_in(step.goal))

    def is_shown(name: str) -> bool:
        if not name:
            return True
        if shown is None:
            return name not in ON_REQUEST and not (
                settings.screen.is_alone and name in _IN_THE_APP_ONLY
            )
        return name in shown

    return is_shown


def shown_points(settings: Settings) -> Points:
    """An exercise has its own."""
    if settings.lesson.name != EXERCISES:
        return compute.points(settings.data)
    problem = exercise(settings.lesson.exercise, settings.lesson.kind)
    return replace(two_classes(DataSettings(), problem.dataset()), origin=problem.title)


def first_step() -> Settings:
    """Returns where Lessons opens: on the contents of a teacher's course, or else on the first
    lesson.
    """
    is_teachers = os.environ.get(COURSE_VARIABLE)
    return settings_at(LessonSettings(CONTENTS if is_teachers else next(iter(titles(served())))))


def starting_notation() -> dict[str, int]:
    """Returns the course's notation, in the form that a settings document stores."""
    return {"wbc": 1} if served().notation == "wbc" else {}


def settings_at(place: LessonSettings) -> Settings:
    """What is not a readable step is entered on a textbook problem, and the page says the rest."""
    try:
        return as_opened(start_of(place))
    except DataError:
        return _without_a_step(place)


def _without_a_step(place: LessonSettings) -> Settings:
    return replace(presets.with_source(Settings(), "three"), lesson=place)


def link_to(settings: Settings) -> Link:
    """A step as it was set needs only its name and number."""
    if settings.lesson.mode:
        return Link({}, "Your course is not in the link. Publish it under “Course”.")
    link, place = link_naming_files(settings), settings.lesson
    shared = {
        name: link.query[name] for name in ("exercise", "task", *SHARED) if name in link.query
    }
    with suppress(DataError):
        if place.name and link_naming_files(start_of(place)).query | shared == link.query:
            return Link({"v": str(VERSION), "lesson": place.name, "step": str(place.step)} | shared)
    return link


def view_name(page: str, settings: Settings) -> str:
    """Returns the name of the view that a page shows. On Lessons, the step decides."""
    if page == "lessons":
        special = {TEXTBOOK: "playground", EXERCISES: "exercise"}
        try:
            page = special.get(settings.lesson.name) or panel_of(step_at(settings.lesson))
        except DataError:
            page = "nothing"
    return chosen_view(page, settings)


def view_of(page: str, settings: Settings) -> View:
    return VIEWS[view_name(page, settings)]
