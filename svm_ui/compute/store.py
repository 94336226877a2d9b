"""A bounded cache of values, and of the errors that came in their place."""

import math
import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from time import monotonic
from typing import Any, TypeVar

import cachetools

from svm_core.environment import IN_BROWSER
from svm_core.errors import SVMError, TimeBudgetError
from svm_core.solvers.trail import Trail
from svm_ui.compute import jobs
from svm_ui.compute.jobs import outcome_of, without_frames
from svm_ui.compute.sizes import bytes_of

T = TypeVar("T")

# Running out of time may be the fault of a busy moment, so it is soon forgotten. Until then it is
# kept, or every pan of the picture would wait out the budget again.
RETRY_AFTER = 600  # seconds
_SHARE = 8 if IN_BROWSER else 1  # there one visitor has the caches, and memory is never given back
_OVERHEAD = 100_000  # bytes charged to every entry, which also bounds their number


@dataclass(frozen=True)
class _Entry:
    outcome: Any
    size: int
    expires: float


class Store:
    """Holds the most recently used outcomes, up to a number of megabytes.

    A larger outcome is kept alone.
    """

    def __init__(self, megabytes: int) -> None:
        budget = megabytes * 2**20 // _SHARE
        self._entries: cachetools.LRUCache[Hashable, _Entry] = cachetools.LRUCache(
            budget, getsizeof=lambda entry: min(budget, entry.size)
        )
        self._lock = threading.Lock()

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        """Returns the stored value, or makes it.

        `make` must always be quick, apart from any `work` it asks for.
        """
        home, place = self._home_of(key)
        entry = self._find(key) or home._find(place) or home._keep(place, outcome_of(make))
        value: T = _unless_error(entry.outcome)
        return value

    def work(self, key: Hashable, label: str, prepare: Callable[[], Callable[[], T]]) -> T:
        """Works like `get`, for what may be heavy.

        `prepare` gives a job that is picklable and uses no store.
        """
        home, place = self._home_of(key)
        if entry := self._find(key) or home._find(place):
            outcome = entry.outcome
        else:
            outcome = jobs.run((home, place), label, prepare(), partial(home._keep, place))
        value: T = _unless_error(outcome)
        return value

    def _home_of(self, key: Hashable) -> tuple["Store", Hashable]:
        """Returns the store in which a new outcome is kept, and its key there."""
        name = _gesture.get()
        return (self, key) if name is None else (_of_gestures, (name, self, key))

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


_gesture: ContextVar[str | None] = ContextVar("gesture", default=None)
_of_gestures = Store(32)


@contextmanager
def gesture(name: str) -> Iterator[None]:
    """Inside, every store is read as usual, but what is new is kept for this gesture alone.

    A gesture's fits start from its frame before. Where α is not unique they may differ from a cold
    fit's, so neither they nor anything made from them may reach a release or another visitor.
    """
    token = _gesture.set(name)
    try:
        yield
    finally:
        _gesture.reset(token)


def trail(kind: Hashable) -> Trail | None:
    """Returns where this gesture's last fit of this kind ended, or None outside a gesture."""
    return None if _gesture.get() is None else _of_gestures.get(("trail", kind), Trail)


def _unless_error(outcome: Any) -> Any:
    if isinstance(outcome, SVMError):
        raise without_frames(outcome)
    return outcome
