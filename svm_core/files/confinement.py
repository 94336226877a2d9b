"""Reads a file in a process of its own, with limited memory and time.

A compressed or nested file can stand for gigabytes, and a damaged one can make a library abort.
Either ends only that process, and the caller gets a DataError. A browser has no processes, and
relies on the checks in `limits`.
"""

import os
import pickle
import re
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

from svm_core.checkpoints import checkpoint
from svm_core.environment import IN_BROWSER
from svm_core.errors import DataError
from svm_core.files.limits import MAX_READING_MEGABYTES, MAX_READING_SECONDS, OUT_OF_MEMORY, SMALLER

if TYPE_CHECKING:
    from concurrent.futures import Future

T = TypeVar("T")

can_start_process = not IN_BROWSER  # also False within the confined process

_SCRIPT = Path(__file__).with_name("confined_process.py")
_LIBRARIES_MEGABYTES = 120  # what the process holds before it reads
_LOOK_EVERY = 0.01  # seconds
# Threads and Arrow's own allocator keep memory that they no longer use, and the limit counts it.
_LEAN = {
    "OPENBLAS_NUM_THREADS": "1",
    "MALLOC_ARENA_MAX": "1",
    "ARROW_DEFAULT_MEMORY_POOL": "system",
}
_NO_MEMORY = re.compile(r"MemoryError|memory allocation|bad_alloc|(Unable to|Can.?.?t) allocate")


def confined(work: Callable[[], T], unused_modules: Sequence[str] = ()) -> T:
    """Returns the result of `work`, which must be picklable.

    Hiding `unused_modules` makes the start quicker.
    """
    if not can_start_process:
        try:
            return work()
        except MemoryError:
            raise DataError(OUT_OF_MEMORY) from None
    checkpoint(foreseen=1)  # so that a server queues it
    if isinstance(outcome := _outcome(work, unused_modules), DataError):
        raise outcome
    return cast(T, outcome)


def _outcome(work: Callable[[], object], unused_modules: Sequence[str]) -> object:
    from concurrent.futures import ThreadPoolExecutor
    from subprocess import PIPE, Popen

    script = [sys.executable, "-P", str(_SCRIPT)]
    env = os.environ | _LEAN | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    child: Any = Popen([*script, *unused_modules], stdin=PIPE, stdout=PIPE, stderr=PIPE, env=env)

    def exchange() -> object:
        with child.stdin:
            pickle.dump(work, child.stdin)
        return pickle.load(child.stdout)  # as it arrives, so that a large table is held only once

    with child, ThreadPoolExecutor(2) as threads:
        errors = threads.submit(child.stderr.read)
        try:
            outcome = threads.submit(exchange)
            _watch(child.pid, outcome)
            return outcome.result()
        except (EOFError, OSError, pickle.UnpicklingError) as error:
            error.add_note(report := errors.result().decode(errors="replace"))
            if _NO_MEMORY.search(report):
                raise DataError(OUT_OF_MEMORY) from None
            raise DataError("The file is damaged. Save it again, or as CSV.") from error
        finally:
            child.kill()


def _watch(pid: int, outcome: "Future[object]") -> None:
    """Waits for the outcome, and raises once the process passes a limit. Any system allows this."""
    from concurrent.futures import wait

    import psutil

    deadline = time.monotonic() + MAX_READING_SECONDS
    most_bytes = (MAX_READING_MEGABYTES + _LIBRARIES_MEGABYTES) * 10**6
    with suppress(psutil.NoSuchProcess):
        # On Windows, the Python of a virtual environment starts the real one as its child.
        family = [process := psutil.Process(pid)]
        while not wait([outcome], _LOOK_EVERY).done:
            if sys.platform == "win32":
                family = [process, *process.children()]
            if sum(each.memory_info().rss for each in family) > most_bytes:
                raise DataError(OUT_OF_MEMORY)
            if time.monotonic() > deadline:
                raise DataError(
                    f"Reading the file takes over {MAX_READING_SECONDS} seconds. {SMALLER}"
                )


@contextmanager
def refusing_damage(message: str) -> Iterator[None]:
    """Turns each library's own errors for a damaged file into a `DataError`.

    Lack of memory is not damage.
    """
    try:
        yield
    except DataError:
        raise
    except Exception as error:
        if _NO_MEMORY.search(repr(error)) or isinstance(error, MemoryError):
            raise MemoryError from error
        raise DataError(message) from error
