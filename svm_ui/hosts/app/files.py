"""Files to and from the tab.

What a browser stores outlives the tab, and over plain HTTP it has no cryptography of its own. So
the copy that it stores is sealed here, with the digest as the key. Only the tab knows that.
"""

import hashlib

import numpy as np
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response

from svm_ui.compute import files
from svm_ui.settings.saved import MAX_MEGABYTES


def sealed(content: bytes, digest: str) -> bytes:
    """Its own inverse. A key seals only the one content that it is the digest of."""
    stream = hashlib.shake_256(digest.encode()).digest(len(content))
    return (np.frombuffer(content, np.uint8) ^ np.frombuffer(stream, np.uint8)).tobytes()


async def take(request: Request) -> Response:
    """A file as it is, or with `?digest=`, a sealed copy. The reply is its digest."""
    length = request.headers.get("Content-Length", "")
    if not length.isdecimal() or int(length) > MAX_MEGABYTES * 2**20:
        return Response(status_code=413)
    try:
        body, key = await request.body(), request.query_params.get("digest")
    except ClientDisconnect:
        return Response(status_code=400)
    digest = await run_in_threadpool(lambda: files.keep(sealed(body, key) if key else body))
    return PlainTextResponse(digest)


def give(request: Request) -> Response:
    digest = request.path_params["digest"]
    try:
        copy = sealed(files.content(digest), digest)
    except files.MissingFileError:
        return Response(status_code=404)
    return Response(copy, headers={"Cache-Control": "no-store", "Content-Encoding": "identity"})
