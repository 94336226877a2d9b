"""An earlier commit of the app, to measure beside this one in the same run."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.browser.serving import ROOT, Server, serve


@contextmanager
def _checked_out(commit: str) -> Iterator[tuple[Path, list[str]]]:
    """Gives the commit's files, and the command that starts its launcher there."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        launcher = next(Path(folder, "svm_ui").rglob("launcher.py")).relative_to(folder)
        yield Path(folder), [sys.executable, "-m", ".".join(launcher.with_suffix("").parts)]


@contextmanager
def serve_commit(commit: str) -> Iterator[Server]:
    with _checked_out(commit) as (folder, command), serve(command, cwd=folder) as server:
        yield server


@contextmanager
def site_of_commit(commit: str) -> Iterator[Path]:
    with _checked_out(commit) as (folder, command):
        subprocess.run([*command, "site", "public", "--live"], cwd=folder, check=True)
        yield folder / "public"
