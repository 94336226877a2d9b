"""What happens once, between binding the port and taking the first visitor."""

import gc
import os
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import streamlit as st

from svm_ui.actions.request import Request
from svm_ui.hosts.app import blas, internals, memory, scripts
from svm_ui.hosts.app.classroom import Classroom
from svm_ui.respond import respond
from svm_ui.settings.link import ADDRESS_VARIABLE


@asynccontextmanager
async def lifespan(_: st.App) -> AsyncIterator[None]:
    blas.default_to_one_thread()
    memory.return_what_is_freed()
    internals.disable_address_lookups()
    # By default a short request would wait up to 5 ms each time that it wants the GIL.
    sys.setswitchinterval(0.001)
    scripts.prepare()
    respond(Request("playground", {}))  # so that no visitor waits for its late imports
    gc.freeze()  # a full collection stops everyone, and most of its time goes on modules
    greet()
    yield


def greet() -> None:
    if address := os.environ.get(ADDRESS_VARIABLE):
        print(Classroom.here().banner(address, internals.url_of), flush=True)
    if not st.get_option("server.headless"):
        bound, named = st.get_option("server.address"), st.get_option("browser.serverAddress")
        host = named if named != "localhost" or bound in (None, "", "0.0.0.0", "::") else bound
        # A browser that runs in the terminal would not return.
        url = internals.url_of(host)
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
