"""The script of the process that `confinement.confined` starts: one pickled call in, one out."""

import os
import pickle
import sys
from pathlib import Path
from types import ModuleType


class _Hiding:
    """Acts as an import finder that makes some modules seem not to be installed."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self.names = names

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name in self.names:
            raise ModuleNotFoundError(name)


def _main(*unused_modules: str) -> None:
    # An empty package stands in for svm_core, whose own start imports the solvers.
    package = sys.modules["svm_core"] = ModuleType("svm_core")
    package.__path__ = [str(Path(__file__).parents[1])]
    sys.meta_path.insert(0, _Hiding(unused_modules))
    from svm_core.errors import DataError
    from svm_core.files import confinement

    confinement.can_start_process = False
    work = pickle.load(sys.stdin.buffer)
    try:
        outcome = work()
    except DataError as error:
        outcome = error
    pickle.dump(outcome, sys.stdout.buffer, protocol=5)
    sys.stdout.buffer.flush()
    os._exit(0)  # freeing millions of objects one by one is slow


if __name__ == "__main__":
    _main(*sys.argv[1:])
