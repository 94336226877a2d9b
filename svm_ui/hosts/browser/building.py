"""Writes the browser edition. Nothing in the folder is touched until all of the site is made."""

import hashlib
import json
import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from svm_ui.frontend.assets import bundle
from svm_ui.hosts.app import internals
from svm_ui.hosts.app.scripts import SCRIPTS
from svm_ui.hosts.browser.licences import licences
from svm_ui.hosts.browser.pages import Site, pages
from svm_ui.hosts.browser.runtime import Runtime, runtime
from svm_ui.lessons.catalogue import lesson, lessons_of
from svm_ui.lessons.serving import served
from svm_ui.settings import Settings
from svm_ui.settings.values import LessonSettings

_ASSETS = re.compile("playground-[0-9a-f]{12}")
_LARGE = ("pyodide/pyodide.asm.wasm", "stdlib.bin", "python.bin")


def write_site(folder: Path, reader: Settings, lessons: Path | None = None, app: str = "") -> None:
    """In `reader`'s notation. `app` is the address of a copy of the app, to link to."""
    for name in lessons_of(served()):
        lesson(LessonSettings(name))  # a mistake in one is reported before the slow work
    shared = {"wbc": 1} if reader.say.uses_c else {}
    publish(folder, site_files(runtime(shared, lessons), shared, app))


def site_files(python: Runtime, shared: Mapping[str, int], app: str) -> dict[str, bytes]:
    """The assets come first, in a folder named by its content, so no cache mixes two sites."""
    assets = python.files | {name: SCRIPTS[name]() for name in ("plotly.js", "typesetter.js")}
    assets |= {
        name: bundle(name).encode() for name in ("edition.js", "edition-embed.js", "worker.js")
    }
    assets |= {"text.woff2": internals.text_font(), "licences.txt": licences()}
    everything = b"".join(assets.values()) + json.dumps([python.stills, app]).encode()
    home = f"playground-{hashlib.sha256(everything).hexdigest()[:12]}"
    site = Site(home, {name.rpartition("/")[2]: len(assets[name]) for name in _LARGE}, shared, app)
    files = {f"{home}/{name}": content for name, content in assets.items()}
    files |= {name: html.encode() for name, html in pages(site, python.stills).items()}
    kept = json.dumps({"assets": home, "files": list(files)})
    return files | {"offline.js": f"self.SITE = {kept};\n{bundle('offline.js')}".encode()}


def publish(folder: Path, files: Mapping[str, bytes]) -> None:
    """An earlier site's assets go last, so that the folder holds a whole site throughout."""
    for name, content in files.items():
        file = folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        (partial := file.with_name(f"{file.name}.part")).write_bytes(content)
        partial.replace(file)
    present = {name.partition("/")[0] for name in files}
    for each in folder.iterdir():
        if _ASSETS.fullmatch(each.name) and each.name not in present:
            shutil.rmtree(each)
