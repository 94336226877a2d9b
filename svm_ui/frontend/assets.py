"""Where the bundled scripts and their libraries are."""

import hashlib
import json
from functools import cache
from importlib.metadata import distribution, version
from pathlib import Path

FRONTEND = Path(__file__).parent


def plotly_script() -> Path:
    return Path(str(distribution("plotly").locate_file("plotly/package_data/plotly.min.js")))


@cache
def palettes() -> dict[str, dict[str, str]]:
    """The colours of the light and the dark theme."""
    return dict(json.loads((FRONTEND / "plot" / "palettes.json").read_bytes()))


@cache
def bundle(name: str) -> str:
    """One of the scripts that `npm run build` writes."""
    return (FRONTEND / "built" / name).read_text(encoding="utf-8")


@cache
def scripts_path() -> str:
    """Relative to any page. It changes with the scripts, since browsers keep them for good."""
    everything = bundle("app.js") + bundle("embed.js") + version("plotly") + version("streamlit")
    return f"svm/scripts/{hashlib.sha256(everything.encode()).hexdigest()[:12]}"
