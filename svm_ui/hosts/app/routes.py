"""The app's own addresses beside Streamlit's, and who may use them."""

from html import escape

import streamlit as st
from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware import Middleware
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from svm_ui.frontend.assets import scripts_path
from svm_ui.hosts.app import embedding, files, internals, requests, scripts

_WRONG_HOST = """<!doctype html><meta charset="utf-8"><title>SVM Playground</title>
<body style="font: 1.1rem/1.5 sans-serif; max-width: 40rem; margin: 15vh auto; padding: 1rem">
<h1>This address is not allowed</h1><p>SVM Playground is running, but not under the name
<b>{host}</b>. Open the address that it printed when it started.<p>To allow this name, start it with
<code>--server.allowedHosts {host}</code>, or with <code>--classroom</code> for its own network."""


def routes() -> list[BaseRoute]:
    base = f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")
    ours = [
        WebSocketRoute("/live", requests.over_socket),
        Route("/live", requests.over_http, methods=["POST"]),
        Route("/files", files.take, methods=["POST"]),
        Route("/files/{digest}", files.give),
        Route("/embed/{page}", embedding.embedded),
        Route("/scripts/{version}/{name}", scripts.script),
    ]
    return [Mount(f"{base}/svm", routes=ours, middleware=[Middleware(_own_pages_only)])]


def middleware() -> list[Middleware]:
    return [Middleware(_front_door)]


def _own_pages_only(app: ASGIApp) -> ASGIApp:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        if internals.is_origin_allowed(headers.get("Origin"), headers.get("Host")):
            return await app(scope, receive, send)
        refusal = WebSocketClose(1008) if scope["type"] == "websocket" else Response(None, 403)
        return await refusal(scope, receive, send)

    return guarded


def _front_door(app: ASGIApp) -> ASGIApp:
    """A page gets our scripts in its head, or word of why it could never connect."""

    async def door(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or "text/html" not in Headers(scope=scope).get("Accept", ""):
            return await app(scope, receive, send)
        host = Headers(scope=scope).get("Host", "")
        if not internals.is_host_allowed(host):
            name = host.rpartition(":")[0] if host.rpartition(":")[2].isdigit() else host
            page = _WRONG_HOST.format(host=escape(name.strip("[]")))
            return await HTMLResponse(page, 403)(scope, receive, send)
        # The page must come whole and plain, and never from a cache that has older scripts.
        dropped = {b"accept-encoding", b"if-none-match", b"if-modified-since"}
        plain = {**scope, "headers": [each for each in scope["headers"] if each[0] not in dropped]}
        return await app(plain, receive, _with_scripts(send))

    return door


def _with_scripts(send: Send) -> Send:
    """Without this they would begin to load only once Streamlit has drawn the page."""
    tags = f'<script type="module" async src="{scripts_path()}/app.js"></script><title>'.encode()

    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            del MutableHeaders(scope=message)["Content-Length"]
        elif message["type"] == "http.response.body" and b'<div id="root">' in message.get(
            "body", b""
        ):
            message["body"] = message["body"].replace(b"<title>", tags, 1)
        await send(message)

    return sending
