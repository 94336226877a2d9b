"""What the solver is held to, judged from the measurements."""

import math
from collections.abc import Callable, Iterable, Iterator
from statistics import geometric_mean

from benchmarks import cases
from benchmarks.cases import SECTIONS, Case
from benchmarks.measuring import TIME_CAP, Outcome, Result

Results = dict[Case, dict[str, Outcome]]
Summary = tuple[str, Callable[[Iterable[float]], float]]
Row = tuple[str, str, str, str]

HEADER = ("Case", "Target", "Measured", "Verdict")


def ratio(ours: Outcome, other: Outcome) -> float:
    """Returns our time over the other's.

    A rival stopped at the time cap counts as the cap; a failure counts against us.
    """
    if not isinstance(ours, Result):
        return math.inf
    if isinstance(other, Result):
        return ours.seconds / other.seconds
    return ours.seconds / TIME_CAP if other.is_capped else math.inf


def target_rows(results: Results) -> Iterator[Row]:
    """Yields a row for each target whose cases were all measured."""
    worst: Summary = ("worst cell", max)
    mean: Summary = ("geometric mean", geometric_mean)
    for title, chosen, rival, (name, summary), limit in (
        ("200 points, the grid", cases.grid(200), "textbook", worst, 1),
        ("200 points, the extras", cases.extras(200), "textbook", worst, 1),
        ("1,000 points, the grid", cases.grid(1000), "textbook", worst, 0.05),
        ("1,000 points, the extras", cases.extras(1000), "textbook", worst, 0.05),
        ("10,000 points, the grid", SECTIONS["10000"], "SVC", mean, 0.25),
        ("10,000 points, the grid", SECTIONS["10000"], "SVC", worst, 1),
        ("3,000 to 7,000 points, 2 to 4 features", SECTIONS["middle"], "SVC", mean, 1),
        *(
            (section, SECTIONS[section], "SVC", worst, 2)
            for section in ("middle", "narrow", "shapes", "features", "real")
        ),
    ):
        if all(case in results for case in chosen):
            ratios = [ratio(results[case]["ours"], results[case][rival]) for case in chosen]
            yield _row(title, f"ours / {rival}, {name}", summary(ratios), limit)
    if all(case in results for case in SECTIONS["scaling"]):
        small = [results[case]["ours"] for case in cases.explicit(10_000)]
        large = [results[case]["ours"] for case in cases.explicit(100_000)]
        peak = max(one.process_mb if isinstance(one, Result) else math.inf for one in large)
        title = "10,000 → 100,000 points, linear and cubic"
        yield _row(title, "growth in time, worst cell", max(map(ratio, large, small)), 15)
        yield _row(title, "GB for the whole process, worst cell", peak / 1000, 1)


def _row(title: str, quantity: str, value: float, limit: float) -> Row:
    return title, f"{quantity} ≤ {limit:g}", f"{value:.3g}", "met" if value <= limit else "not met"
