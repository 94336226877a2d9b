"""This part of building a site runs in the browser's own Python, under Node.

It solves the still pictures, and notes which modules they import. It compiles those, since
compiling would take a visitor longer than importing.
"""

import json
import sys
import zipfile
from pathlib import Path

from svm_ui.actions.request import Request
from svm_ui.hosts.browser import engine
from svm_ui.hosts.browser.late_modules import STANDARD
from svm_ui.respond import message, respond

_OUTPUT = Path("/output")
_FIRST_VISITS = (("playground", ""), ("playground", "v=1&data=moons&kernelised=1"), ("lessons", ""))
_SHOWN = "svm_core/analysis/methods.py"  # a view shows this source
_OF_PYODIDE = ("pyodide", "_pyodide")  # it may import these before our finder is there
_NEVER_USED = {  # the largest such parts of the standard library
    *("_pyrepl", "doctest", "imaplib", "mailbox", "multiprocessing", "pdb", "pickletools"),
    *("pydoc", "smtplib", "unittest", "wsgiref", "xmlrpc"),
}


def run() -> None:
    """Reads `shared.json` and what a worker is given. Writes `found.json`, `python_stdlib.zip`
    and the compiled modules."""
    engine.start(str(_OUTPUT))
    for page, query in _FIRST_VISITS:
        message(respond(Request(page, {}, ({"do": "open_link", "query": query},))), 0)
    early, early_files = list(sys.modules), _files_imported()
    from svm_ui.hosts.browser.stills import stills

    solved = stills(json.loads((_OUTPUT / "shared.json").read_bytes()))
    found, used = {"stills": solved, "early": early, "used": list(sys.modules)}, _files_imported()
    (_OUTPUT / "found.json").write_text(json.dumps(found))
    for file in sorted(engine.HOME.rglob("*.py")):
        if str(file) in used and not file.match(_SHOWN):
            file.with_suffix(".pyc").write_bytes(_compiled(file.read_bytes(), str(file), 2))
            file.unlink()
    _split_standard_library(early_files, used)


def _files_imported() -> set[str]:
    return {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}


def _compiled(source: bytes, name: str, optimisation: int) -> bytes:
    import py_compile

    file, mode = Path("/tmp/module.py"), py_compile.PycInvalidationMode.UNCHECKED_HASH
    file.write_bytes(source)
    py_compile.compile(str(file), f"{file}c", name, True, optimisation, mode)
    return Path(f"{file}c").read_bytes()


def _split_standard_library(early: set[str], used: set[str]) -> None:
    """The early files are only stored in their zip, since it compresses better as a whole."""
    (path,) = (each for each in sys.path if each.endswith(".zip"))
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(_OUTPUT / "python_stdlib.zip", "w") as new:
        for entry in (each for each in old.infolist() if not each.is_dir()):
            content, name = old.read(entry), f"{path}/{entry.filename}"
            top = entry.filename.partition("/")[0].removesuffix(".py")
            if name in used and name.endswith(".py"):
                content = _compiled(content, name, 1 if top in _OF_PYODIDE else 2)
                entry.filename += "c"
            if name in early or top in _OF_PYODIDE:
                new.writestr(entry, content, zipfile.ZIP_STORED)
            elif name in used or top not in _NEVER_USED:
                (file := engine.HOME / STANDARD / entry.filename).parent.mkdir(
                    parents=True, exist_ok=True
                )
                file.write_bytes(content)
