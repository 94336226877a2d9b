"""Puts a site together, for the command and for “Download as a site” alike."""

import hashlib
import json
from collections.abc import Mapping
from urllib.parse import quote

from svm_ui.frontend.assets import bundle
from svm_ui.hosts.browser.engine import LISTING
from svm_ui.hosts.browser.pages import START, VERSION_FILE, Site, pages
from svm_ui.hosts.browser.stills import Shared, Still
from svm_ui.hosts.browser.taught import COURSE, Taught
from svm_ui.lessons.serving import served

_LARGE = ("pyodide.asm.wasm.bin", "pyodide.asm.js.bin", "stdlib.bin", "python.bin")


def site_files(
    assets: Mapping[str, bytes],
    taught: Taught,
    stills: Mapping[str, Still],
    shared: Shared,
    app: str,
) -> dict[str, bytes]:
    """Returns the site's files. Call it while `taught` is served.

    A page comes after all that it loads.

    Every address but a page's is named by its content, so no cache mixes two sites.
    """
    assets = {**assets, LISTING: json.dumps(sorted(assets)).encode()}
    folder = f"playground-{_fingerprint(assets)}"
    addresses = {name: f"{name}?{_fingerprint({name: each})}" for name, each in taught.items()}
    parts = {
        f"{name}.js": f'self.svmStill = "{each.packed}";'.encode() for name, each in stills.items()
    }
    of_stills = f"playground-stills-{_fingerprint(parts)}"
    everything = repr((folder, of_stills, addresses, shared, app)).encode()
    site = Site(
        version=_fingerprint({"": everything}),
        assets=folder,
        stills=of_stills,
        sizes={name: len(assets[name]) for name in _LARGE},
        taught=list(addresses.values()),
        shared=shared,
        app=app,
        title=served().title if COURSE in taught else "SVM Playground",
        home="lessons" if COURSE in taught else "playground",
    )
    files = {f"{folder}/{name}": content for name, content in assets.items()} | dict(taught)
    files |= {f"{of_stills}/{name}": content for name, content in parts.items()}
    files[START] = bundle("start.js").encode()
    files |= {name: page.encode() for name, page in pages(site, stills).items()}
    addresses[START] = f"{START}?{site.version}"
    kept = {"version": site.version, "files": [addresses.get(name, quote(name)) for name in files]}
    script = f"self.SITE = {json.dumps(kept)};\n{bundle('offline.js')}"
    return files | {"offline.js": script.encode(), VERSION_FILE: json.dumps(site.version).encode()}


def _fingerprint(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode())
        digest.update(files[name])
    return digest.hexdigest()[:12]
