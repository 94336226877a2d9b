"""The `svm-playground` command: `streamlit run app.py`, from any folder."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent

BLAS_THREAD_VARIABLES = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
)


def main(flags: Sequence[str] | None = None) -> None:
    """Start the app, handing `flags` (by default, the command line's) to Streamlit."""
    _default_to_one_blas_thread()
    _disable_address_lookups()

    from streamlit.web import cli

    flags = sys.argv[1:] if flags is None else flags
    # Streamlit reads the theme and the loopback address from .streamlit/ beside the script.
    cli.main(["run", str(find_app(PACKAGE)), *flags], prog_name="streamlit")


def find_app(package: Path) -> Path:
    """The checkout's app.py when `package` is in a checkout, else the copy that the wheel ships."""
    checkout = package.parent
    # An app.py alone proves nothing: another distribution may have left one in site-packages.
    if (checkout / "app.py").is_file() and (checkout / ".streamlit" / "config.toml").is_file():
        return checkout / "app.py"
    return package / "_app" / "app.py"


def _default_to_one_blas_thread() -> None:
    """The matrices are small and each visitor has a thread, so more threads only contend.

    BLAS reads the variables once, when NumPy is first imported.
    """
    if not any(name in os.environ for name in BLAS_THREAD_VARIABLES):
        os.environ.update(dict.fromkeys(BLAS_THREAD_VARIABLES, "1"))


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
