"""An earlier commit of the app, to measure beside this one in the same run."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.browser.serving import ROOT, Server, serve


@contextmanager
def serve_commit(commit: str) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        launcher = next(Path(folder, "svm_ui").rglob("launcher.py")).relative_to(folder)
        module = ".".join(launcher.with_suffix("").parts)
        with serve([sys.executable, "-m", module], cwd=Path(folder)) as server:
            yield server
