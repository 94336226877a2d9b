"""Carries requests to `svm_ui.respond`, over a WebSocket or, where none connects, over HTTP.

Each request gets its reply, and until then a few lines a second, with any progress.
"""

import asyncio
import time
from collections.abc import AsyncGenerator
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, suppress
from dataclasses import dataclass, replace

import orjson
import streamlit as st
from starlette.requests import ClientDisconnect
from starlette.requests import Request as HTTPRequest
from starlette.responses import Response, StreamingResponse
from starlette.websockets import WebSocket, WebSocketDisconnect

from svm_core.files.limits import MAX_BYTES
from svm_ui.actions.request import Request
from svm_ui.compute import jobs
from svm_ui.encoding import encode
from svm_ui.hosts.app.queue import queued
from svm_ui.respond import NoPage, message, respond
from svm_ui.settings.link import LOOPBACK

MOST_BYTES = 2 * MAX_BYTES  # a pasted table, with its tabs and line ends escaped
_BEAT = 0.25  # seconds between two signs of life
_TOO_LARGE = "That is too large to send. Nothing has changed."
_UNREADABLE = "The server could not read that request. Reload the page."

# A thread that waits for a heavy job only sleeps, so a whole class can have one each.
_page_threads = ThreadPoolExecutor(500, "page")
# One thread, so that however many drag, pages keep their share of the interpreter.
_gesture_thread = ThreadPoolExecutor(1, "gesture")
_held_now: set[object] = set()


@dataclass
class _Visit:
    progress: dict[str, object] | None = None
    has_left: bool = False

    def hear(self, text: str, done: float | None) -> None:
        if self.has_left:
            raise jobs.LeftError
        self.progress = jobs.progress(text, done)


async def over_socket(socket: WebSocket) -> None:
    """A new request takes the place of one that is still being answered."""

    async def answer(content: bytes) -> None:
        async with aclosing(_messages(content)) as messages:
            async for each in messages:
                with suppress(WebSocketDisconnect, RuntimeError):  # closed in the meantime
                    await socket.send_bytes(each)

    await socket.accept()
    answering: asyncio.Task[None] | None = None
    while True:
        received = await socket.receive()
        if answering:
            answering.cancel()
        if received["type"] != "websocket.receive":
            return
        content = received.get("bytes") or (received.get("text") or "").encode()
        answering = asyncio.create_task(answer(content))


async def over_http(request: HTTPRequest) -> Response:
    content = bytearray()
    with suppress(ClientDisconnect):
        async for chunk in request.stream():
            content += chunk
            if len(content) > MOST_BYTES:
                break
    unbuffered = {"Content-Encoding": "identity", "X-Accel-Buffering": "no"}
    return StreamingResponse(_messages(bytes(content)), 200, unbuffered, "application/x-ndjson")


async def _messages(content: bytes) -> AsyncGenerator[bytes]:
    try:
        if len(content) > MOST_BYTES:
            yield message(NoPage(failure=_TOO_LARGE), None)
            return
        request = Request.read(orjson.loads(content))
    except ValueError:
        yield message(NoPage(failure=_UNREADABLE), None)
        return
    request = replace(request, screen=replace(request.screen, is_private=_is_private()))
    visit = _Visit()
    reply = asyncio.create_task(_held(request) if request.gesture else _released(request, visit))
    try:
        while not (await asyncio.wait([reply], timeout=_BEAT))[0]:
            yield encode({"number": request.number, "waiting": visit.progress}) + b"\n"
        yield reply.result()
    finally:
        visit.has_left = True
        reply.cancel()


async def _released(request: Request, visit: _Visit) -> bytes:
    def work() -> bytes:
        with suppress(jobs.LeftError):
            return message(respond(request, queued(visit.hear)), request.number)
        return b""

    return await asyncio.wrap_future(_page_threads.submit(work))


async def _held(request: Request) -> bytes:
    def work() -> tuple[bytes, float]:
        start = time.thread_time()
        reply = message(respond(request, jobs.only_if_light), request.number)
        return reply, time.thread_time() - start

    _held_now.add(turn := object())
    try:
        reply, seconds = await asyncio.wrap_future(_gesture_thread.submit(work))
    finally:
        _held_now.remove(turn)
    # Each of the others may use as much time as this picture took, so shares are equal.
    await asyncio.sleep(seconds * len(_held_now))
    return reply


def _is_private() -> bool:
    """Behind a proxy the address is a loopback one, but other host names are let in."""
    hosts = st.get_option("server.allowedHosts") or ["any"]
    return {st.get_option("server.address"), *hosts} <= set(LOOPBACK)
