"""Places in long work where whoever runs it may look in, and stop it by raising."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Supervisor = Callable[[float | None, float], None]  # takes the arguments of `checkpoint`

_supervisor: ContextVar[Supervisor | None] = ContextVar("supervisor", default=None)


def checkpoint(done: float | None = None, foreseen: float = 0.0) -> None:
    """Reports progress: `done` is the share of the whole job, and `foreseen` the rough seconds of
    its next part.
    """
    if supervisor := _supervisor.get():
        supervisor(done, foreseen)


@contextmanager
def supervised(supervisor: Supervisor) -> Iterator[None]:
    token = _supervisor.set(supervisor)
    try:
        yield
    finally:
        _supervisor.reset(token)
