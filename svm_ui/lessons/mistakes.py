"""Finds the mistakes that a course opens in spite of. The teacher is told, and publishing stops."""

from collections.abc import Collection, Iterator
from difflib import SequenceMatcher
from urllib.parse import parse_qsl, unquote, urlsplit

from svm_ui.lessons.goals import conditions_in
from svm_ui.lessons.prose import HELD_IMAGE, image_named, image_sources
from svm_ui.lessons.steps import panel_of
from svm_ui.pages import PAGES, SHOWN_NAMES, views_of
from svm_ui.settings.course import Course, Lesson, Step
from svm_ui.settings.document import FIELDS
from svm_ui.settings.old_forms import OLD_NAMES

_IN_LINKS = {"v", "pin", *FIELDS, *OLD_NAMES}


def mistakes_of(course: Course) -> Iterator[str]:
    for lesson in course.lessons:
        if lesson.mistake:
            yield lesson.mistake
        for number, step in enumerate(lesson.steps, 1):
            found = [
                *in_the_picture(step),
                *in_the_images(step, dict(course.files)),
                *in_the_goal(step),
            ]
            yield from (f"{place_of(lesson, number)}, {each}" for each in found)


def place_of(lesson: Lesson, number: int) -> str:
    return f"In step {number} of “{lesson.title}” ({lesson.name}.md)"


def in_the_picture(step: Step) -> Iterator[str]:
    """Each sentence here, and in the next functions, is written to follow “In step 2, ”."""
    for name in step.shown or ():
        if name not in SHOWN_NAMES:
            yield _unknown("“Show:” has no name", name, SHOWN_NAMES)
    panel = panel_of(step)
    for name, value in parse_qsl(urlsplit(step.link).query):
        if name not in _IN_LINKS:
            yield _unknown("“Link:” has no setting", name, _IN_LINKS)
        elif panel in PAGES and name == PAGES[panel].setting and value not in views_of(panel):
            yield _unknown(f"the page “{panel}” has no view", value, views_of(panel))


def in_the_images(step: Step, files: Collection[str]) -> Iterator[str]:
    for source in (each for words in step.words for each in image_sources(words)):
        if not (HELD_IMAGE.match(source) or image_named(source, files)):
            yield (
                f"the image “{unquote(source)[:80]}” is not shown. Put a PNG, JPEG, GIF, WebP or "
                "SVG file in the course's folder, and write ![what it shows](its-name.png)."
            )


def in_the_goal(step: Step) -> Iterator[str]:
    offered = {name for view in views_of(panel_of(step)).values() for name in view.shows}
    for condition in conditions_in(step.goal):
        if condition.name not in offered:
            yield f"the goal asks for “{condition.name}”, which this picture does not show."


def _unknown(lack: str, name: str, known: Collection[str]) -> str:
    matchers = {each: SequenceMatcher(None, name[:40].lower(), each) for each in sorted(known)}
    # The second ratio ignores the order of letters, and so prefers two that were swapped.
    nearest = max(matchers, key=lambda each: (matchers[each].ratio(), matchers[each].quick_ratio()))
    return f"{lack} “{name[:40]}”. The nearest is “{nearest}”."
