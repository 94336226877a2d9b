"""Running the app without a browser."""

import html
import json
import re
from pathlib import Path

import numpy as np
from streamlit.testing.v1 import AppTest

APP = Path(__file__).resolve().parents[2] / "app.py"


def start(page=None, settings=None, *, arriving=False, **query):
    """With `arriving`, the very first run is of `page`, as after a deep link."""
    app = AppTest.from_file(str(APP), default_timeout=120)
    app.query_params.update(query)
    if arriving:
        return run(app.switch_page(f"pages/{page}.py"))
    run(app)
    if settings:
        visit(app).change(settings)
    if page:
        app.switch_page(f"pages/{page}.py")
    return run(app) if settings or page else app


def run(app):
    app.run()
    assert not app.exception, app.exception[0].stack_trace
    return app


def visit(app):
    return app.session_state["visit"]


def press(app, label):
    next(button for button in app.button if button.label.startswith(label)).click()
    return run(app)


def upload(app, content, name="file.csv"):
    app.sidebar.file_uploader[0].set_value((name, content, "text/csv"))
    return run(app)


def text(app):
    bodies = " ".join(block.proto.body for block in app.get("html"))
    return html.unescape(re.sub(r"<style>.*</style>|<[^>]+>", " ", bodies, flags=re.DOTALL))


def figures(app):
    parts = [json.loads(part.proto.json) for part in app.get("bidi_component")]
    return {part["target"]: part["figure"] for part in parts if part["kind"] == "figure"}


def traces(figure, role):
    return [trace for trace in figure["data"] if trace.get("meta") == role]


def places(figure, role):
    """The coordinates of all traces with that role, without the gaps between pieces."""
    found = [
        np.array([trace[axis] for axis in "xyz" if axis in trace], dtype=float).T
        for trace in traces(figure, role)
    ]
    stacked = np.vstack(found)
    return stacked[np.isfinite(stacked).all(axis=1)]
