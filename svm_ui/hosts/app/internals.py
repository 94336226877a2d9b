"""The only file that reaches past Streamlit's public API. Each use has a test.

The dependency is capped at the minor version that those tests ran on. The browser's counterpart is
`frontend/app/streamlit.js`.
"""

import base64
import re
from pathlib import Path

import streamlit
from streamlit import net_util
from streamlit.web import cli
from streamlit.web.server import server_util
from streamlit.web.server.starlette import starlette_websocket

_STATIC = Path(streamlit.__file__).parent / "static" / "static"


def run_command(arguments: list[str]) -> None:
    """`streamlit` with these arguments, in this process."""
    cli.main(arguments, prog_name="streamlit")


def is_host_allowed(host: str | None) -> bool:
    """By `server.allowedHosts`, exactly as Streamlit's own socket judges it."""
    return starlette_websocket.is_host_allowed(host)


def is_origin_allowed(origin: str | None, host: str | None) -> bool:
    """By Streamlit's rules for its own socket, so that one set of flags serves for both."""
    return starlette_websocket._is_origin_allowed(origin, host)


def url_of(host: str) -> str:
    """With the scheme, the port that was settled on and `server.baseUrlPath`."""
    return server_util.get_url(host)


def katex_script() -> Path:
    """Streamlit's copy of KaTeX, a module. Its styles and fonts are already on the page."""
    return next(_STATIC.glob("js/katex.*.js"))


def katex_styles() -> str:
    """KaTeX's rules from among Streamlit's, with the fonts written into them."""

    def embedded(address: re.Match[str]) -> str:
        font = base64.b64encode((_STATIC / address[1]).read_bytes()).decode()
        return f"url(data:font/woff2;base64,{font})"

    sheets = "".join(each.read_text(encoding="utf-8") for each in _STATIC.glob("css/index.*.css"))
    rules = (rule for rule in re.findall(r"[^{}]*\{[^{}]*\}", sheets) if "katex" in rule.lower())
    return re.sub(r"url\(\.\./(media/[^)]+)\)", embedded, "".join(rules))


def text_font() -> bytes:
    """Source Sans, in which the app is set."""
    return next(_STATIC.glob("media/SourceSansVF-Upright.*.woff2")).read_bytes()


def disable_address_lookups() -> None:
    """Keep Streamlit from using outside hosts to learn this machine's addresses.

    It does so for its banner when bound to every interface, and on any address when a page of
    another origin connects. No setting turns off the second; None is its own "lookup failed".
    """
    for lookup in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, lookup, lambda: None)
