"""Start the app and a browser to look at it, for tests and benchmarks."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from playwright.sync_api import Browser, Playwright

ROOT = Path(__file__).resolve().parents[2]
LOOPBACK = "127.0.0.1"
START_SECONDS = 120

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
CHROMIUM_FLAGS = (
    # WebGL in software, for the 3D plots on machines without a GPU.
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-gpu-compositing",  # emulating a GPU for the rest of the page only slows it
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    # Some of Chromium's own services ignore the flags above.
    f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}, EXCLUDE localhost",
)


class ChromiumNotFoundError(RuntimeError):
    pass


@dataclass(frozen=True)
class Server:
    url: str  # without a trailing slash
    pid: int
    port: int


@contextmanager
def serve(
    command: Sequence[str] | None = None, cwd: Path | None = None, port: int = 0, base: str = ""
) -> Iterator[Server]:
    """Run the app on a free port until the block ends.

    `command` takes Streamlit's flags, and defaults to this checkout's launcher. The address is
    left to the app's own settings, so that tests see what users get.
    """
    path = f"/{base}".rstrip("/")
    command = command or [sys.executable, "-m", "svm_ui.hosts.command.launcher"]
    flags = ["--server.headless=true", *[f"--server.baseUrlPath={base}"] * bool(base)]
    with running(
        lambda port: [*command, f"--server.port={port}", *flags],
        cwd,
        f"{path}/_stcore/health",
        port,
    ) as server:
        yield replace(server, url=server.url + path)


@contextmanager
def running(
    command: Callable[[int], list[str]], cwd: Path | None, health: str, port: int = 0
) -> Iterator[Server]:
    """Any server, once the path `health` answers."""
    port = port or _free_port()
    arguments = command(port)
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen(
            arguments, cwd=cwd or ROOT, stdin=subprocess.DEVNULL, stdout=log, stderr=log
        )
        try:
            if not _comes_up(process, port, health):
                raise RuntimeError(f"The app did not start: {arguments}")
            yield Server(f"http://{LOOPBACK}:{port}", process.pid, port)
        finally:
            _stop(process)
            # Pages hide tracebacks, so the server's output is what explains a failed test.
            log.seek(0)
            sys.stderr.write(log.read().decode(errors="replace"))


def find_chromium(playwright: Playwright) -> str:
    """The browser named by $CHROMIUM, else one on PATH, else Playwright's own download."""
    if chosen := os.environ.get("CHROMIUM"):
        if path := shutil.which(chosen):
            return path
        raise FileNotFoundError(f"CHROMIUM is set to {chosen!r}, which is not a program.")
    for candidate in (*CHROMIUM_NAMES, playwright.chromium.executable_path):
        if path := shutil.which(candidate):
            return path
    raise ChromiumNotFoundError("No Chromium found. Run scripts/test, or set CHROMIUM to its path.")


def launch_chromium(playwright: Playwright) -> Browser:
    """A headless browser with WebGL, which makes no requests of its own."""
    return playwright.chromium.launch(
        executable_path=find_chromium(playwright), args=CHROMIUM_FLAGS
    )


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        return int(probe.getsockname()[1])


def _comes_up(process: subprocess.Popen[bytes], port: int, path: str) -> bool:
    deadline = time.monotonic() + START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        if _is_healthy(port, path):
            return True
        time.sleep(0.1)
    return False


def _is_healthy(port: int, path: str) -> bool:
    # Unlike urllib, http.client ignores the proxy variables.
    connection = HTTPConnection(LOOPBACK, port, timeout=5)
    try:
        connection.request("GET", path)
        return connection.getresponse().status == 200
    except (OSError, HTTPException):
        return False
    finally:
        connection.close()


def _stop(process: subprocess.Popen[bytes]) -> None:
    process.terminate()
    try:
        process.wait(timeout=10)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
