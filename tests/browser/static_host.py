"""A file server on loopback, which can imitate the hosts that teachers use."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

_CHUNK = 16_384  # bytes


@dataclass
class Habits:
    """Says how a host differs from a plain one. A test may change these while it runs."""

    wasm_type: str = "application/wasm"
    date: str = ""  # that every file claims as its last change
    elsewhere: str = ""  # an origin that every file but a page is redirected to
    has_login: bool = False  # which redirects each file once, and replaces its query
    policy: str = ""  # on content security
    drops_html: bool = False  # from a page's address
    is_down: bool = False
    bytes_a_second: float = 0  # for all requests together; 0 for no limit
    sent: list[tuple[str, int]] = field(default_factory=list)  # each path, with its bytes
    _free_at: float = 0
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def wait_to_send(self, count: int) -> None:
        if self.bytes_a_second:
            with self._lock:
                self._free_at = due = (
                    max(self._free_at, time.monotonic() - 0.02) + count / self.bytes_a_second
                )
            time.sleep(max(0, due - time.monotonic()))


class _Imitation(SimpleHTTPRequestHandler):
    def __init__(self, habits: Habits, *arguments: Any, **named: Any) -> None:
        self.habits = habits
        super().__init__(*arguments, **named)

    def do_GET(self) -> None:
        habits, (_, _, path, query, _) = self.habits, urlsplit(self.path)
        is_page = path.endswith(("/", ".html"))
        if habits.is_down:
            self.send_error(503)
        elif habits.date and self.headers["If-Modified-Since"] == habits.date:
            self._answer(304)
        elif habits.elsewhere and not is_page:
            self._answer(302, habits.elsewhere + self.path)
        elif habits.has_login and not is_page and query != "ticket=1":
            self._answer(302, f"{path}?ticket=1")
        elif habits.drops_html and path.endswith(".html"):
            self._answer(
                308, path.removesuffix(".html").removesuffix("index") + f"?{query}" * bool(query)
            )
        else:
            if habits.drops_html and Path(f"{self.translate_path(path)}.html").is_file():
                self.path = f"{path}.html"
            with suppress(ConnectionError):
                super().do_GET()

    def _answer(self, status: int, location: str = "") -> None:
        self.send_response(status)
        if location:
            self.send_header("Location", location)
        self.end_headers()

    def send_header(self, keyword: str, value: str) -> None:
        replaced = {
            "Last-Modified": self.habits.date,
            "Content-type": self.habits.wasm_type * (".wasm" in urlsplit(self.path).path),
        }
        super().send_header(keyword, replaced.get(keyword) or value)

    def end_headers(self) -> None:
        if self.habits.policy:
            self.send_header("Content-Security-Policy", self.habits.policy)
        super().end_headers()

    def copyfile(self, source: Any, outputfile: Any) -> None:
        while chunk := source.read(_CHUNK):
            self.habits.wait_to_send(len(chunk))
            self.habits.sent.append((urlsplit(self.path).path, len(chunk)))
            outputfile.write(chunk)

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def hosting(folder: Path, habits: Habits | None = None) -> Iterator[str]:
    """Gives the address of `folder`, without a trailing slash."""
    handler = partial(_Imitation, habits or Habits(), directory=str(folder))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}"
        finally:
            host.shutdown()
