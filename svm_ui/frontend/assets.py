"""Where the bundled scripts and their libraries are."""

import hashlib
import json
import sys
from functools import cache
from pathlib import Path

FRONTEND = Path(__file__).parent


def plotly_script() -> Path:
    if sys.platform == "emscripten":
        return fetched(FRONTEND / "plotly.js")
    from importlib.metadata import distribution

    return Path(str(distribution("plotly").locate_file("plotly/package_data/plotly.min.js")))


def fetched(file: Path) -> Path:
    """In a browser, a large file that few need is empty until it is fetched from the site."""
    if sys.platform == "emscripten" and not (file.exists() and file.stat().st_size):
        file.write_bytes(from_the_site(file.name))
    return file


def from_the_site(name: str) -> bytes:
    """Fetches one of the browser edition's assets."""
    import svm_site

    if (content := svm_site.fetch(name)) is None:
        raise ConnectionError(name)
    return bytes(content.to_bytes())


@cache
def palettes() -> dict[str, dict[str, str]]:
    """Returns the colours of the light and the dark theme."""
    return dict(json.loads((FRONTEND / "plot" / "palettes.json").read_bytes()))


@cache
def bundle(name: str) -> str:
    """Returns one of the scripts that `npm run build` writes."""
    return (FRONTEND / "built" / name).read_text(encoding="utf-8")


@cache
def scripts_path() -> str:
    """Returns the scripts' path, relative to any page.

    It changes with them, as browsers cache them for ever.
    """
    from importlib.metadata import version

    everything = "".join(map(bundle, ("app.js", "embed.js", "typesetter.js"))) + version("plotly")
    return f"svm/scripts/{hashlib.sha256(everything.encode()).hexdigest()[:12]}"
