"""The scripts as one module, so that a browser needs one request and a file can hold them all."""

import hashlib
import json
import re
from functools import cache
from importlib.metadata import distribution, version
from pathlib import Path

STATIC = Path(__file__).parent / "static"

_IMPORT = re.compile(r'^import (?:(?:\{[^}]*\}|\w+) from )?"([^"]+)".*;\n', re.MULTILINE)


def plotly_script() -> Path:
    return Path(str(distribution("plotly").locate_file("plotly/package_data/plotly.min.js")))


@cache
def palettes() -> dict[str, dict[str, str]]:
    """The colours of the light and the dark theme."""
    return dict(json.loads((STATIC / "plot" / "palettes.json").read_bytes()))


@cache
def scripts_path() -> str:
    """Relative to any page. It changes with the scripts, since browsers keep them for good."""
    everything = (
        bundle("tab/main.js") + bundle("alone/embed.js") + version("plotly") + version("streamlit")
    )
    return f"svm/scripts/{hashlib.sha256(everything.encode()).hexdigest()[:12]}"


@cache
def bundle(entry: str) -> str:
    """Modules are laid end to end, so their top-level names must differ. Only `entry` exports."""
    texts: dict[Path, str] = {}

    def add(file: Path, importers: tuple[Path, ...]) -> None:
        if file in texts or file in importers:
            return
        text = file.read_text(encoding="utf-8")
        if file.suffix == ".css":
            style = f"{{ textContent: {json.dumps(text)} }}"
            text = f'document.head.append(Object.assign(document.createElement("style"), {style}));'
        elif file.suffix == ".json":
            text = f"const {file.stem.upper()} = {text};"
        for name in _IMPORT.findall(text):
            add((file.parent / name).resolve(), (*importers, file))
        text = _IMPORT.sub("", text)
        texts[file] = re.sub("^export ", "", text, flags=re.MULTILINE) if importers else text

    add((STATIC / entry).resolve(), ())
    return "\n".join(texts.values())


def classic_script(entry: str) -> str:
    """A page that is opened from a file may load no module."""
    return f'(() => {{"use strict";\n{bundle(entry)}\n}})();'
