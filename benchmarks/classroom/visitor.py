"""A visitor without a browser. It speaks Streamlit's protocol, and sends what a tab would."""

import json
import time
from typing import Any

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
    def __init__(self, url: str, socket: ClientConnection) -> None:
        self._url, self._socket = url, socket
        self._page = self._inbox = ""
        self._work: dict[str, Any] = {}

    @classmethod
    async def connect(cls, url: str) -> "Visitor":
        return cls(url, await _connect(f"{url}/_stcore/stream"))

    async def leave(self) -> None:
        await self._socket.close()

    async def arrive(self, query: str) -> float:
        """Seconds until the whole page has come."""
        start = time.perf_counter()
        await self._run(BackMsg())
        await self.ask({"do": "open_link", "query": query})
        return time.perf_counter() - start

    async def ask(self, action: dict[str, Any]) -> float:
        """Seconds until the whole page has come, with other work and a boundary."""
        message, before, start = BackMsg(), self._work, time.perf_counter()
        widget = message.rerun_script.widget_states.widgets.add()
        request = {"serial": start, "work": before, "actions": [action]}
        widget.id, widget.json_value = self._inbox, json.dumps({"request": request})
        if not await self._run(message) or self._work == before:
            raise WrongAnswerError("The page came without the change, or without a boundary.")
        return time.perf_counter() - start

    async def scrub(self, seconds: float) -> float:
        """Frames a second while λ is held, each asked for as soon as the last has come."""
        frames, end = 0, time.monotonic() + seconds
        async with await _connect(f"{self._url}/svm/live") as live:
            while time.monotonic() < end:
                lam = 10 ** (2 * (time.monotonic() % 1) - 1)
                action = {"do": "set_field", "name": "lam", "value": lam, "page": "playground"}
                await live.send(json.dumps({"work": self._work, "actions": [action]}))
                frames += _BOUNDARY in await live.recv(decode=False)
        return frames / seconds

    async def _run(self, message: BackMsg) -> bool:
        """Whether a boundary came."""
        message.rerun_script.page_script_hash, has_boundary = self._page, False
        await self._socket.send(message.SerializeToString())
        while True:
            reply = ForwardMsg.FromString(await self._socket.recv(decode=False))
            part = reply.delta.new_element.bidi_component
            if reply.HasField("script_finished"):
                return has_boundary
            self._page = reply.navigation.page_script_hash or self._page
            has_boundary |= _BOUNDARY in part.bytes
            if part.id.endswith("-inbox"):
                self._inbox = part.id
            elif part.id.endswith("-answer"):
                self._work = json.loads(part.bytes.rstrip(b"\0"))["answer"]["work"]
