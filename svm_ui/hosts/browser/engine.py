"""What the web worker calls, in the browser's Python. See `frontend/edition/worker.js`."""

import gc
import json
import sys
import time
from collections.abc import Callable, Hashable
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any

from svm_core.checkpoints import supervised
from svm_ui.actions.request import Request
from svm_ui.compute import files, jobs
from svm_ui.frontend.assets import from_the_site
from svm_ui.hosts.browser.late_modules import INDEX, LateFinder
from svm_ui.hosts.browser.taught import taught_in, teaching
from svm_ui.panels.site_download import sites_made_by
from svm_ui.respond import NoPage, message, respond
from svm_ui.settings.course import Course

TIME_BUDGET = 30.0  # seconds for one job
LISTING = "files.json"  # of the other assets, from which a site can make another
HOME = Path(__file__).parents[3]
_LOOK_EVERY = 0.25  # seconds

_assets: list[str] = []  # the names of the site's
_for_good = ExitStack()


def start(given: str) -> None:
    """The folder `given` has the list of the site's assets, and what the site teaches."""
    _for_good.enter_context(teaching(taught_in(Path(given))))
    _assets.extend(json.loads(Path(given, LISTING).read_bytes()))
    if (HOME / INDEX).exists():  # while a site is built, every module is there
        sys.meta_path.insert(0, LateFinder(HOME, from_the_site))
    gc.freeze()
    gc.enable()  # the worker turned it off, since it only slows the imports


def answer(text: str, token: str, tell: Callable[[str], object]) -> bytes:
    """The request is wanted for as long as the address `token` exists. `tell` takes progress."""
    import svm_site

    try:
        request = Request.read(json.loads(text))
    except ValueError:
        return message(NoPage(failure="That request could not be read. Reload the page."), None)
    is_wanted = partial(svm_site.exists, token)
    budgeted = within_budget(tell, is_wanted)
    with suppress(jobs.LeftError), sites_made_by(partial(_site, tell, is_wanted)):
        reply = respond(request, jobs.only_if_light if request.gesture else budgeted)
        return message(reply, request.number)
    return b""


def _site(tell: Callable[[str], object], is_wanted: Callable[[], bool], course: Course) -> bytes:
    """A slow fit repeats the progress of the whole, so that one bar shows."""
    from svm_ui.hosts.browser.copying import site_zip

    progress = ""

    def report(text: str, done: float) -> None:
        nonlocal progress
        if not is_wanted():
            raise jobs.LeftError
        tell(progress := json.dumps(jobs.progress(text, done)))

    runner = within_budget(lambda _: tell(progress), is_wanted)
    return site_zip(course, _assets, from_the_site, report, runner)


def keep(content: Any, sealed_with: str) -> str:
    return files.keep(content.to_bytes(), sealed_with)


def sealed_copy(digest: str) -> bytes | None:
    with suppress(files.MissingFileError):
        return files.sealed_copy(digest)
    return None


def within_budget(tell: Callable[[str], object], is_wanted: Callable[[], bool]) -> jobs.Runner:
    """Runs one request's jobs in line. They report progress, and give way to a newer request."""
    looked = time.monotonic()

    def run(key: Hashable, label: str, job: jobs.Job, keep: jobs.Keep) -> Any:
        deadline, share = time.monotonic() + TIME_BUDGET, None

        def look_in(done: float | None, _foreseen: float = 0.0) -> None:
            nonlocal looked, share
            share = share if done is None else done
            if (now := time.monotonic()) > deadline:
                raise jobs.out_of_time(TIME_BUDGET)
            if now >= looked + _LOOK_EVERY:
                looked = now
                if not is_wanted():
                    raise jobs.LeftError
                tell(json.dumps(jobs.progress(f"{label}…", share)))

        def watched() -> Any:
            look_in(None)
            with supervised(look_in):
                return job()

        return jobs.in_line(key, label, watched, keep)

    return run
