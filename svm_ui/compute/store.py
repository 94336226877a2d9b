"""A bounded cache of values, and of the errors that came in their place."""

import math
import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from time import monotonic
from typing import Any, TypeVar

import cachetools

from svm_core.errors import SVMError, TimeBudgetError
from svm_ui.compute import jobs
from svm_ui.compute.jobs import outcome_of, without_frames
from svm_ui.compute.sizes import bytes_of

T = TypeVar("T")

# Running out of time may be the fault of a busy moment, so it is soon forgotten. Until then it is
# kept, or every pan of the picture would wait out the budget again.
RETRY_AFTER = 600  # seconds
_OVERHEAD = 100_000  # bytes charged to every entry, which also bounds their number


@dataclass(frozen=True)
class _Entry:
    outcome: Any
    size: int
    expires: float


class Store:
    """The most recently used outcomes, up to a number of megabytes. A larger one is kept alone."""

    def __init__(self, megabytes: int) -> None:
        budget = megabytes * 2**20
        self._entries: cachetools.LRUCache[Hashable, _Entry] = cachetools.LRUCache(
            budget, getsizeof=lambda entry: min(budget, entry.size)
        )
        self._lock = threading.Lock()

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        """For what is always quick, apart from any `work` that it asks for."""
        entry = self._find(key) or self._keep(key, outcome_of(make))
        value: T = _unless_error(entry.outcome)
        return value

    def work(self, key: Hashable, label: str, prepare: Callable[[], Callable[[], T]]) -> T:
        """For what may be heavy. `prepare` gives a job that pickles, and that uses no store."""
        if entry := self._find(key):
            outcome = entry.outcome
        else:
            outcome = jobs.run((self, key), label, prepare(), partial(self._keep, key))
        value: T = _unless_error(outcome)
        return value

    def _find(self, key: Hashable) -> _Entry | None:
        with self._lock:
            entry: _Entry | None = self._entries.get(key)
        return entry if entry and monotonic() < entry.expires else None

    def _keep(self, key: Hashable, outcome: object) -> _Entry:
        life = RETRY_AFTER if isinstance(outcome, TimeBudgetError) else math.inf
        entry = _Entry(outcome, bytes_of(outcome) + _OVERHEAD, monotonic() + life)
        with self._lock:
            self._entries[key] = entry
        return entry


def _unless_error(outcome: Any) -> Any:
    if isinstance(outcome, SVMError):
        raise without_frames(outcome)
    return outcome
