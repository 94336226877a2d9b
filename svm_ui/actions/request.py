"""Parses a request from the browser and applies its actions. Nothing is kept between requests.

A tab's work is three documents: its `own`, the `lesson`'s, and the few names `shared` by both.
The course being written is stored in the lesson's, so that Undo on Lessons covers it. Only this
module carries it to and from the other pages' settings, and no action drops it by leaving it out.
"""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from svm_core.analysis.grid import Box
from svm_core.errors import DataError, KernelError, SVMError
from svm_ui.actions import Action, Outcome, apply
from svm_ui.actions.authoring import in_the_editor
from svm_ui.actions.data import destination, settled
from svm_ui.actions.opening import go_to_step
from svm_ui.lessons.catalogue import edition_of, first_step, starting_notation
from svm_ui.lessons.serving import own_lessons
from svm_ui.pages import PAGES
from svm_ui.settings import Settings
from svm_ui.settings.checks import long_text, many, number, one_of, row, text
from svm_ui.settings.document import SHARED, Document, from_document, to_document
from svm_ui.settings.manuscript import Manuscript, checked_manuscript
from svm_ui.settings.old_forms import upgraded
from svm_ui.settings.presets import NEWCOMER
from svm_ui.settings.screen import Screen
from svm_ui.settings.values import LessonSettings

Work = dict[str, Document]

MOST_ACTIONS = 500
_EDITION = "edition"  # in the lesson's document: of the step that its settings began as


@dataclass(frozen=True)
class Request:
    page: str
    work: Work
    actions: tuple[Action, ...] = ()
    screen: Screen = field(default_factory=Screen)
    gesture: str = ""  # names the gesture, while a point or a slider is held
    download: str = ""  # the name of a file that the page offers, or a plot's key and its grid
    number: int = 0  # the reply repeats it

    @classmethod
    def read(cls, sent: Any) -> "Request":
        """Raises ValueError for what our own scripts would never send."""
        window = row(text, long_text, *[number()] * 4)
        try:
            boxes, gesture = (
                many(window, 100)(sent.get("windows", [])),
                text(sent.get("gesture", "")),
            )
            screen = Screen(
                {key: (revision, Box(*sides)) for key, revision, *sides in boxes},
                frozenset(many(text, 100)(sent.get("unfolded", []))),
                text(sent.get("address", "")),
                is_held=bool(gesture),
                is_alone=bool(sent.get("alone")),
                is_notebook=bool(sent.get("notebook")),
                unstored=frozenset(many(text, 1000)(sent.get("unstored", []))),
            )
            return cls(
                one_of(PAGES)(sent["page"]),
                {place: dict(document) for place, document in sent["work"].items()},
                many(dict, MOST_ACTIONS)(sent["actions"]),
                screen,
                gesture,
                long_text(sent.get("download", "")),
                number(0, 2**53, whole=True)(sent.get("number", 0)),
            )
        except (AttributeError, KeyError, TypeError) as error:
            raise ValueError(error) from None


@dataclass
class Answer:
    work: Work
    steps: list[Work] = field(default_factory=list)  # after each action, for undo
    message: str = ""
    refusal: dict[str, Any] | None = None
    page: str = ""  # to go to


def answer(request: Request) -> tuple[Answer, Settings]:
    """Returns the answer to a request, and the settings that the request's page should show."""
    found, page = Answer(request.work), request.page
    if not request.work and (shared := starting_notation()):
        found.work = {"shared": dict(shared)}
    was_wanted = None
    for action in request.actions:
        acted_on = str(action.get("page", page))
        place = _place(acted_on)
        before = _settings(found, place, acted_on)
        was_wanted = was_wanted or before.wanted
        try:
            outcome = apply(before, action | {"page": acted_on})
        except SVMError as error:
            found.refusal = _refusal(error, action)
            continue
        if outcome.own:
            _store(found, "own", outcome.own)
            found.steps.append(found.work)
        _take(found, _place(outcome.page) if outcome.page else place, before, outcome)
        found.steps.append(found.work)
        if outcome.example:
            _store(found, place, outcome.example)
            found.steps.append(found.work)
    # Reading a file can take long, so a draft waits for the end: a later action may replace it.
    place = _place(page)
    shown = _settings(found, place, page)
    if shown.draft:
        outcome, old = Outcome(settled(shown)), was_wanted or shown.draft
        is_new = (old.table, old.label) != (shown.draft.table, shown.draft.label)
        if is_new and place == "own" and not found.page:
            outcome = destination(outcome.settings, page)
        _take(found, place, shown, outcome)
        shown = _settings(found, place, page)
    own = found.work.get("own") if place == "lesson" else None
    return found, replace(shown, screen=replace(request.screen, own_work=own))


