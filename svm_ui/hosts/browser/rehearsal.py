"""The part of building a site that runs in the browser's own Python, under Node.

It solves the still pictures, which so are just what a visitor's browser will give. It then compiles
every module that this needed, since compiling would take a visitor longer than importing.
"""

import json
import py_compile
import sys
import zipfile
from collections.abc import Iterator
from importlib.util import cache_from_source
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from svm_ui.actions.request import Request
from svm_ui.hosts.browser import engine
from svm_ui.lessons.catalogue import link_to, places_of
from svm_ui.lessons.serving import served
from svm_ui.respond import Page, respond
from svm_ui.settings.screen import PAGES, Screen
from svm_ui.slides.packing import packed

_OUTPUT = Path("/output")
_OURS = ("svm_core", "svm_ui")
_NEVER_USED = {  # the largest such parts of the standard library
    *("_pyrepl", "doctest", "imaplib", "mailbox", "multiprocessing", "pdb", "pickletools"),
    *("pydoc", "smtplib", "unittest", "wsgiref", "xmlrpc"),
}
_UNCHECKED = py_compile.PycInvalidationMode.UNCHECKED_HASH


def run() -> None:
    """Reads `shared.json`. Writes `stills.json`, `python_stdlib.zip` and the compiled modules."""
    engine.start()
    shared = json.loads((_OUTPUT / "shared.json").read_bytes())
    stills = {
        page: packed([_still(page, shared, query) for query in _queries(page, shared)])
        for page in PAGES
    }
    stills |= {f"embed-{page}": packed([_still(page, {}, is_alone=True)]) for page in PAGES}
    (_OUTPUT / "stills.json").write_text(json.dumps(stills))
    used = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
    _compile_packages(used)
    _compile_standard_library(used)


def _queries(page: str, shared: dict[str, int]) -> Iterator[str]:
    if page != "lessons":
        yield ""
        return
    for place in places_of(served()):
        yield urlencode({"v": 1, "lesson": place.name, "step": place.step} | shared)


def _still(
    page: str, shared: dict[str, int], query: str = "", *, is_alone: bool = False
) -> dict[str, Any]:
    opening = {"do": "open_link", "query": query}
    reply = respond(Request(page, {"shared": shared}, (opening,), Screen(is_alone=is_alone)))
    if not isinstance(reply, Page):
        raise RuntimeError(f"The page {page}?{query} cannot be made. {reply.failure}")
    link = urlencode(link_to(reply.settings).query)
    return {"query": link, "main": reply.main, "sidebar": reply.sidebar}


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
