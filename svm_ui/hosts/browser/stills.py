"""Solves the pages that a site shows until its solver has loaded. The browser's own Python does
it, so they are just what a visitor's will give."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple
from urllib.parse import quote, urlencode

from svm_core.errors import SVMError
from svm_ui.actions.request import Request
from svm_ui.hosts.browser.markup import markup
from svm_ui.lessons.catalogue import CONTENTS, link_to, neighbour, places_of
from svm_ui.lessons.serving import served
from svm_ui.pages import PAGES
from svm_ui.parts import Action, Part, Question, mapped
from svm_ui.respond import Page, Reply, respond
from svm_ui.settings.document import VERSION
from svm_ui.settings.screen import Screen
from svm_ui.settings.values import LessonSettings
from svm_ui.slides.packing import packed

Shared = Mapping[str, int]  # the settings that a visitor starts with
Responder = Callable[[Request, float], Reply]  # is also told the share of all stills that is done


class Still(NamedTuple):
    page: str
    query: str
    main: str  # as HTML
    sidebar: str
    packed: str  # its parts, for the scripts to draw


def stills(
    shared: Shared, responder: Responder = lambda request, _: respond(request)
) -> dict[str, Still]:
    """Returns the served course's stills, by the name of each one's file without “.html”."""
    requests, found = _requests(shared), {}
    for done, (name, request) in enumerate(requests.items()):
        reply = responder(request, done / len(requests))
        if not isinstance(reply, Page):
            raise SVMError(f"The site's page “{name}” cannot be made. {reply.failure}")
        way = partial(_address, set(requests), reply.settings.lesson)
        found[name] = Still(
            request.page,
            urlencode(link_to(reply.settings).query),
            markup(reply.main, way),
            markup(reply.sidebar, way),
            packed({"main": mapped(reply.main, _before_any_attempt), "sidebar": reply.sidebar}),
        )
    return found


def still_names() -> list[str]:
    return list(_requests({}))


def _requests(shared: Shared) -> dict[str, Request]:
    places = [*places_of(served()), LessonSettings(CONTENTS)]
    return {
        **{page: _opening(page, shared) for page in PAGES},
        **{f"embed-{page}": _opening(page, {}, is_alone=True) for page in PAGES},
        **{_name_of(at): _opening("lessons", shared, at) for at in places},
    }


def _before_any_attempt(part: Part) -> Part:
    """What is typed into a still then outlasts the solver's arrival."""
    return replace(part, attempt="") if isinstance(part, Question) else part


def _name_of(place: LessonSettings) -> str:
    return "lesson-contents" if place.name == CONTENTS else f"lesson-{place.name}-{place.step}"


def _address(names: set[str], here: LessonSettings, action: Action) -> str:
    """Returns the page that a button leads to, so that the lessons can be read with no script."""
    there = None
    if action.get("do") == "turn_step":
        there = neighbour(here, action["by"])
    elif action.get("do") == "go_to_step":
        there = LessonSettings(action["value"], action["step"])
    return f"{quote(_name_of(there))}.html" if there and _name_of(there) in names else ""


def _opening(
    page: str, shared: Shared, at: LessonSettings | None = None, *, is_alone: bool = False
) -> Request:
    query = urlencode({"v": VERSION, "lesson": at.name, "step": at.step, **shared}) if at else ""
    opening = {"do": "open_link", "query": query}
    return Request(page, {"shared": dict(shared)}, (opening,), Screen(is_alone=is_alone))
