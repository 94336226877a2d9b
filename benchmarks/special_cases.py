"""What each of the solver's special cases saves, on a problem that it is for."""

import time
from contextlib import nullcontext, suppress
from typing import Any
from unittest import mock

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.cases import Case
from svm_core import SolverError, fit
from svm_core.dual import DualProblem

_LARGE = "svm_core.solvers.large"
_CAP = 60  # seconds


def _no_guess(problem: DualProblem, *_: object) -> Any:
    return np.zeros(len(problem.signs)), np.random.default_rng(0).random(len(problem.signs))


# The problem, what is replaced to do without the case, and by what.
WITHOUT = {
    "Working sets": (
        Case("moons", 1000, 2, "rbf", 1, 1),
        "svm_core.solvers.solving.WHOLE_UP_TO",
        1000,
    ),
    "A smoothed guess": (
        Case("moons", 10_000, 2, "linear", 1, 1),
        f"{_LARGE}.guessing.smooth",
        _no_guess,
    ),
    "A short factor of K": (
        Case("moons", 10_000, 2, "rbf", 1, 0.01),
        f"{_LARGE}.guessing.pivoted_cholesky",
        lambda *_, **__: None,
    ),
    "A finer factor": (
        Case("spirals", 5000, 2, "rbf", 1, 1),
        f"{_LARGE}.guessing.FEW_MISPLACED",
        np.inf,
    ),
    "A guess by LIBSVM": (
        Case("moons", 5000, 30, "rbf", 1 / 30, 1),
        f"{_LARGE}.libsvm.FEWEST_POINTS",
        np.inf,
    ),
    "A guess by pivoting": (
        Case("moons", 10_000, 2, "rbf", 100, 1),
        f"{_LARGE}.guessing.pivot",
        _no_guess,
    ),
    "Batches": (Case("moons", 10_000, 2, "rbf", 100, 0.01), f"{_LARGE}.loop.FEW_FREE", np.inf),
    "A band": (Case("moons", 10_000, 2, "rbf", 300, 1), f"{_LARGE}.curvature.BANDED_FROM", np.inf),
    "Tiles": (Case("moons", 20_000, 2, "rbf", 1000, 1), "svm_core.gram.TILED_FROM", np.inf),
}


def _seconds(case: Case, change: Any) -> float:
    (X, y), start = case.data(), time.process_time()
    with change, suppress(SolverError):
        fit(X, y, case.kernel, case.lam, time_budget=_CAP)
    return time.process_time() - start


def main() -> None:
    _seconds(Case("moons", 1000, 30, "rbf", 1, 1), nullcontext())
    print("| Special case | Problem | Seconds | Without it |\n|---|---|--:|--:|")
    for name, (case, target, stand_in) in WITHOUT.items():
        ours, other = (
            _seconds(case, each) for each in (nullcontext(), mock.patch(target, stand_in))
        )
        problem = f"{case.n_points:,} × {case.n_features}, {case.kernel_title}, λ = {case.lam:g}"
        print(f"| {name} | {problem} | {ours:.2f} | {other / ours:.1f} × |", flush=True)


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
