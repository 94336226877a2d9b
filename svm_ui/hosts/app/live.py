"""The socket for held gestures: a request in, the view out. It remembers nothing."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from typing import NoReturn

import orjson
from starlette.websockets import WebSocket, WebSocketDisconnect

from svm_core.errors import SVMError
from svm_ui import compute, views
from svm_ui.actions.request import Request, answer
from svm_ui.compute import jobs
from svm_ui.compute.files import MissingFileError
from svm_ui.hosts.app import queue
from svm_ui.hosts.app.shell import PAGES
from svm_ui.parts import encode

MOST_CHARACTERS = 500_000
MOST_POINTS = 5000  # more take too long to send and to draw

# One thread, so that however many drag, pages keep their share of the interpreter.
_drawer = ThreadPoolExecutor(1, "live")
_asking: set[WebSocket] = set()


class _NotLightError(Exception):
    pass


async def frames(socket: WebSocket) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        while (message := await socket.receive())["type"] == "websocket.receive":
            text = message.get("text") or ""
            if len(text) > MOST_CHARACTERS:
                return await socket.close(1009)
            _asking.add(socket)
            try:
                reply, seconds = await asyncio.wrap_future(_drawer.submit(_timed_frame, text))
            except ValueError:
                return await socket.close(1007)
            finally:
                _asking.remove(socket)
            await socket.send_bytes(reply)
            # Each of the others may use as much time as this frame took, so shares are equal.
            await asyncio.sleep(seconds * len(_asking))
    return None


def frame(text: str) -> bytes:
    """The view, or null if it must wait for the release. Raises ValueError for nonsense."""
    request = Request.read(orjson.loads(text))
    page = str(request.actions[0].get("page")) if len(request.actions) == 1 else ""
    if page not in PAGES:
        raise ValueError("A frame takes one action, on one of the pages.")
    held = replace(request, screen=replace(request.screen, is_held=True))
    with suppress(_NotLightError, MissingFileError, SVMError), jobs.run_by(queue.queued(_give_up)):
        found, settings = answer(held, page)
        if not found.refusal and len(compute.points(settings.data)) <= MOST_POINTS:
            return encode(views.draw(page, settings))
    return encode(None)


def _timed_frame(text: str) -> tuple[bytes, float]:
    start = time.thread_time()
    return frame(text), time.thread_time() - start


def _give_up(_text: str, _done: float | None) -> NoReturn:
    raise _NotLightError
