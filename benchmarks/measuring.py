"""One solver on one case, in a process of its own.

Only the system sees what LIBSVM and cvxopt allocate in C, and only a process can be stopped in
the middle of their loops.
"""

import multiprocessing
import os
import resource
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from multiprocessing.connection import Connection

import numpy as np
from sklearn.svm import SVC

from benchmarks import textbook
from benchmarks.cases import Case
from benchmarks.gap import kernel_matrix, relative_gap
from svm_core import SVMError, fit
from svm_core.arrays import Floats

Answer = tuple[Floats, float]  # α and θ₀

TIME_CAP = 30.0  # seconds for one fit
_MOST_RUNS = 5
_REPEAT_FOR = 0.7  # seconds
_WARM_UP_POINTS = 40


@dataclass(frozen=True)
class Result:
    seconds: float
    added_mb: float  # the peak resident size, over that before the fit
    process_mb: float
    gap: float


@dataclass(frozen=True)
class Failure:
    reason: str
    is_capped: bool = False


Outcome = Result | Failure


def _ours(case: Case, X: Floats, signs: Floats) -> Answer:
    model = fit(X, signs, kernel=case.kernel, lam=case.lam)
    return model.alpha, model.theta_0


def _textbook(case: Case, X: Floats, signs: Floats) -> Answer:
    return textbook.solve(kernel_matrix(case, X, X), signs, case.lam)


def _svc(case: Case, X: Floats, signs: Floats) -> Answer:
    svc = SVC(C=1 / case.lam, kernel=case.family, gamma=case.gamma, degree=3, coef0=1)
    svc.fit(X, signs)
    alpha = np.zeros(len(X))
    alpha[svc.support_] = np.abs(svc.dual_coef_[0])
    return alpha, float(svc.intercept_[0])


SOLVERS: dict[str, Callable[[Case, Floats, Floats], Answer]] = {
    "ours": _ours,
    "textbook": _textbook,
    "SVC": _svc,
}


def measure(solver: str, case: Case) -> Outcome:
    # The children fork from a server that starts later, and loads each BLAS with these settings.
    for library in ("OPENBLAS", "OMP", "MKL"):
        os.environ[f"{library}_NUM_THREADS"] = "1"
    os.environ["VECLIB_MAXIMUM_THREADS"] = "1"
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__])
    receiver, sender = context.Pipe(duplex=False)
    child = context.Process(target=_work, args=(solver, case, sender))
    child.start()
    sender.close()
    try:
        receiver.recv()  # the clock starts after the warm-up
        if not receiver.poll(TIME_CAP):
            return Failure(f"over {TIME_CAP:g} s", is_capped=True)
        message = receiver.recv()
    except EOFError:
        return Failure("crashed")
    finally:
        child.kill()
        child.join()
        receiver.close()
    if isinstance(message, Failure):
        return message
    answer, seconds, added_mb, process_mb = message
    return Result(seconds, added_mb, process_mb, relative_gap(case, *answer))


def _work(solver: str, case: Case, sender: Connection) -> None:
    solve, (X, signs) = SOLVERS[solver], case.data()
    small = replace(case, n_points=_WARM_UP_POINTS, lam=1.0)
    solve(small, *small.data())
    sender.send("ready")
    before = _peak_mb()
    times: list[float] = []
    peaks: list[float] = []
    try:
        while len(times) < _MOST_RUNS and sum(times) < _REPEAT_FOR:
            start = time.process_time()
            answer = solve(case, X, signs)
            times.append(time.process_time() - start)
            peaks.append(_peak_mb())
    except (SVMError, ArithmeticError, ValueError) as error:
        sender.send(Failure(type(error).__name__))
    else:
        sender.send((answer, min(times), peaks[0] - before, peaks[0]))


def _peak_mb() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
