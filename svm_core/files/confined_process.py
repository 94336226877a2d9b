"""The script of the process that `confinement.confined` starts: one pickled call in, one out."""

import os
import pickle
import sys
from contextlib import suppress
from pathlib import Path
from types import ModuleType


class _Hiding:
    """Acts as an import finder that makes some modules seem not to be installed."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self.names = names

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name in self.names:
            raise ModuleNotFoundError(name)


def _limit_growth(most_bytes: int) -> None:
    with suppress(ImportError, OSError, ValueError):  # only Linux has all of this
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        pages = int(Path("/proc/self/statm").read_text().split()[5])
        limit = pages * resource.getpagesize() + most_bytes
        resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))


def _main(most_bytes: str, *unused_modules: str) -> None:
    # An empty package stands in for svm_core, whose own start imports the solvers.
    package = sys.modules["svm_core"] = ModuleType("svm_core")
    package.__path__ = [str(Path(__file__).parents[1])]
    sys.meta_path.insert(0, _Hiding(unused_modules))
    from svm_core.errors import DataError
    from svm_core.files import confinement

    confinement.can_start_process = False
    work = pickle.load(sys.stdin.buffer)
    _limit_growth(int(most_bytes))
    try:
        outcome = work()
    except DataError as error:
        outcome = error
    pickle.dump(outcome, sys.stdout.buffer, protocol=5)
    sys.stdout.buffer.flush()
    os._exit(0)  # freeing millions of objects one by one is slow


if __name__ == "__main__":
    _main(*sys.argv[1:])
