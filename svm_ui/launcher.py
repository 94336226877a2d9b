"""The `svm-playground` command: `streamlit run app.py`, from any folder."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from svm_ui import blas, classroom

PACKAGE = Path(__file__).resolve().parent


def main(flags: Sequence[str] | None = None) -> None:
    """Start the app. All `flags` (by default, the command line's) but ours go to Streamlit."""
    blas.default_to_one_thread()
    _disable_address_lookups()
    # A run gives up the GIL at every message, and by default waits up to 5 ms to get it back.
    sys.setswitchinterval(0.001)

    from streamlit.web import cli

    flags = sys.argv[1:] if flags is None else flags
    if "--help" in flags:
        print(f"{classroom.FLAG} opens the app to the local network. Streamlit takes the rest.\n")
    elif classroom.FLAG in flags:
        flags = [*_open_classroom(), *flags]
    flags = [flag for flag in flags if flag != classroom.FLAG]
    # Streamlit reads the theme and the loopback address from .streamlit/ beside the script.
    cli.main(["run", str(find_app(PACKAGE)), *flags], prog_name="streamlit")


def find_app(package: Path) -> Path:
    """The checkout's app.py when `package` is in a checkout, else the copy that the wheel ships."""
    checkout = package.parent
    # An app.py alone proves nothing: another distribution may have left one in site-packages.
    if (checkout / "app.py").is_file() and (checkout / ".streamlit" / "config.toml").is_file():
        return checkout / "app.py"
    return package / "_app" / "app.py"


def _open_classroom() -> list[str]:
    """Streamlit's flags for it. They go first, so that the user's own have the last word."""
    from streamlit.web import bootstrap
    from streamlit.web.server.server_util import get_url

    room = classroom.Classroom.here()
    if not room.interfaces:
        sys.exit("This computer is on no network. Join the room's, or start a hotspot, and retry.")
    address = os.environ.setdefault(classroom.ADDRESS_VARIABLE, room.address)

    def announce(*_: object) -> None:
        others = [
            f"  or {get_url(other)} ({interface})"
            for other, interface in room.interfaces.items()
            if other != address
        ]
        lines = ["", f"Students open {get_url(address)}", *others, ""]
        lines += [*classroom.EXPOSURE, *room.warnings, ""]
        print("\n".join(f"  {line}".rstrip() for line in lines), flush=True)

    # In place of Streamlit's banner, because only by then is the port settled.
    bootstrap._print_url = announce  # type: ignore[assignment]
    return room.flags


def _disable_address_lookups() -> None:
    """Keep Streamlit from using outside hosts to learn this machine's addresses.

    It does so for its banner when bound to every interface, and on any address when a page of
    another origin connects. No setting turns off the second; None is its own "lookup failed".
    """
    from streamlit import net_util

    for lookup in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, lookup, lambda: None)


if __name__ == "__main__":
    main()
