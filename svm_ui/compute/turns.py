"""One slot for heavy work, first come, first served, and how a waiting visitor hears of it."""

import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from dataclasses import dataclass

Report = Callable[[int], None]  # takes the number of other jobs ahead; may raise, to give up
Watcher = Callable[[], AbstractContextManager[Report]]

_REPORT_EVERY = 0.2  # seconds

_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)
_in_slot = ContextVar("in_slot", default=False)


@dataclass(eq=False)
class _Ticket:
    job: Hashable


_line: list[_Ticket] = []  # the first has the slot
_moved = threading.Condition()


@contextmanager
def watched(watcher: Watcher) -> Iterator[None]:
    """Within the block, `watcher` is entered for the length of each wait that is not brief."""
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


def has_slot() -> bool:
    return _in_slot.get()


def wait(is_over: Callable[[float], bool], ahead: Callable[[], int] = lambda: 0) -> None:
    """`is_over` blocks for up to the seconds that it is given."""
    if is_over(_REPORT_EVERY):
        return
    watcher = _watcher.get()
    with watcher() if watcher else nullcontext(lambda _: None) as report:
        report(ahead())
        while not is_over(_REPORT_EVERY):
            report(ahead())


@contextmanager
def turn(job: Hashable, is_done: Callable[[], bool]) -> Iterator[None]:
    """Enter with the slot, or without it as soon as someone else has done the job."""
    if has_slot():
        yield
        return
    ticket = _Ticket(job)

    def is_over(seconds: float) -> bool:
        with _moved:
            return _moved.wait_for(lambda: _line[0] is ticket or is_done(), seconds)

    def ahead() -> int:
        with _moved:
            jobs = list(dict.fromkeys(each.job for each in _line))
        return jobs.index(job)

    with _moved:
        _line.append(ticket)
    try:
        wait(is_over, ahead)
        _in_slot.set(True)
        yield
    finally:
        _in_slot.set(False)
        with _moved:
            _line.remove(ticket)
            _moved.notify_all()
