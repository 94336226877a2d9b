"""A view with a control or two of its own, and the replies that keep it live."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from svm_ui import views
from svm_ui.actions.request import Request, answer
from svm_ui.controls.model import main_sliders
from svm_ui.lessons.catalogue import link_to
from svm_ui.parts import Download, Part, Uploader, group, mapped, notice
from svm_ui.settings import Settings

Controls = Callable[[Settings], Sequence[Part | None]]


def alone(settings: Settings) -> Settings:
    return replace(settings, screen=replace(settings.screen, is_alone=True))


def sliders(page: str, settings: Settings) -> Sequence[Part | None]:
    knobs = views.offered_knobs(page, settings)
    return main_sliders(settings, knobs) if knobs else []


def reply(request: Request, page: str, controls: Controls) -> tuple[dict[str, Any], Settings]:
    """What `alone/guest.js` shows. Files travel only in the app."""
    found, settings = answer(request, page)
    refusal = found.refusal or {}
    said = found.message if refusal.get("control") else refusal.get("text", found.message)
    view = views.draw(page, settings)
    return {
        "answer": found,
        "view": mapped(view, lambda part: None if isinstance(part, Download | Uploader) else part),
        "controls": group("knobs", *controls(settings), said and notice(said, calm=not refusal)),
        "query": urlencode(link_to(settings).query),
    }, settings
