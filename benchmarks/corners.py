"""The slowest of the settings that the app's sliders can reach on 2,000 points."""

import time
from itertools import product

from svm_core import SVMError, fit
from svm_core.datasets.generators import generate

GAMMAS, LAMS = (0.001, 1, 30, 1000), (0, 1e-4, 1, 1e4)
KERNELS = [
    "linear",
    *(f"{name}(gamma={gamma})" for name in ("rbf", "laplacian") for gamma in GAMMAS),
    *(f"poly(degree={d}, gamma={g}, coef0=1)" for d in (3, 6, 10) for g in GAMMAS),
]


def main() -> None:
    rows = []
    for shape, kernel, lam in product(("overlap", "spirals"), KERNELS, LAMS):
        data, start = generate(shape, 2000, 0.4, 1), time.thread_time()
        try:
            outcome = f"gap {fit(data.X, data.y, kernel, lam, time_budget=10).certificate.gap:.0e}"
        except SVMError as error:
            outcome = type(error).__name__
        rows.append((time.thread_time() - start, shape, kernel, lam, outcome))
    refused = sum(not row[-1].startswith("gap") for row in rows if row[3])
    print(f"{len(rows)} settings; {refused} soft margins refused. The slowest:\n")
    print("| Seconds | Data | Kernel | λ | Outcome |\n|--:|---|---|--:|---|")
    for seconds, *rest in sorted(rows, reverse=True)[:14]:
        print(f"| {seconds:.1f} | {' | '.join(map(str, rest))} |")


if __name__ == "__main__":
    main()
