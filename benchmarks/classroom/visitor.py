"""A visitor without a browser: it speaks Streamlit's protocol, and the app's own channel."""

import asyncio
import json
import time
from typing import Any

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.Delta_pb2 import Delta
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

PATIENCE = 150  # seconds, which is more than a fit may take


class WrongAnswerError(Exception):
    pass


class Visitor:
    def __init__(self, socket: ClientConnection, query: str) -> None:
        self._socket, self._query = socket, query
        self._page = self._fragment = self._channel = ""
        self._serial = 0
        self._parts: dict[str, dict[str, Any]] = {}

    @classmethod
    async def connect(cls, url: str, query: str) -> "Visitor":
        address = f"{url.replace('http', 'ws', 1)}/_stcore/stream"
        socket = await connect(
            address, proxy=None, max_size=None, ping_interval=None, open_timeout=PATIENCE
        )
        return cls(socket, query)

    async def leave(self) -> None:
        await self._socket.close()

    async def arrive(self) -> float:
        """Seconds until the whole page has come."""
        return await self._run(BackMsg())

    async def set_slider(self, key: str, value: float) -> float:
        """Seconds until the whole page has come, with the slider at `value` and a new boundary."""
        self._serial += 1
        operation = {"target": key, "value": value, "serial": self._serial}
        request = {"token": self._parts["channel"]["token"], "operations": [operation]}
        message = BackMsg()
        message.rerun_script.fragment_id = self._fragment
        widget = message.rerun_script.widget_states.widgets.add()
        widget.id, widget.json_value = self._channel, json.dumps({"request": request})
        seconds = await self._run(message)
        if self._parts.get(key, {}).get("value") != value:
            raise WrongAnswerError(f"The slider {key} does not show its new value.")
        return seconds

    async def _run(self, message: BackMsg) -> float:
        message.rerun_script.query_string = self._query
        message.rerun_script.page_script_hash = self._page
        self._parts.pop("playground", None)
        start = time.perf_counter()
        await self._socket.send(message.SerializeToString())
        async with asyncio.timeout(PATIENCE):
            while not self._take(ForwardMsg.FromString(await self._socket.recv(decode=False))):
                pass
        seconds = time.perf_counter() - start
        traces = self._parts.get("playground", {}).get("figure", {}).get("data", [])
        if not any(trace.get("meta") == "boundary" for trace in traces):
            raise WrongAnswerError("The page came without a boundary.")
        return seconds

    def _take(self, message: ForwardMsg) -> bool:
        """True at the end of the answer."""
        match message.WhichOneof("type"):
            case "navigation":
                self._page = message.navigation.page_script_hash
            case "page_info_changed":
                self._query = message.page_info_changed.query_string
            case "delta":
                self._note(message.delta)
            case "script_finished":
                return message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN
        return False

    def _note(self, delta: Delta) -> None:
        element = delta.new_element
        if element.HasField("exception"):
            raise WrongAnswerError("The page shows an exception.")
        if element.HasField("bidi_component"):
            part = element.bidi_component
            data = json.loads(part.json or part.mixed.json)
            self._parts[data["target"]] = data
            if data["kind"] == "channel":
                self._channel, self._fragment = part.id, delta.fragment_id
