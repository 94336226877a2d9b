"""Gestures from the browser, each applied once and in order.

The browser numbers its operations and resends all that are not yet acknowledged, with one request
in flight. Streamlit may merge or drop requests, but no operation is lost.
"""

import math
from contextlib import suppress
from typing import Any

from svm_ui import session
from svm_ui.canvas import express
from svm_ui.canvas.component import mount
from svm_ui.settings.checks import LARGEST

_KEY = "channel"
_INTERRUPTER = "interrupter"
_MAX_OPERATIONS = 500


class MalformedOperationError(Exception):
    """The browser sent something that our own scripts never would."""


def listen(target: str, listener: session.Listener) -> None:
    session.visit().listeners[target] = listener


def open_channel(own: str | None = "") -> None:
    """Mount last on a page, so that an acknowledgement follows the picture that answers it.

    `own` is a query for the tab to keep. With None, the tab sends back the one that it has.
    """
    visit = session.visit()
    mount(
        "channel",
        _KEY,
        {
            "token": visit.token,
            "acknowledged": visit.acknowledged,
            "own": own,
            "express": express.PATH if express.admit(visit, receive) else None,
        },
        on_request_change=lambda: receive(visit, session.widget_value(_KEY).get("request")),
    )


def open_interrupter() -> None:
    """Mount outside the page's fragment: only a request from there can stop a run in progress."""
    visit = session.visit()
    mount(
        "interrupter",
        _INTERRUPTER,
        {},
        on_request_change=lambda: receive(visit, session.widget_value(_INTERRUPTER).get("request")),
    )


def invite_interruption(by: str = "fit") -> None:
    """While this is mounted, a slider's new value goes through the interrupter without waiting."""
    visit = session.visit()
    shown = {"token": visit.token, "acknowledged": visit.acknowledged}
    mount("invitation", f"invitation_{by}", shown)


def receive(visit: session.Visit, request: object) -> None:
    if not isinstance(request, dict) or request.get("token") != visit.token:
        return
    operations = request.get("operations")
    for operation in operations[:_MAX_OPERATIONS] if isinstance(operations, list) else ():
        serial = operation.get("serial") if isinstance(operation, dict) else None
        if not isinstance(serial, int) or serial <= visit.acknowledged:
            continue
        visit.acknowledged = serial
        visit.gesture = operation.get("gesture")
        if operation.get("action") != "view":  # a figure may ask for that in the middle of a drag
            visit.mid_gesture = operation.get("held") is True
        if listener := visit.listeners.get(str(operation.get("target"))):
            with suppress(MalformedOperationError):
                listener(visit, operation)


def number(operation: dict[str, Any], name: str) -> float:
    value = operation.get(name)
    if not isinstance(value, int | float) or abs(value) > LARGEST or math.isnan(value):
        raise MalformedOperationError(name)
    return float(value)
