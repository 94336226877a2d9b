"""Solves the pages that a site shows until its solver has loaded. The browser's own Python does
it, so they are just what a visitor's will give."""

from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import urlencode

from svm_core.errors import SVMError
from svm_ui.actions.request import Request
from svm_ui.lessons.catalogue import CONTENTS, first_step, link_to, places_of
from svm_ui.lessons.serving import served
from svm_ui.pages import PAGES
from svm_ui.respond import Page, Reply, respond
from svm_ui.settings.document import VERSION
from svm_ui.settings.screen import Screen
from svm_ui.settings.values import LessonSettings
from svm_ui.slides.packing import packed

Shared = Mapping[str, int]  # the settings that a visitor starts with
Responder = Callable[[Request, float], Reply]  # is also told the share of all stills that is done


def stills(
    shared: Shared, responder: Responder = lambda request, _: respond(request)
) -> dict[str, str]:
    """Gives the served course's still pictures, packed, by the name of the page that holds them."""
    wanted = _requests(shared)
    every = [(name, request) for name, requests in wanted.items() for request in requests]
    found: dict[str, list[dict[str, Any]]] = {name: [] for name in wanted}
    for done, (name, request) in enumerate(every):
        reply = responder(request, done / len(every))
        if not isinstance(reply, Page):
            raise SVMError(f"The site's page “{name}” cannot be made. {reply.failure}")
        query = urlencode(link_to(reply.settings).query)
        found[name].append({"query": query, "main": reply.main, "sidebar": reply.sidebar})
    return {name: packed(each) for name, each in found.items()}


def _requests(shared: Shared) -> dict[str, list[Request]]:
    # The first is the page's default.
    places = dict.fromkeys([first_step().lesson, *places_of(served()), LessonSettings(CONTENTS)])
    steps = [
        urlencode({"v": VERSION, "lesson": at.name, "step": at.step, **shared}) for at in places
    ]
    return {
        **{page: [_opening(page, shared)] for page in PAGES},
        **{f"embed-{page}": [_opening(page, {}, is_alone=True)] for page in PAGES},
        "lessons": [_opening("lessons", shared, query) for query in steps],
    }


def _opening(page: str, shared: Shared, query: str = "", *, is_alone: bool = False) -> Request:
    opening = {"do": "open_link", "query": query}
    return Request(page, {"shared": dict(shared)}, (opening,), Screen(is_alone=is_alone))
