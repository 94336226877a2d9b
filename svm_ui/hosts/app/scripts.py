"""The browser's scripts: compressed once, and named by their content so that it keeps them."""

import gzip
from collections.abc import Callable
from functools import cache

from starlette.requests import Request
from starlette.responses import Response

from svm_ui.frontend.assets import bundle, plotly_script

SCRIPTS: dict[str, Callable[[], bytes]] = {
    "app.js": lambda: bundle("app.js").encode(),
    "plotly.js": lambda: plotly_script().read_bytes(),
    "embed.js": lambda: bundle("embed.js").encode(),
    "typesetter.js": lambda: bundle("typesetter.js").encode(),
}


def prepare() -> None:
    for name in SCRIPTS:
        _compressed(name)


async def script(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in SCRIPTS:
        return Response(status_code=404)
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return Response(SCRIPTS[name](), 200, headers, "text/javascript")
    headers["Content-Encoding"] = "gzip"
    return Response(_compressed(name), 200, headers, "text/javascript")


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(SCRIPTS[name](), compresslevel=6)
