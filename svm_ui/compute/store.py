"""A bounded cache that computes each value once, however many visitors ask at the same time."""

import math
import threading
import traceback
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from time import monotonic
from typing import Any, TypeVar

import cachetools

from svm_core.errors import SVMError, TimeBudgetError
from svm_ui.compute import turns
from svm_ui.compute.sizes import bytes_of

T = TypeVar("T")

# Running out of time may be the fault of a busy moment, so it is soon forgotten. Until then it is
# kept, or every pan of the picture would wait out the budget again.
RETRY_AFTER = 600  # seconds
_OVERHEAD = 100_000  # bytes charged to every entry, which also bounds their number


@dataclass(frozen=True)
class _Entry:
    outcome: Any  # a value or an SVMError
    size: int
    expires: float


class Store:
    """The most recently used outcomes, up to a number of megabytes. A larger one is kept alone."""

    def __init__(self, megabytes: int) -> None:
        budget = megabytes * 2**20
        self._entries: cachetools.LRUCache[Hashable, _Entry] = cachetools.LRUCache(
            budget, getsizeof=lambda entry: min(budget, entry.size)
        )
        self._under_way: dict[Hashable, threading.Event] = {}
        self._lock = threading.Lock()

    def get(
        self,
        key: Hashable,
        make: Callable[[], T],
        size: Callable[[T], int] = bytes_of,
        *,
        heavy: bool = False,
    ) -> T:
        """An `SVMError` is kept like a value. After any other, the next to ask starts again."""

        def find_or_make() -> _Entry:
            return self._find(key) or self._keep(key, _attempt(make, size))

        entry = self._find(key)
        if entry is None and (heavy or turns.has_slot()):
            # Whoever has the slot waits for nobody: the other might be waiting for the slot.
            with turns.turn(key, lambda: self._find(key) is not None):
                entry = find_or_make()
        elif entry is None:
            entry = self._one_at_a_time(key, find_or_make)
        if isinstance(entry.outcome, SVMError):
            raise _bare(entry.outcome)
        value: T = entry.outcome
        return value

    def _one_at_a_time(self, key: Hashable, work: Callable[[], _Entry]) -> _Entry:
        mine = threading.Event()
        while True:
            with self._lock:
                first = self._under_way.setdefault(key, mine)
            if first is mine:
                break
            turns.wait(first.wait)
        try:
            return work()
        finally:
            with self._lock:
                del self._under_way[key]
            mine.set()

    def _find(self, key: Hashable) -> _Entry | None:
        with self._lock:
            entry: _Entry | None = self._entries.get(key)
        return entry if entry and monotonic() < entry.expires else None

    def _keep(self, key: Hashable, entry: _Entry) -> _Entry:
        with self._lock:
            self._entries[key] = entry
        return entry


def _attempt(make: Callable[[], T], size: Callable[[T], int]) -> _Entry:
    try:
        made = make()
    except SVMError as error:
        life = RETRY_AFTER if isinstance(error, TimeBudgetError) else math.inf
        traceback.clear_frames(error.__traceback__)
        return _Entry(_bare(error), bytes_of(error) + _OVERHEAD, monotonic() + life)
    except BaseException as error:
        # An aborted fit's frames hold the solver's columns, which must go before the next turn.
        traceback.clear_frames(error.__traceback__)
        raise
    return _Entry(made, size(made) + _OVERHEAD, math.inf)


def _bare(error: SVMError) -> SVMError:
    """A copy without frames, so that what is kept never gathers those of a visitor's run."""
    copy = type(error).__new__(type(error))
    copy.args = error.args
    vars(copy).update(vars(error))
    return copy
