"""One run of Streamlit: the tab's request comes in, and parts go out to places on the page.

The request is the value of one component. Streamlit sends that with every run, also after a change
of page or a restart, so no state is kept here.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

import streamlit as st

from svm_ui import views
from svm_ui.actions.request import Request
from svm_ui.compute import jobs
from svm_ui.compute.files import MissingFileError
from svm_ui.frontend.assets import scripts_path
from svm_ui.hosts.app import queue
from svm_ui.parts import Download, Part, encode, find
from svm_ui.settings import Settings
from svm_ui.settings.link import LOOPBACK

# This text travels with every part, so it only loads the real module.
_LOADER = f"""export default (part) => {{
  import(new URL("{scripts_path()}/tab.js", document.baseURI)).then((tab) => tab.receive(part));
}}"""


@dataclass
class Run:
    mount: Callable[..., Any]
    page: str
    serial: object = None
    request: Request | None = None
    settings: Settings = field(default_factory=Settings)
    wanted_download: object = None
    download: Download | None = None

    def send(self, key: str, payload: bytes = b"", **message: object) -> None:
        head = encode({"serial": self.serial, "page": self.page, **message})
        self.mount(key=key, data=head + b"\0" + payload)


_run: ContextVar[Run] = ContextVar("run")


def receive(page: str) -> Run:
    """The run has no request until the tab has spoken."""
    run = Run(st.components.v2.component("svm_canvas", js=_LOADER, isolate_styles=False), page)
    sent = run.mount(key="inbox", on_request_change=lambda: None).get("request")
    if isinstance(sent, dict):
        request = Request.read(sent)
        run.request = replace(request, screen=replace(request.screen, is_private=_is_private()))
        run.serial, run.wanted_download = sent.get("serial"), sent.get("download")
    return run


def _is_private() -> bool:
    """Behind a proxy the address is a loopback one, but other host names are let in."""
    hosts = st.get_option("server.allowedHosts") or ["any"]
    return {st.get_option("server.address"), *hosts} <= set(LOOPBACK)


@contextmanager
def answering(run: Run) -> Iterator[None]:
    """Within the block, heavy work shows its progress, and a lost file is asked for."""
    line, numbers = st.empty(), count()

    def report(text: str, done: float | None) -> None:
        # Streamlit raises here once the visitor has left or asked for something else.
        with line:
            run.send(f"progress_{next(numbers)}", progress={"text": text, "done": done})

    token = _run.set(run)
    try:
        with jobs.run_by(queue.queued(report)):
            yield
            payload = run.download.make() if run.download else b""
        last = {"done": True, "download": run.download and run.download.name}
    except MissingFileError as error:
        payload, last = b"", {"missing": error.digest}
    finally:
        _run.reset(token)
    run.send("last", payload, **last)


def settings() -> Settings:
    return _run.get().settings


def show(place: str, part: Part | None) -> None:
    run = _run.get()
    run.send(place, place=place, part=part)
    wanted = (each for each in find(part, Download) if each.name == run.wanted_download)
    run.download = next(wanted, run.download)


def show_view() -> None:
    show("view", views.draw(_run.get().page, settings()))
