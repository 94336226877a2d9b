"""One view for a frame in someone else's page. It needs no session, cookie or storage."""

from contextlib import suppress
from functools import partial

import orjson
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request as HTTPRequest
from starlette.responses import HTMLResponse, Response

from svm_ui.actions.request import Request
from svm_ui.compute import jobs
from svm_ui.compute.files import MissingFileError
from svm_ui.frontend.assets import scripts_path
from svm_ui.hosts.app import queue
from svm_ui.hosts.app.live import MOST_CHARACTERS
from svm_ui.hosts.app.shell import PAGES
from svm_ui.parts import encode
from svm_ui.slides.answering import reply, sliders
from svm_ui.slides.document import html_page


async def embedded(request: HTTPRequest) -> Response:
    page = request.path_params["page"]
    if page not in PAGES:
        return Response(f"There is no such page. Use one of {', '.join(PAGES)}.", 404)
    if request.method != "POST":
        body = f'<div id="view"></div><script src="{scripts_path()}/embed.js"></script>'
        head = '<base href="../../">'
        return HTMLResponse(html_page(PAGES[page], body, style="svm-embedded", head=head))
    content = b""
    async for chunk in request.stream():
        if len(content := content + chunk) > MOST_CHARACTERS:
            return Response(None, 413)
    with suppress(ValueError, MissingFileError):
        asked = Request.read(orjson.loads(content))
        return Response(
            await run_in_threadpool(_answer, asked, page), 200, None, "application/json"
        )
    return Response(None, 400)


def _answer(request: Request, page: str) -> bytes:
    with jobs.run_by(queue.queued(lambda *_: None)):  # heavy work takes its turn in the queue
        return encode(reply(request, page, partial(sliders, page))[0])
