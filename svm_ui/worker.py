"""`fit` in a process of its own, where it competes with no visitor for the GIL.

The two ends exchange pickles over a private pipe. Ending the process returns all of its memory.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from svm_core import Kernel, Model, SolverError, SVMError, fit
from svm_core.arrays import Floats

_HOME = str(Path(__file__).resolve().parents[1])
_START = f"import sys; sys.path.insert(0, sys.argv[1]); import {__name__} as w; w.serve()"


def fit_apart(
    X: Floats, y: Floats, kernel: Kernel, lam: float, progress: Callable[[float], None] | None
) -> Model:
    """If `progress` raises, the process is ended."""
    command = [sys.executable, "-P", "-c", _START, _HOME]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdin
        assert process.stdout
        try:
            pickle.dump((X, y, kernel, lam), process.stdin)
            process.stdin.flush()
            while isinstance(message := pickle.load(process.stdout), float):
                if progress:
                    progress(message)
        except (EOFError, BrokenPipeError, pickle.UnpicklingError):
            raise SolverError(
                "The fit stopped early, probably for lack of memory. Use a sample of the points."
            ) from None
        finally:
            process.kill()
    if isinstance(message, SVMError):
        raise message
    model: Model = message
    return model


def serve() -> None:
    def send(message: object) -> None:
        pickle.dump(message, sys.stdout.buffer)
        sys.stdout.buffer.flush()

    if hasattr(os, "nice"):
        os.nice(10)
    try:
        model = fit(*pickle.load(sys.stdin.buffer), progress=lambda share: send(float(share)))
        _ = model.decision_values  # travels with the model
        send(model)
    except SVMError as error:
        send(error)
