"""What the web worker calls, in the browser's Python. See `frontend/edition/worker.js`."""

import gc
import importlib
import json
import os
import sys
import time
import zipfile
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from importlib.abc import MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Any

from svm_core.checkpoints import supervised
from svm_ui.actions.request import Request
from svm_ui.compute import files, jobs
from svm_ui.frontend.assets import fetched
from svm_ui.lessons.serving import FOLDER_VARIABLE
from svm_ui.respond import NoPage, message, respond

TIME_BUDGET = 30.0  # seconds for one job
# Each is fetched when it is first imported.
LATE_PACKAGES = ("chardet", "segno", "numpy.random", "numpy.fft", "numpy.polynomial")
HOME = Path(__file__).parents[3]
OWN_LESSONS = "lessons"  # the folder, beside the code, of a teacher's
_LOOK_EVERY = 0.25  # seconds


def start() -> None:
    os.environ[FOLDER_VARIABLE] = str(HOME / OWN_LESSONS)
    sys.meta_path.append(_LateFinder())
    gc.freeze()


def answer(text: str, token: str, tell: Callable[[str], object]) -> bytes:
    """The request is wanted for as long as the address `token` exists. `tell` takes progress."""
    import svm_site

    try:
        request = Request.read(json.loads(text))
    except ValueError:
        return message(NoPage(failure="That request could not be read. Reload the page."), None)
    budgeted = within_budget(tell, lambda: svm_site.exists(token))
    with suppress(jobs.LeftError):
        reply = respond(request, jobs.only_if_light if request.gesture else budgeted)
        return message(reply, request.number)
    return b""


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
