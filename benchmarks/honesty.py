"""Counts how often Evaluate calls a model of coin flips better than guessing, by default and after
tuning. Also times the search for twins. Run with `python -m benchmarks.honesty`.
"""

import argparse
import time
from typing import Any, cast

import numpy as np

from benchmarks.flattering_tables import ROUTES, made, to_csv
from svm_core.evaluation.belonging import Rows, belonging
from svm_ui.actions import sets
from svm_ui.hosts.app.blas import default_to_one_thread
from tests.ui.driving import Tab

_GRID = {"lams": [0.01, 1], "tried": [["gamma", [0.03, 0.3, 10]]], "folds": 3}


def is_flattered(route: str, seed: int) -> tuple[bool, bool]:
    """Tells whether the page says “better than”, as it opens and with the best RBF kernel."""
    case = made(route, seed)
    tab = cast(Any, Tab)("evaluate").upload(to_csv(case.table))
    if "test" in case.other:
        tab.set("Test on", "file").upload(to_csv(case.other["test"]), label="Upload the test")
    view = "predict" if "predict" in case.other else "score"
    if view == "predict":
        tab.send(sets(evaluate=view)).upload(to_csv(case.other[view]), label="Upload a table")
    before = ": better than" in tab.text
    tab.send(sets(evaluate="tune", kernelised=1, **_GRID)).search()
    return before, ": better than" in tab.press("Adopt the best").send(sets(evaluate=view)).text


def seconds_for_twins(rows: int, columns: int) -> float:
    random = np.random.default_rng(0)
    table = Rows(random.normal(size=(rows, columns)), np.arange(rows) % 2, np.full(rows, -1))
    start = time.perf_counter()
    belonging(table)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.honesty", description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--only", default="", help="routes whose name has this text")
    options = parser.parse_args()
    default_to_one_thread()
    print(
        f"| Called better than guessing, of {options.seeds} | By default | Tuned |\n|---|--:|--:|"
    )
    for route in (each for each in ROUTES if options.only in each):
        before, after = np.sum([is_flattered(route, seed) for seed in range(options.seeds)], axis=0)
        print(f"| {route} | {before} | {after} |", flush=True)
    for rows in (20_000, 200_000) if not options.only else ():
        print(f"Twins among {rows:,} × 50: {seconds_for_twins(rows, 50):.1f} s")


if __name__ == "__main__":
    main()
