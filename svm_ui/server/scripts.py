"""The browser's scripts: compressed once, and named by their content so that it keeps them."""

import gzip
from collections.abc import Callable
from functools import cache

from starlette.requests import Request
from starlette.responses import Response

from svm_ui.canvas.bundle import bundle, plotly_script
from svm_ui.server import internals

_SCRIPTS: dict[str, Callable[[], bytes]] = {
    "tab.js": lambda: bundle("tab/main.js").encode(),
    "plotly.js": lambda: plotly_script().read_bytes(),
    "katex.js": lambda: internals.katex_script().read_bytes(),
}


def prepare() -> None:
    for name in _SCRIPTS:
        _compressed(name)


async def script(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _SCRIPTS:
        return Response(status_code=404)
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return Response(_SCRIPTS[name](), 200, headers, "text/javascript")
    headers["Content-Encoding"] = "gzip"
    return Response(_compressed(name), 200, headers, "text/javascript")


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(_SCRIPTS[name](), compresslevel=6)
