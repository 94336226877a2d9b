"""A visitor without a browser, who sends what a tab would."""

import json
import time
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlsplit

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

PATIENCE = 150  # seconds, which is more than a fit may take
_BOUNDARY = b'"meta":"boundary"'


class WrongAnswerError(Exception):
    pass


async def _connect(url: str) -> ClientConnection:
    address = url.replace("http", "ws", 1)
    return await connect(
        address, proxy=None, max_size=None, ping_interval=None, open_timeout=PATIENCE
    )


class Visitor:
    def __init__(self, url: str, streamlit: ClientConnection, socket: ClientConnection) -> None:
        self._url, self._streamlit, self._socket = url, streamlit, socket
        self._work: dict[str, Any] = {}

    @classmethod
    async def connect(cls, url: str) -> "Visitor":
        return cls(url, await _connect(f"{url}/_stcore/stream"), await _connect(f"{url}/svm/live"))

    async def leave(self) -> None:
        await self._streamlit.close()
        await self._socket.close()

    async def arrive(self, query: str) -> float:
        """Returns the seconds until Streamlit's navigation and the whole page have arrived."""
        start, opening = time.perf_counter(), BackMsg()
        opening.rerun_script.page_script_hash = ""
        await self._streamlit.send(opening.SerializeToString())
        while True:
            said = ForwardMsg.FromString(await self._streamlit.recv(decode=False))
            if said.HasField("script_finished"):
                break
        await self.ask({"do": "open_link", "query": query})
        return time.perf_counter() - start

    async def ask(self, action: dict[str, Any]) -> float:
        """Sends an action, and returns the seconds until the whole page arrives, with new work and
        a boundary.
        """
        before, start = self._work, time.perf_counter()
        reply = await self._reply_to(action)
        seconds = time.perf_counter() - start
        if _BOUNDARY in reply:
            self._work = json.loads(reply)["answer"]["work"]
        if self._work == before:
            raise WrongAnswerError("The page came without the change, or without a boundary.")
        return seconds

    async def upload(self, content: bytes) -> None:
        connection = HTTPConnection(urlsplit(self._url).netloc)
        connection.request("POST", "/svm/files", content)
        digest = connection.getresponse().read().decode()
        connection.close()
        reply = await self._reply_to({"do": "upload", "name": "table", "digest": digest})
        if digest.encode() not in reply or b'"missing":"sha' in reply:
            raise WrongAnswerError("The page came without the file.")

    async def scrub(self, seconds: float) -> float:
        """Returns the pictures per second while λ is dragged.

        Each is requested as soon as the last arrives.
        """
        pictures, end = 0, time.monotonic() + seconds
        while time.monotonic() < end:
            lam = 10 ** (2 * abs(time.monotonic() % 2 - 1) - 1)
            action = {"do": "set_field", "name": "lam", "value": lam}
            pictures += _BOUNDARY in await self._reply_to(action, gesture=str(id(self)))
        return pictures / seconds

    async def _reply_to(self, action: dict[str, Any], gesture: str = "") -> bytes:
        request = {"page": "playground", "work": self._work, "actions": [action]}
        await self._socket.send(json.dumps(request | {"gesture": gesture}))
        while b'"waiting"' in (reply := await self._socket.recv(decode=False))[:40]:
            pass
        return reply
