"""Mounting the component, and serving its scripts and plotly.js from this server."""

import hashlib
import importlib.util
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any

import streamlit as st
from streamlit.components.v1 import declare_component

STATIC = Path(__file__).parent / "static"

# Browsers keep served files, so each folder's name changes with its content.
_SCRIPTS = hashlib.sha256(b"".join(map(Path.read_bytes, sorted(STATIC.iterdir())))).hexdigest()[:10]
_PLOTLY = f"plotly-{version('plotly')}"

# This text travels with every message, so it only loads the real module. Streamlit also calls
# the returned clean-up for a superseded update, hence the test that the node is really gone.
_LOADER = f"""
const load = () => import(new URL("component/{__name__}.{_SCRIPTS}/main.js", document.baseURI));
export default (part) => {{
  load().then((main) => main.update(part, "component/{__name__}.{_PLOTLY}/plotly.min.js"));
  return () => setTimeout(() => load().then((main) => main.sweep()));
}};
"""

_component = st.components.v2.component("svm_canvas", js=_LOADER, isolate_styles=False)


def serve_scripts() -> None:
    """Register the folders with the server. This only works during a run."""
    plotly = importlib.util.find_spec("plotly")
    assert plotly is not None
    declare_component(_SCRIPTS, path=STATIC)
    declare_component(_PLOTLY, path=Path(str(plotly.origin)).parent / "package_data")


def mount(kind: str, key: str, data: dict[str, Any], **callbacks: Callable[[], None]) -> None:
    _component(key=key, data={"kind": kind, "target": key, **data}, **callbacks)  # type: ignore[arg-type]
