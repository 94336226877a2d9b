"""Taking on a whole state: from a link, a saved file or a lesson's step."""

from dataclasses import replace
from urllib.parse import parse_qsl

from svm_core.errors import DataError
from svm_ui import compute
from svm_ui.actions.examples import arrive
from svm_ui.actions.registry import Outcome, action
from svm_ui.compute import files
from svm_ui.lessons.catalogue import (
    CONTENTS,
    PRACTICE,
    course_at,
    neighbour,
    settings_at,
    starting_notation,
    titles,
)
from svm_ui.lessons.file_links import from_link_naming_files
from svm_ui.lessons.revising import replacement
from svm_ui.lessons.serving import own_lessons, served
from svm_ui.lessons.steps import with_example_as_linked
from svm_ui.pages import PAGES
from svm_ui.settings import DataSettings, Settings, presets
from svm_ui.settings.checks import digest, long_text, number, one_of, optional, text
from svm_ui.settings.document import VERSION
from svm_ui.settings.link import from_link, is_link
from svm_ui.settings.old_forms import asks_for_example
from svm_ui.settings.saved import from_saved
from svm_ui.settings.values import BLANK, ROLES, UPLOAD, LessonSettings


@action(query=long_text, page=one_of(PAGES))
def open_link(settings: Settings, query: str, page: str) -> Outcome:
    names = dict(parse_qsl(query, keep_blank_values=True))
    if not is_link(names):
        return arrive(settings, page)
    try:
        if "data" not in names and (settings.lesson.name or "lesson" in names):
            return _step_of_link(names)
        opened = _view_of_link(settings, names, page)
    except DataError as error:
        raise DataError(f"This link is damaged, so it was not opened. {error}") from None
    if asks_for_example(names) and page != "lessons":
        return replace(opened, example=with_example_as_linked(opened.settings, page))
    return opened


def _step_of_link(names: dict[str, str]) -> Outcome:
    """The app writes `v` and the reader's notation. A link typed by hand has the course's."""
    unsaid = {} if "v" in names else dict.fromkeys(starting_notation(), "1")
    version = "1" if "step" in names else str(VERSION)
    linked = from_link({"v": version, "data": BLANK} | unsaid | names, own_lessons=own_lessons())
    opened = replace(settings_at(linked.lesson), lesson=linked.lesson)
    return Outcome(opened.seen_as(linked), page="lessons")


def _view_of_link(settings: Settings, names: dict[str, str], page: str) -> Outcome:
    """The tab's file stays at hand, with what was chosen for it."""
    if of_the_course := from_link_naming_files(names, page):
        return Outcome(of_the_course, keeps_threshold=True)
    linked = from_link(names, page=page, own_lessons=own_lessons())
    if linked.data.source != UPLOAD:
        aside = presets.with_points(settings, linked.data).aside
        opened = replace(linked, aside=aside).with_data(upload=settings.data.upload)
        return Outcome(_drawable(opened), keeps_threshold=True)
    if settings.data.upload:
        is_shown = settings.data.source == UPLOAD
        own = settings if is_shown else presets.with_source(settings, UPLOAD)
        opened = replace(linked, data=own.data, aside=own.aside).with_view(pinned=own.view.pinned)
        chosen = opened.evaluation
        for role in ROLES:
            chosen = chosen.with_file(role, own.evaluation.file(role), own.evaluation.reading(role))
        return Outcome(replace(opened, evaluation=chosen), keeps_threshold=True)
    return Outcome(
        replace(linked, data=DataSettings()).without_users_values(),
        "This link was made with an uploaded file, which links do not hold. Upload it again.",
        keeps_threshold=True,
    )


@action(name=text, digest=optional(digest))
def open_saved(before: Settings, name: str, digest: str | None) -> Outcome:
    try:
        if digest is None:
            raise DataError("It is larger than any work that this app saves.")
        settings, page, own, panel = from_saved(files.content(digest), files.keep, own_lessons())
        said = replacement(before.lesson.manuscript, settings.lesson.manuscript)
        if page == "lessons" and not _is_taught_here(settings.lesson):
            said += " Its lesson is not in this course, so this is the step's picture alone."
            said += " Undo shows the rest of that work." * bool(own)
            page = panel if panel in PAGES else "playground"
        return Outcome(_drawable(settings), said.strip(), page, keeps_threshold=True, own=own)
    except DataError as error:
        raise DataError(f"“{name}” cannot be opened, so nothing has changed. {error}") from None


@action(value=text, step=number(0, 1000, whole=True))
def go_to_step(settings: Settings, value: str, step: int) -> Settings:
    """A student's seed and answers outlast a look at any lesson."""
    place = LessonSettings(value, step, settings.lesson.exercise, settings.lesson.kind)
    place = replace(place, opening=settings.lesson.opening + 1)
    place = replace(place, manuscript=settings.lesson.manuscript, mode=settings.lesson.mode)
    opened = replace(settings_at(place), lesson=place, attempt=settings.attempt)
    return opened.seen_as(settings)


@action(by=one_of((-1, 1)))
def turn_step(settings: Settings, by: int) -> Settings:
    there = neighbour(settings.lesson, by)
    return go_to_step(settings, there.name, there.step) if there else settings


@action()
def start_lessons(settings: Settings) -> Outcome:
    first = next(iter(titles(course_at(settings.lesson))))
    return Outcome(go_to_step(settings, first, 1), page="lessons")


@action()
def open_proof(settings: Settings) -> Outcome:
    """A lesson's model has its proof in the lessons, and must not replace the user's own."""
    if settings.lesson.name:
        said = "Equal primal and dual values prove an answer. See “The proof” on the Dual page."
        return Outcome(settings, said)
    return Outcome(settings.with_view(dual_view="proof"), page="dual")


def _is_taught_here(place: LessonSettings) -> bool:
    return bool(place.mode) or place.name in ("", CONTENTS, *PRACTICE, *titles(served()))


def _drawable(settings: Settings) -> Settings:
    compute.points(settings.data)
    if settings.view.pinned:
        compute.points(settings.view.pinned.data)
    return settings
