"""Files to and from the tab."""

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response

from svm_ui.compute import files
from svm_ui.settings.saved import MAX_MEGABYTES


async def take(request: Request) -> Response:
    """Receives a file as it is, or with `?digest=`, a sealed copy.

    The reply is the file's digest.
    """
    length = request.headers.get("Content-Length", "")
    if not length.isdecimal() or int(length) > MAX_MEGABYTES * 2**20:
        return Response(status_code=413)
    try:
        body, key = await request.body(), request.query_params.get("digest")
    except ClientDisconnect:
        return Response(status_code=400)
    digest = await run_in_threadpool(lambda: files.keep(body, key or ""))
    return PlainTextResponse(digest)


def give(request: Request) -> Response:
    digest = request.path_params["digest"]
    try:
        copy = files.sealed_copy(digest)
    except files.MissingFileError:
        return Response(status_code=404)
    return Response(copy, headers={"Cache-Control": "no-store", "Content-Encoding": "identity"})
