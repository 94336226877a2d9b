"""Time `fit` beside the textbook cvxopt call and scikit-learn's SVC, with one thread each.

Run it as `python -m benchmarks.solver`. It prints Markdown.
"""

import argparse
import os
import platform
from collections.abc import Iterable, Sequence
from importlib.metadata import version

from benchmarks import targets, textbook
from benchmarks.cases import SECTIONS, Case
from benchmarks.measuring import Failure, Outcome, measure

_MOST_FOR_SVC = 10_000  # at the next size it would only run into the time cap


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.solver", description=__doc__)
    parser.add_argument(
        "--only",
        action="append",
        choices=list(SECTIONS),
        metavar="SECTION",
        help=f"one of {', '.join(SECTIONS)}; may be repeated",
    )
    chosen = parser.parse_args().only or SECTIONS
    print(_setting())
    results: targets.Results = {}
    for section in chosen:
        _run_section(section, results)
    _print_table("Targets", targets.HEADER, targets.target_rows(results))


def _setting() -> str:
    libraries = ", ".join(f"{name} {version(name)}" for name in ("cvxopt", "numpy", "scikit-learn"))
    return (
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, one thread in use; "
        f"Python {platform.python_version()}, {libraries}.\n"
        "A time is the best of up to five fits. MB is the peak resident memory that a fit adds. "
        "The gap is relative, and recomputed from α and θ₀."
    )


def _run_section(section: str, results: targets.Results) -> None:
    cases = SECTIONS[section]
    rivals = [name for name in ("textbook", "SVC") if any(_runs(name, case) for case in cases)]
    solvers = ["ours", *rivals]

    def row(case: Case) -> list[str]:
        if case not in results:
            results[case] = {name: measure(name, case) for name in solvers if _runs(name, case)}
        found = results[case]
        return [
            f"{case.shape} {case.n_points:,} × {case.n_features}",
            case.kernel_title,
            f"{case.lam:g}",
            *(cell for name in solvers for cell in _cells(found.get(name))),
            *(_ratio_cell(found["ours"], found.get(name)) for name in rivals),
        ]

    header = [
        *("Data", "Kernel", "λ"),
        *(title for name in solvers for title in (f"{name}, ms", "MB", "gap")),
        *(f"ours / {name}" for name in rivals),
    ]
    _print_table(f"Section `{section}`", header, map(row, cases))


def _runs(solver: str, case: Case) -> bool:
    limit = {"textbook": textbook.MAX_POINTS, "SVC": _MOST_FOR_SVC}.get(solver)
    return limit is None or case.n_points <= limit


def _cells(outcome: Outcome | None) -> tuple[str, str, str]:
    if outcome is None:
        return "not run", "", ""
    if isinstance(outcome, Failure):
        return outcome.reason, "", ""
    return f"{1000 * outcome.seconds:,.1f}", f"{outcome.added_mb:.0f}", f"{outcome.gap:.0e}"


def _ratio_cell(ours: Outcome, other: Outcome | None) -> str:
    if other is None or isinstance(ours, Failure):
        return ""
    if isinstance(other, Failure):
        return f"< {targets.ratio(ours, other):.3g}" if other.is_capped else ""
    return f"{targets.ratio(ours, other):.3g}"


def _print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"\n## {title}\n\n| {' | '.join(header)} |\n{'|---' * len(header)}|", flush=True)
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
