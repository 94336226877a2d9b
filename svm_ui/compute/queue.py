"""Work is tried at once. If it proves heavy, it queues for the one worker process.

Everyone who wants the same result shares one task, which ends soon after the last of them leaves.
"""

import threading
import time
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from svm_core.checkpoints import supervised
from svm_core.errors import TimeBudgetError
from svm_core.limits import TIME_BUDGET
from svm_ui.compute.worker import Job, Worker, outcome_of

Watcher = Callable[[str, float | None], None]  # a sentence and the share done; may raise, to leave

LIGHT_SECONDS = 0.3  # of processor time
_GRACE = 0.8  # seconds; a rerun of the page leaves a task and comes straight back to it
_REPORT_EVERY = 0.2

_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


class _HeavyError(BaseException):
    """It must pass through readers that take any `Exception` for a damaged file."""


class _AbandonedError(Exception):
    pass


@dataclass(eq=False)
class _Task:
    keep: Callable[[Any], object]
    result: Future[Any] = field(default_factory=Future)
    done: float | None = None
    visitors: int = 0
    left_at: float = 0.0

    @property
    def is_abandoned(self) -> bool:
        return not self.visitors and time.monotonic() > self.left_at + _GRACE


_tasks: dict[Hashable, _Task] = {}
_line: list[_Task] = []
_lock = threading.Lock()
_worker, _dispatcher = Worker(), ThreadPoolExecutor(1, "queue")


@contextmanager
def watched(watcher: Watcher) -> Iterator[None]:
    """Within the block, heavy work queues and `watcher` hears of it. Outside, it simply runs."""
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


def outcome(key: Hashable, label: str, job: Job, keep: Callable[[Any], object]) -> Any:
    """The job's value or its `SVMError`, which also goes to `keep`. The job must pickle."""
    watcher = _watcher.get()
    if watcher is None:
        keep(found := outcome_of(job))
        return found
    while True:
        mine = _Task(keep)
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
    start = time.thread_time()

    def stay_light(_done: float | None, foreseen: float) -> None:
        if time.thread_time() - start + foreseen > LIGHT_SECONDS:
            raise _HeavyError

    try:
        try:
            with supervised(stay_light):
                return _end(key, task, outcome_of(job))
        except _HeavyError:
            pass  # leaving the handler frees the attempt's arrays before the wait
        announce()
    except BaseException:
        _fail(key, task, _AbandonedError())
        raise
    with _lock:
        _line.append(task)
    _dispatcher.submit(_take_turn, key, task, job)
    return None


def _take_turn(key: Hashable, task: _Task, job: Job) -> None:
    deadline = time.monotonic() + TIME_BUDGET

    def look_in(done: float | None) -> None:
        task.done = done
        if task.is_abandoned:
            raise _AbandonedError
        if time.monotonic() > deadline:
            raise TimeBudgetError(
                f"This ran out of its {TIME_BUDGET:g} seconds. Use a sample of the points, "
                "a larger λ or a smoother kernel."
            )

    try:
        look_in(None)
        _end(key, task, outcome_of(lambda: _worker.run(job, look_in)))
    except Exception as error:  # noqa: BLE001  # raised again for each visitor who waits
        _fail(key, task, error)
    finally:
        with _lock:
            _line.remove(task)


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
        before = _line[: _line.index(task)] if task in _line else []
    ahead = sum(each.visitors > 0 for each in before)
    if not ahead:
        return f"{label}…"
    return f"Waiting for a turn, behind {ahead} large {'job' if ahead == 1 else 'jobs'}…"
