"""Work that may be heavy. The host that runs the app says how such a job is run."""

import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from svm_core.checkpoints import supervised
from svm_core.errors import SVMError, TimeBudgetError

Job = Callable[[], Any]  # it must pickle, and use no cache
Keep = Callable[[Any], object]  # puts an outcome in its cache
# Takes the job's cache key, a label for its progress bar, the job and `keep`. Gives the outcome.
Runner = Callable[[Hashable, str, Job, Keep], Any]

READING, GROUPING = OF_FILES = "Reading the file", "Looking for rows that belong together"  # labels
LIGHT_SECONDS = 0.3  # of processor time
_clock = getattr(time, "thread_time", time.perf_counter)  # a browser has only the one thread


class LeftError(BaseException):
    """A runner raises it when the visitor has left, or has asked for something else."""


class HeavyError(BaseException):
    """It must pass through readers that take any `Exception` for a damaged file."""


def outcome_of(job: Job) -> Any:
    """Runs the job and returns its value, or its `SVMError`."""
    try:
        return job()
    except SVMError as error:
        return without_frames(error)


def without_frames(error: SVMError) -> SVMError:
    """Returns a copy of the error to keep or to raise again, which keeps no solver's arrays in
    memory.
    """
    copy = type(error).__new__(type(error))
    copy.args = error.args
    vars(copy).update(vars(error))
    return copy


def light_outcome_of(job: Job) -> Any:
    """Raises `HeavyError` once the job has used, or foresees, more than `LIGHT_SECONDS`."""
    start = _clock()

    def stay_light(_done: float | None, foreseen: float) -> None:
        if _clock() - start + foreseen > LIGHT_SECONDS:
            raise HeavyError

    with supervised(stay_light):
        return outcome_of(job)


def out_of_time(seconds: float) -> TimeBudgetError:
    return TimeBudgetError(
        f"This ran out of its {seconds:g} seconds. Use a sample of the points, a larger λ or a "
        "smoother kernel."
    )


def in_line(_key: Hashable, _label: str, job: Job, keep: Keep) -> Any:
    """Runs the job at once, however long it takes."""
    keep(found := outcome_of(job))
    return found


def only_if_light(_key: Hashable, _label: str, job: Job, keep: Keep) -> Any:
    """Runs the job only if it is light, because a held gesture cannot wait for a heavy job."""
    keep(found := light_outcome_of(job))
    return found


_runner: ContextVar[Runner] = ContextVar("runner", default=in_line)


@contextmanager
def run_by(runner: Runner) -> Iterator[None]:
    token = _runner.set(runner)
    try:
        yield
    finally:
        _runner.reset(token)


def run(key: Hashable, label: str, job: Job, keep: Keep) -> Any:
    return _runner.get()(key, label, job, keep)


@dataclass(frozen=True)
class Series:
    """Describes jobs that share one progress bar.

    Each job reports how much of the whole series is done.
    """

    done: float  # before the present job
    stop: dict[str, Any]  # the action that ends the series


_series: ContextVar[Series | None] = ContextVar("series", default=None)


@contextmanager
def within(series: Series) -> Iterator[None]:
    token = _series.set(series)
    try:
        yield
    finally:
        _series.reset(token)


def progress(text: str, done: float | None) -> dict[str, object]:
    """Returns what the browser is told about the job that this thread waits for."""
    if series := _series.get():
        return {"text": text, "done": done or series.done, "stop": series.stop}
    return {"text": text, "done": done}
