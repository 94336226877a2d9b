"""Work is tried at once. If it proves heavy, it queues for a worker process.

Files have a worker of their own, so that reading one never waits for a fit.

Everyone who wants the same result shares one task, which ends soon after the last of them leaves.
"""

import threading
import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from svm_core.limits import TIME_BUDGET
from svm_ui.compute.jobs import (
    OF_FILES,
    HeavyError,
    Job,
    Keep,
    Runner,
    light_outcome_of,
    out_of_time,
    outcome_of,
)
from svm_ui.hosts.app.worker import Worker

Watcher = Callable[[str, float | None], None]  # a sentence and the share done; may raise, to leave

_GRACE = 0.8  # seconds; a newer request leaves a task and comes straight back to it
_REPORT_EVERY = 0.2


class _AbandonedError(Exception):
    pass


@dataclass(eq=False)
class _Task:
    keep: Keep
    lane: "_Lane"
    result: Future[Any] = field(default_factory=Future)
    done: float | None = None
    visitors: int = 0
    left_at: float = 0.0

    @property
    def is_abandoned(self) -> bool:
        return not self.visitors and time.monotonic() > self.left_at + _GRACE


@dataclass(eq=False)
class _Lane:
    line: list[_Task] = field(default_factory=list)
    worker: Worker = field(default_factory=Worker)
    dispatcher: ThreadPoolExecutor = field(default_factory=lambda: ThreadPoolExecutor(1, "queue"))


_tasks: dict[Hashable, _Task] = {}
_lock = threading.Lock()
_for_files, _for_fits = _Lane(), _Lane()


def queued(watcher: Watcher) -> Runner:
    """Returns the server's runner. `watcher` is told about the progress of a heavy job."""
    return partial(_outcome, watcher)


def _outcome(watcher: Watcher, key: Hashable, label: str, job: Job, keep: Keep) -> Any:
    while True:
        mine = _Task(keep, _for_files if label in OF_FILES else _for_fits)
        with _lock:
            task = _tasks.setdefault(key, mine)
            task.visitors += 1
        try:
            if task is mine:
                _begin(key, task, job, lambda: watcher(f"{label}…", None))
            while not wait([task.result], _REPORT_EVERY).done:
                watcher(_status(task, label), task.done)
            return task.result.result()
        except _AbandonedError:
            continue  # by whoever began it
        finally:
            with _lock:
                task.visitors, task.left_at = task.visitors - 1, time.monotonic()


def _begin(key: Hashable, task: _Task, job: Job, announce: Callable[[], None]) -> None:
    try:
        try:
            return _end(key, task, light_outcome_of(job))
        except HeavyError:
            pass  # leaving the handler frees the attempt's arrays before the wait
        announce()
    except BaseException:
        _fail(key, task, _AbandonedError())
        raise
    with _lock:
        task.lane.line.append(task)
    task.lane.dispatcher.submit(_take_turn, key, task, job)
    return None


def _take_turn(key: Hashable, task: _Task, job: Job) -> None:
    deadline = time.monotonic() + TIME_BUDGET

    def look_in(done: float | None) -> None:
        task.done = done
        if task.is_abandoned:
            raise _AbandonedError
        if time.monotonic() > deadline:
            raise out_of_time(TIME_BUDGET)

    try:
        look_in(None)
        _end(key, task, outcome_of(lambda: task.lane.worker.run(job, look_in)))
    except Exception as error:  # noqa: BLE001  # raised again for each visitor who waits
        _fail(key, task, error)
    finally:
        with _lock:
            task.lane.line.remove(task)


def _end(key: Hashable, task: _Task, found: object) -> None:
    task.keep(found)
    with _lock:
        del _tasks[key]
    task.result.set_result(found)


def _fail(key: Hashable, task: _Task, error: Exception) -> None:
    with _lock:
        del _tasks[key]
    task.result.set_exception(error)


def _status(task: _Task, label: str) -> str:
    with _lock:
        line = task.lane.line
        before = line[: line.index(task)] if task in line else []
    ahead = sum(each.visitors > 0 for each in before)
    if not ahead:
        return f"{label}…"
    return f"Waiting for a turn, behind {ahead} large {'job' if ahead == 1 else 'jobs'}…"