def _place(page: str) -> str:
    return "lesson" if page == "lessons" else "own"


def _settings(found: Answer, place: str, page: str) -> Settings:
    manuscript = _manuscript(found.work)
    return _stored(found, place, page).with_lesson(manuscript=manuscript)


def _manuscript(work: Work) -> Manuscript | None:
    with suppress(ValueError):  # the Lessons page says what is wrong with it
        return checked_manuscript(work.get("lesson", {}).get("course"))
    return None


def _stored(found: Answer, place: str, page: str) -> Settings:
    work = found.work
    try:
        if place in work:
            document = work[place] | work.get("shared", {})
            stored = from_document(upgraded(document, document.get("v"), page, own_lessons()))
            return _as_published(found, stored, document.get(_EDITION))
    except DataError as error:
        found.refusal = {"text": f"The work that this tab kept cannot be opened. {error}"}
    found.work = {name: document for name, document in work.items() if name != place}
    start = (
        first_step().with_lesson(manuscript=_manuscript(work)) if place == "lesson" else NEWCOMER
    )
    fresh = _document(start)
    found.work = found.work | {place: fresh}
    shared = {name: 1 for name in SHARED if work.get("shared", {}).get(name) == 1}
    return from_document(fresh | shared)


def _take(found: Answer, place: str, before: Settings, outcome: Outcome) -> None:
    after = outcome.settings
    manuscript = after.lesson.manuscript or before.lesson.manuscript
    if place == "own":
        if manuscript and manuscript != before.lesson.manuscript:
            _store(
                found, "lesson", in_the_editor(_settings(found, "lesson", "lessons"), manuscript)
            )
        after = replace(after, lesson=LessonSettings())
    else:
        after = after if after.lesson.name else first_step().seen_as(after)
        is_deleted = not (manuscript and manuscript.course.lessons)
        after = after.with_lesson(manuscript=None if is_deleted else manuscript)
    if _made_by_hand(after) != _made_by_hand(before):
        after = after.with_view(untouched=False)
    is_same_step = replace(after.lesson, manuscript=before.lesson.manuscript) == before.lesson
    is_stale = (
        before.evaluation.threshold
        and is_same_step
        and not outcome.keeps_threshold
        and after.scored_model != before.scored_model
    )
    if is_stale:
        after = after.with_evaluation(threshold=0.0)
    _store(found, place, after)
    found.page = outcome.page if outcome.page in PAGES else found.page
    found.message = outcome.message or found.message
    if is_same_step and not outcome.message:
        found.message = _left_behind(before, after) or found.message
    if is_stale:
        said = "The threshold is back at 0, since it was set for the previous fit."
        found.message = f"{found.message} {said}".strip()


def _made_by_hand(settings: Settings) -> object:
    """Returns all that loading an example could replace."""
    view = settings.view
    return settings.wanted, settings.model, settings.curve, view.has_own_line, view.pinned


def _left_behind(before: Settings, after: Settings) -> str:
    """Gives a sentence if what the user made by hand did not carry over to other points."""
    lost = []
    pairs = (before.data, after.data), (before.curve, after.curve)
    if any(old.edits and not new.edits and new.recipe != old.recipe for old, new in pairs):
        lost.append("edits")
    if before.view.theta and not after.view.has_own_line and after.data != before.data:
        lost.append("typed numbers")
    if not lost:
        return ""
    return f"Your {' and '.join(lost)} belonged to the previous points. Undo brings them back."


def _as_published(found: Answer, settings: Settings, edition: object) -> Settings:
    """A step that the teacher has changed begins afresh, or its new words would have the old
    picture.
    """
    if not edition or edition == edition_of(settings.lesson):
        return settings
    fresh = go_to_step(settings, settings.lesson.name, settings.lesson.step)
    _store(found, "lesson", fresh)
    found.message = "This step has been changed since you opened it, so it begins again."
    return fresh


def _document(settings: Settings) -> Document:
    place = settings.lesson
    edition = edition_of(place) if place.name and not place.mode else ""
    return to_document(settings) | ({_EDITION: edition} if edition else {})


def _store(found: Answer, place: str, settings: Settings) -> None:
    document = _document(settings)
    shared = {name: document.pop(name) for name in SHARED if name in document}
    found.work = found.work | {place: document, "shared": shared}


def _refusal(error: SVMError, action: Action) -> dict[str, Any]:
    """A control that is named here shows the text beside what was typed."""
    position = error.position if isinstance(error, KernelError) else None
    text, control = str(error), action.get("control")
    if control and "name" in action:  # the page knows a setting by its control's label
        text = text.replace(f"“{action['name']}”", f"“{control}”")
    return {"text": text, "control": action.get("control"), "position": position}
