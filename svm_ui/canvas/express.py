"""A route that answers the steps of a gesture with frames, and skips Streamlit's rerun.

Any rerun makes the browser render the whole page again, which takes longer than a fit and its
picture together. The route is optional: without it, steps go through the channel.
"""

import functools
import gc
import json
import weakref
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NoReturn

import streamlit as st
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from svm_ui import compute, session

PATH = "svm-frames"
_MAX_BYTES = 100_000

Receiver = Callable[[session.Visit, object], None]

_visits: weakref.WeakValueDictionary[str, session.Visit] = weakref.WeakValueDictionary()


def admit(visit: session.Visit, receive: Receiver) -> bool:
    """Let the visit's token use the route. False if there is no route, or nothing to frame."""
    _visits[visit.token] = visit
    return visit.framer is not None and _add_route(receive)


@functools.cache
def _add_route(receive: Receiver) -> bool:
    """`st.App` takes routes, but opens no browser, so find the server that is already running."""

    async def endpoint(request: Request) -> Response:
        length = request.headers.get("content-length", "")
        if not length.isdigit() or int(length) > _MAX_BYTES:
            return Response(status_code=413)
        try:
            message = json.loads(await request.body())
            visit = _visits[message["token"]]
        except (ValueError, KeyError, TypeError, RecursionError):
            return Response(status_code=404)
        return JSONResponse(await run_in_threadpool(_answer, visit, message, receive))

    base = str(st.get_option("server.baseUrlPath")).strip("/")
    route = Route(f"/{base}/{PATH}" if base else f"/{PATH}", endpoint, methods=["POST"])
    servers = [each for each in gc.get_objects() if type(each) is Starlette]
    for server in servers:
        server.router.routes.insert(0, route)
    return bool(servers)


def _answer(visit: session.Visit, message: object, receive: Receiver) -> dict[str, Any]:
    frame = None
    with session.acting_for(visit):
        receive(visit, message)
        with suppress(_MustWaitError), compute.watched(_give_up):
            frame = visit.framer() if visit.framer else None
    return {"acknowledged": visit.acknowledged, "frame": frame}


class _MustWaitError(Exception):
    pass


def _give_up() -> NoReturn:
    """A wait here could be neither shown nor aborted, so the step goes through the channel."""
    raise _MustWaitError
