"""Time ν, regression and one class beside LIBSVM at its default tolerance. Prints Markdown."""

import timeit
from collections.abc import Callable
from functools import partial
from itertools import product
from time import process_time
from typing import Any

from sklearn.svm import SVR, NuSVC, OneClassSVM
from threadpoolctl import threadpool_limits

from benchmarks.cases import Case
from svm_core import SVMError, fit, fit_one_class, fit_regression
from svm_core.datasets.curves import along_curve
from svm_core.datasets.generators import generate

Fit = Callable[[], Any]


def pairs(case: Case) -> dict[str, tuple[Fit, Fit]]:
    X, y = case.data()
    curve = along_curve("wave", case.n_points, 0.5, 0)
    x, values = curve[:, :1] / curve[:, 0].std(), curve[:, 1]
    same = {"kernel": case.family, "degree": 3, "gamma": case.gamma, "coef0": 1}
    away = X + 3  # around the origin, a linear kernel has no plane to find
    return {
        "ν = 0.5": (
            partial(fit, X, y, case.kernel, nu=0.5),
            partial(NuSVC(nu=0.5, **same).fit, X, y),
        ),
        "Regression": (
            partial(fit_regression, x, values, case.kernel),
            partial(SVR(**same).fit, x, values),
        ),
        "One class": (
            partial(fit_one_class, away, case.kernel, 0.1),
            partial(OneClassSVM(nu=0.1, **same).fit, away),
        ),
    }


def slow_corners() -> dict[str, Fit]:
    """Returns the slow cases, on standardised points and with the app's default RBF."""
    wave, mixed = along_curve("wave", 5000, 0, 0), generate("overlap", 2000, 0.4, 1)
    wave, X = ((each - each.mean(axis=0)) / each.std(axis=0) for each in (wave, mixed.X))
    regression = partial(fit_regression, wave[:, :1], wave[:, 1], "rbf", epsilon=0)
    return {
        "Regression, ε = 0, 5,000 points on a noiseless wave": regression,
        "The same at λ = 0.0001": partial(regression, lam=1e-4),
        "The same at λ = 1 with the Laplacian kernel, on 2,500 of the points": partial(
            fit_regression, wave[::2, :1], wave[::2, 1], "laplacian", epsilon=0
        ),
        "ν = 0.05 on 2,000 overlapping points": partial(fit, X, mixed.y, "rbf", nu=0.05),
        "ν = 0.26, the least that the refusal offers": partial(fit, X, mixed.y, "rbf", nu=0.26),
    }


def print_slow_corners() -> None:
    print("\n| Problem | Seconds | Outcome |\n|---|--:|---|")
    for name, work in slow_corners().items():
        start = process_time()
        try:
            outcome = f"gap {work().certificate.gap:.0e}"
        except SVMError as error:
            outcome = type(error).__name__
        print(f"| {name} | {process_time() - start:.1f} | {outcome} |", flush=True)


def main() -> None:
    print(
        "| Points | Kernel | Problem | Ours, ms | Gap | LIBSVM, ms | Ratio |\n" + "|---" * 7 + "|"
    )
    for size, family in product((200, 5000), ("linear", "poly", "rbf")):
        case = Case("moons", size, 2, family, 1, 1)
        for name, (ours, theirs) in pairs(case).items():
            gap = ours().certificate.gap
            mine, other = (
                1000 * min(timeit.repeat(each, timer=process_time, number=1, repeat=3))
                for each in (ours, theirs)
            )
            cells = f"{mine:,.1f} | {gap:.0e} | {other:,.1f} | {mine / other:.2g}"
            print(f"| {size:,} | {case.kernel_title} | {name} | {cells} |", flush=True)


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
        print_slow_corners()
