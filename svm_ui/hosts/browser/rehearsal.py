"""The part of building a site that runs in the browser's own Python, under Node.

It solves the still pictures. It then compiles every module that this needed, since compiling would
take a visitor longer than importing.
"""

import json
import py_compile
import sys
import zipfile
from importlib.util import cache_from_source
from pathlib import Path

from svm_ui.hosts.browser import engine
from svm_ui.hosts.browser.stills import stills

_OUTPUT = Path("/output")
_OURS = ("svm_core", "svm_ui")
_NEVER_USED = {  # the largest such parts of the standard library
    *("_pyrepl", "doctest", "imaplib", "mailbox", "multiprocessing", "pdb", "pickletools"),
    *("pydoc", "smtplib", "unittest", "wsgiref", "xmlrpc"),
}
_UNCHECKED = py_compile.PycInvalidationMode.UNCHECKED_HASH


def run() -> None:
    """Reads `shared.json` and what a worker is given. Writes `stills.json`, `python_stdlib.zip`
    and the compiled modules."""
    engine.start(str(_OUTPUT))
    shared = json.loads((_OUTPUT / "shared.json").read_bytes())
    (_OUTPUT / "stills.json").write_text(json.dumps(stills(shared)))
    used = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
    _compile_packages(used)
    _compile_standard_library(used)


def _compile_packages(used: set[str]) -> None:
    """Our own sources stay, because some views show their code."""
    for file in sorted(engine.HOME.rglob("*.py")):
        if file.relative_to(engine.HOME).parts[0] in _OURS:
            if str(file) in used:
                py_compile.compile(
                    str(file), cache_from_source(str(file)), None, True, 2, _UNCHECKED
                )
        elif str(file) in used:
            py_compile.compile(str(file), f"{file}c", None, True, 2, _UNCHECKED)
            file.unlink()


def _compile_standard_library(used: set[str]) -> None:
    """Its files are only stored, since the zip compresses better as a whole."""
    (path,) = (each for each in sys.path if each.endswith(".zip"))
    source, compiled = Path("/tmp/module.py"), Path("/tmp/module.pyc")
    with (
        zipfile.ZipFile(path) as old,
        zipfile.ZipFile(_OUTPUT / "python_stdlib.zip", "w") as new,
    ):
        for entry in old.infolist():
            content, name = old.read(entry), f"{path}/{entry.filename}"
            if name in used and name.endswith(".py"):
                source.write_bytes(content)
                py_compile.compile(str(source), str(compiled), name, True, 1, _UNCHECKED)
                content, entry.filename = compiled.read_bytes(), f"{entry.filename}c"
            if (
                name in used
                or entry.filename.partition("/")[0].removesuffix(".py") not in _NEVER_USED
            ):
                new.writestr(entry, content, zipfile.ZIP_STORED)
