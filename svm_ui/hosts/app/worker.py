"""A process for heavy jobs. There they compete with no visitor for the GIL, and can be killed."""

import multiprocessing
import os
import signal
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import psutil

from svm_core.checkpoints import supervised
from svm_core.errors import SolverError
from svm_ui.compute.jobs import Job, outcome_of

_LOOK_EVERY = 0.1  # seconds
_MOST_IDLE_BYTES = 300 * 2**20  # only the end of a process returns all of its memory


class Worker:
    """Runs jobs in a process that starts when first needed.

    Only one thread at a time may use it.
    """

    def __init__(self) -> None:
        self._running: tuple[psutil.Process, Any] | None = None

    def run(self, job: Job, look_in: Callable[[float | None], None]) -> Any:
        """Returns the job's outcome.

        `look_in` gets the share done; if it raises, the process is killed.
        """
        process, pipe = self._running = self._running or _start()
        is_reusable, kind, value = False, "done", None
        try:
            pipe.send(job)
            while kind == "done":
                look_in(value)
                if pipe.poll(_LOOK_EVERY):
                    kind, value = pipe.recv()
            is_reusable = process.memory_info().rss < _MOST_IDLE_BYTES
        except (EOFError, OSError, psutil.Error):
            raise SolverError(
                "The work stopped early, probably for lack of memory. Use a sample of the points."
            ) from None
        finally:
            if not is_reusable:
                self._running = None
                _kill(process)
        if kind == "bug":
            raise RuntimeError(value)
        return value


def _start() -> tuple[psutil.Process, Any]:
    context = multiprocessing.get_context("spawn")  # forking a server with threads is unsafe
    ours, theirs = context.Pipe()
    child = context.Process(target=_serve, args=(theirs,), daemon=True)
    child.start()
    theirs.close()
    return psutil.Process(child.pid), ours


def _kill(process: psutil.Process) -> None:
    with suppress(psutil.Error):
        for each in (*process.children(), process):
            each.kill()
    for child in multiprocessing.active_children():
        if child.pid == process.pid:
            child.join()


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which ends this
    if hasattr(os, "nice"):
        os.nice(10)
    reported = 0.0

    def report(done: float | None, _foreseen: float) -> None:
        nonlocal reported
        if done is not None and time.monotonic() > reported + _LOOK_EVERY:
            reported = time.monotonic()
            pipe.send(("done", done))

    with suppress(EOFError, BrokenPipeError), supervised(report):
        while True:
            job = pipe.recv()
            try:
                pipe.send(("outcome", outcome_of(job)))
            except Exception:  # noqa: BLE001  # the server raises it, with this traceback
                pipe.send(("bug", traceback.format_exc()))
