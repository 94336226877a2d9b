"""What the web worker calls, in the browser's Python. See `frontend/edition/worker.js`."""

import gc
import importlib
import json
import sys
import time
import zipfile
from collections.abc import Callable, Hashable, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from importlib.abc import MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Any

from svm_core.checkpoints import supervised
from svm_core.datasets import samples
from svm_ui.actions.request import Request
from svm_ui.compute import files, jobs
from svm_ui.frontend.assets import fetched, from_the_site
from svm_ui.hosts.browser.assembling import LISTING
from svm_ui.hosts.browser.copying import site_zip
from svm_ui.hosts.browser.taught import taught_in, teaching
from svm_ui.panels.site_download import sites_made_by
from svm_ui.respond import NoPage, message, respond
from svm_ui.settings.course import Course
from svm_ui.views.common import prefitted

TIME_BUDGET = 30.0  # seconds for one job
# Each is fetched when it is first imported.
LATE_PACKAGES = (
    *("chardet", "segno", "numpy.random", "numpy.fft", "numpy.polynomial", "numpy.testing"),
    *samples.PACKAGES.values(),
)
HOME = Path(__file__).parents[3]
_LOOK_EVERY = 0.25  # seconds

_assets: list[str] = []  # the names of the site's
_for_good = ExitStack()


def start(given: str) -> None:
    """The folder `given` has the list of the site's assets, and what the site teaches."""
    _for_good.enter_context(teaching(taught_in(Path(given))))
    _assets.extend(json.loads(Path(given, LISTING).read_bytes()))
    prefitted.FOLDER.mkdir(exist_ok=True)
    for name in _assets:
        if name.endswith(prefitted.ENDING):
            (prefitted.FOLDER / name).touch()
    sys.meta_path.append(_LateFinder())
    gc.freeze()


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


class _LateFinder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if name not in LATE_PACKAGES:
            return None
        with zipfile.ZipFile(fetched(HOME / f"{name}.zip")) as archive:
            archive.extractall(HOME)
        importlib.invalidate_caches()
        return PathFinder.find_spec(name, path)
