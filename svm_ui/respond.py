"""The one function that answers the browser. Every host carries its requests here."""

import logging
from contextlib import nullcontext
from dataclasses import dataclass, replace
from urllib.parse import parse_qsl, urlencode

from svm_core.errors import SVMError
from svm_ui import compute
from svm_ui.actions.request import Answer, Request, answer
from svm_ui.compute import jobs
from svm_ui.compute.files import MissingFileError
from svm_ui.encoding import encode
from svm_ui.lessons.catalogue import link_to
from svm_ui.panels.pages import lay_out
from svm_ui.parts import Download, Part, Plot, column, find
from svm_ui.settings import Settings

MOST_POINTS_HELD = 5000  # more take too long to send and to draw within a gesture

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Page:
    """Holds all that the browser shows."""

    answer: Answer
    settings: Settings  # what the parts describe; the browser has them in `answer.work`
    main: Part
    sidebar: Part | None
    file: bytes | None = None  # the download that was asked for


@dataclass(frozen=True)
class NoPage:
    """Says why there is no page.

    With neither field set, a held gesture has no quick picture, and must wait for its release.
    """

    missing: str = ""  # the digest of a file that the browser must send again
    failure: str = ""  # why the request's actions were not applied


Reply = Page | NoPage


def respond(request: Request, runner: jobs.Runner = jobs.in_line) -> Reply:
    """Applies the request's actions to its work, and lays out the page. `runner` runs each job."""
    gesture = compute.gesture(request.gesture) if request.gesture else nullcontext()
    try:
        with jobs.run_by(runner), gesture:
            return _page(request)
    except jobs.HeavyError:
        return NoPage()
    except MissingFileError as error:
        return NoPage(missing=error.digest)
    except ConnectionError:  # the browser edition fetches what few need only when they do
        return NoPage(failure="That needs a file of the site that did not load. Check the network.")
    except SVMError as error:
        return NoPage(failure=f"{error} Nothing has changed.")
    except Exception:  # noqa: BLE001  # the terminal gets the traceback, and the page a sentence
        _log.exception("A request for the page %r failed.", request.page)
        return NoPage(failure="A fault in the app stopped that. Your work is as it was before.")


def message(reply: Reply, number: int | None) -> bytes:
    """Encodes the reply as a line of JSON, followed by any file.

    `number` is the request's, if that could be read.
    """
    if isinstance(reply, NoPage):
        return encode({"number": number, **vars(reply)}) + b"\n"
    head = {
        "number": number,
        "answer": reply.answer,
        "query": "" if reply.settings.screen.is_held else urlencode(link_to(reply.settings).query),
        "main": reply.main,
        "sidebar": reply.sidebar,
        "hasFile": reply.file is not None,
    }
    return encode(head) + b"\n" + (reply.file or b"")


def _page(request: Request) -> Reply:
    found, settings = answer(request)
    if request.gesture and (found.refusal or len(compute.points(settings.data)) > MOST_POINTS_HELD):
        return NoPage()
    page = Page(found, settings, *lay_out(request.page, settings, found))
    if request.download and not found.refusal:
        for offered in find(column(page.main, page.sidebar), Download):
            if offered.name == request.download:
                return replace(page, file=offered.make())
        name, _, query = request.download.partition("?")
        over, values = (dict(parse_qsl(query)).get(each, "") for each in ("over", "values"))
        for plot in find(page.main, Plot):
            if plot.grids and plot.key == name:
                return replace(page, file=plot.grids.make(over, values))
    return page
