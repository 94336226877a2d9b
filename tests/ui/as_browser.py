"""Runs a module in a Python of its own, which has only what the browser edition has."""

import os
import subprocess
import sys

import svm_core.solvers
from svm_core.environment import AS_BROWSER_VARIABLE
from svm_ui.hosts.browser.recording import recorded_steps
from svm_ui.hosts.site.folder import publish
from tests.ui.driving import APP


def started(module, folder):
    """The module gets `folder` as its argument, and passes it to `install`."""
    publish(folder, recorded_steps())
    command = [sys.executable, "-m", module.__name__, str(folder)]
    environment = os.environ | {AS_BROWSER_VARIABLE: "1"}
    return subprocess.Popen(command, env=environment, cwd=APP.parent, stdout=subprocess.PIPE)


def install(folder):
    svm_core.solvers.__path__.append(str(folder / "svm_core" / "solvers"))
