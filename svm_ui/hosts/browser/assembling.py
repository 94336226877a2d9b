"""Puts a site together, for the command and for “Download as a site” alike."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import PurePosixPath

from svm_ui.frontend.assets import bundle
from svm_ui.hosts.browser.pages import Site, pages
from svm_ui.hosts.browser.stills import Shared
from svm_ui.hosts.browser.taught import COURSE, Taught
from svm_ui.lessons.serving import served

LISTING = "files.json"  # of the other assets, from which a site can make another
_LARGE = ("pyodide/pyodide.asm.wasm", "stdlib.bin", "python.bin")


def site_files(
    assets: Mapping[str, bytes], taught: Taught, stills: Mapping[str, str], shared: Shared, app: str
) -> dict[str, bytes]:
    """Returns the site's files. Call it while `taught` is served.

    A page comes after all that it loads.

    Every address but a page's is named by its content, so no cache mixes two sites.
    """
    assets = {**assets, LISTING: json.dumps(sorted(assets)).encode()}
    folder = f"playground-{_fingerprint(assets)}"
    addresses = {name: f"{name}?{_fingerprint({name: each})}" for name, each in taught.items()}
    site = Site(
        assets=folder,
        sizes={PurePosixPath(name).name: len(assets[name]) for name in _LARGE},
        taught=list(addresses.values()),
        shared=shared,
        app=app,
        title=served().title if COURSE in taught else "SVM Playground",
        home="lessons" if COURSE in taught else "playground",
    )
    files = {f"{folder}/{name}": content for name, content in assets.items()} | dict(taught)
    html = {name: page.encode() for name, page in pages(site, stills).items()}
    kept = {
        "version": f"{folder} {_fingerprint(html)}",
        "files": [addresses.get(name, name) for name in files | html],
    }
    script = f"self.SITE = {json.dumps(kept)};\n{bundle('offline.js')}"
    return files | html | {"offline.js": script.encode()}


def _fingerprint(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode())
        digest.update(files[name])
    return digest.hexdigest()[:12]
