"""Modules that the first picture does not need are fetched when they are first imported."""

import json
from collections.abc import Callable, Collection, Mapping, Sequence
from importlib.abc import MetaPathFinder
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path, PurePosixPath

from svm_core.datasets import samples
from svm_core.solvers.iterates import RECORDS
from svm_ui.hosts.browser.archives import archive, unpack

INDEX = "late.json"  # has each such module's archive and path
STANDARD = "_standard"  # the folder of those from the standard library
# Each of these has an archive of its own, with its data files.
_PACKAGES = (
    *("chardet", "segno", "python_calamine", "latex2mathml", RECORDS, *samples.PACKAGES.values()),
    *("numpy.random", "numpy.fft", "numpy.polynomial", "numpy.testing"),
)
_OF_EVALUATE = ("svm_core/evaluation/", "svm_ui/views/evaluate/")


def split_up(
    files: Mapping[str, bytes], early: Collection[str], used: Collection[str]
) -> dict[str, bytes]:
    """Returns python.bin and the later archives, by name.

    The first pictures import the modules `early`, and all the stills together import `used`.
    """
    groups: dict[str, dict[str, bytes]] = {}
    index = {}
    for path, content in sorted(files.items()):
        module = _module_at(path)
        own = next(
            (each for each in _PACKAGES if path.startswith(each.replace(".", "/") + "/")), ""
        )
        if module in early or (not module and not own):
            name = "python"
        elif own or path.startswith(_OF_EVALUATE):
            name = own or "evaluate"
        else:
            name = "pages" if module in used or path.startswith("svm_") else "rare"
        groups.setdefault(name, {})[path] = content
        if module and name != "python":
            index[module] = f"{name}.bin", path
    groups["python"][INDEX] = json.dumps(index).encode()
    return {f"{name}.bin": archive(each) for name, each in groups.items()}


def _module_at(path: str) -> str:
    file = PurePosixPath(path.removeprefix(f"{STANDARD}/"))
    if file.suffix not in (".py", ".pyc", ".so"):
        return ""
    return ".".join([*file.parts[:-1], file.name.partition(".")[0]]).removesuffix(".__init__")


class LateFinder(MetaPathFinder):
    def __init__(self, home: Path, fetch: Callable[[str], bytes]) -> None:
        self._home, self._fetch = home, fetch
        self._index: dict[str, list[str]] = json.loads((home / INDEX).read_bytes())

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if name not in self._index:
            return None
        holder, file = self._index[name]
        if not (self._home / file).exists():
            unpack(self._fetch(holder), self._home)
        return spec_from_file_location(name, self._home / file)
