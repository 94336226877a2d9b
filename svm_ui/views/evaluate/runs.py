"""A run of many fits, done as a series of short jobs. It can be stopped, and keeps what it has.

A run starts when the setting `run` holds its name, so a change to anything that it depends on
leaves it waiting. Only one that `is_short` starts by itself, and not while `run` is `STOPPED`.
"""

import hashlib
import time
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

import numpy as np

from svm_core.arrays import Floats
from svm_core.checkpoints import checkpoint
from svm_ui.compute import jobs
from svm_ui.compute.store import Store

STOPPED = "stopped"
JOB_SECONDS = 2.0  # after which a job begins no further fit

_STOP = {"do": "set_field", "name": "run", "value": STOPPED}
_ledgers, _jobs = Store(32), Store(4)


class Plan(Protocol):
    @property
    def shape(self) -> tuple[int, int]: ...

    def results(self, start: int) -> Iterator[Sequence[float]]: ...


@dataclass(frozen=True, eq=False)
class Run:
    name: str
    results: Floats  # a row for each fit that is done
    size: int

    @property
    def is_done(self) -> bool:
        return len(self.results) == self.size


@dataclass(eq=False)
class _Ledger:
    """Holds a run's results so far.

    Visitors who share a run write the same values to it, so it needs no lock.
    """

    results: Floats
    count: int = 0


def run_of(key: Hashable, label: str, plan: Plan, wanted: str, *, is_short: bool) -> Run:
    """Returns the run as far as it has come.

    `wanted` is the setting `run`, and `key` must have a stable repr.
    """
    name, size = hashlib.sha256(repr(key).encode()).hexdigest()[:16], plan.shape[0]
    ledger = _ledgers.get(key, lambda: _Ledger(np.empty(plan.shape)))
    may_work = wanted == name or (is_short and wanted != STOPPED)
    while may_work and (start := ledger.count) < size:
        with jobs.within(jobs.Series(start / size, _STOP)):
            found = _jobs.work(
                (key, start),
                f"{label}: {start:,} of {size:,} fits",
                partial(_job, plan, start),
            )
        ledger.results[start : start + len(found)] = found
        ledger.count = max(ledger.count, start + len(found))
    return Run(name, ledger.results[: ledger.count], size)


def _job(plan: Plan, start: int) -> jobs.Job:
    return partial(_next_results, plan, start)


def _next_results(plan: Plan, start: int) -> Floats:
    checkpoint(foreseen=JOB_SECONDS if start else 0)  # a run that needs a second job is heavy
    deadline, found = time.monotonic() + JOB_SECONDS, []
    for each in plan.results(start):
        found.append(each)
        checkpoint((start + len(found)) / plan.shape[0])
        if time.monotonic() > deadline:
            break
    return np.array(found, dtype=float)
