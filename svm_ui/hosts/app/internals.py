"""The only file that reaches past Streamlit's public API. Each use has a test.

The dependency is capped at the minor version that those tests ran on. The browser's counterpart is
`frontend/app/streamlit.js`.
"""

from pathlib import Path

import streamlit
from streamlit import net_util
from streamlit.web import cli
from streamlit.web.server import server_util
from streamlit.web.server.starlette import starlette_websocket

_STATIC = Path(streamlit.__file__).parent / "static" / "static"


def run_command(arguments: list[str]) -> None:
    """Runs `streamlit` with these arguments, in this process."""
    cli.main(arguments, prog_name="streamlit")


def is_host_allowed(host: str | None) -> bool:
    """Tells whether `server.allowedHosts` allows the host, exactly as Streamlit's own socket
    decides it.
    """
    return starlette_websocket.is_host_allowed(host)


def is_origin_allowed(origin: str | None, host: str | None) -> bool:
    """Tells whether Streamlit's rules for its own socket allow the origin, so one set of flags
    serves both.
    """
    return starlette_websocket._is_origin_allowed(origin, host)


def url_of(host: str) -> str:
    """Gives the host's URL, with the scheme, the port that was chosen and `server.baseUrlPath`."""
    return server_util.get_url(host)


def text_font() -> bytes:
    """Returns Source Sans, the font of the app's text."""
    return next(_STATIC.glob("media/SourceSansVF-Upright.*.woff2")).read_bytes()


def disable_address_lookups() -> None:
    """Keeps Streamlit from using outside hosts to learn this machine's addresses.

    It does so for its banner when bound to every interface, and on any address when a page of
    another origin connects. No setting turns off the second; None is its own "lookup failed".
    """
    for lookup in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, lookup, lambda: None)
