"""Marking a student's answer, and the teacher's key."""

from collections.abc import Iterable, Sequence

import numpy as np

from svm_core.datasets.exercises import exercise
from svm_core.datasets.textbook import Answer
from svm_ui.exports.spreadsheet import to_csv
from svm_ui.figures.digits import exact
from svm_ui.settings.notation import Notation
from svm_ui.settings.typed_numbers import numbers_in

TOLERANCE = 0.0051  # so that two decimals will do


def statement(answer: Answer) -> str:
    """Returns what an exercise with this answer asks."""
    if answer.theta is None:
        *first, last = (f"#{number}" for number in _support(answer))
        return (
            f"With K(x, z) = (1 + x·z)² and a hard margin, the support vectors are "
            f"{', '.join(first)} and {last}. Find every α, and θ₀."
        )
    if answer.lam:
        violator = 1 + (answer.alpha or ()).index(1 / answer.lam)
        return (
            f"Find the soft-margin SVM with C = {exact(1 / answer.lam)}, and every α. Only "
            f"#{violator} violates its margin."
        )
    return "Find the hard-margin SVM, scaled so that the nearest points have y·f = 1."


def needs_alpha(answer: Answer) -> bool:
    return answer.theta is None or answer.lam > 0


def mark(
    answer: Answer, theta: str, theta_0: str, support: Iterable[int], alpha: str
) -> dict[str, bool]:
    """Where α is not unique, neither it nor the support vectors are marked."""
    verdicts = {"θ": _agree(numbers_in("θ", theta, 2), answer.theta)} if answer.theta else {}
    verdicts["θ₀"] = _agree(numbers_in("θ₀", theta_0, 1), [answer.theta_0])
    if answer.alpha is not None:
        if answer.theta:
            verdicts["Support vectors"] = sorted(support) == _support(answer)
        if alpha.strip() or needs_alpha(answer):
            verdicts["α"] = _agree(numbers_in("α", alpha, len(answer.alpha)), answer.alpha)
    return verdicts


def hint(answer: Answer, theta: str, verdicts: dict[str, bool]) -> str:
    """Returns a hint about the first thing that is wrong."""
    if answer.theta is None:
        equations = "Write f = y at each support vector, and Σαy = 0: four equations."
        return "" if all(verdicts.values()) else equations
    if not verdicts["θ"]:
        given, known = np.array(numbers_in("θ", theta, 2)), np.array(answer.theta)
        if given.any() and _agree(list(given / np.hypot(*given)), list(known / np.hypot(*known))):
            return "θ points the right way. Scale it so that the nearest points have y·f = 1."
        first = "Leave the violator out at first. " * (answer.lam > 0)
        return f"{first}θ points across the narrowest gap between the two hulls, toward class +1."
    if not verdicts["θ₀"]:
        return "Put a point on its margin into y(θ·x + θ₀) = 1."
    violator = " The violator has α = C." * (answer.lam > 0)
    return "" if verdicts.get("α", True) else f"Solve θ = Σαy·x and Σαy = 0.{violator}"


def key_csv(seeds: range, say: Notation, kind: str = "hard") -> bytes:
    """Returns the answer key as CSV.

    It uses decimals, since a spreadsheet would read 1/2 as a date.
    """
    rows = []
    for seed in seeds:
        problem = exercise(seed, kind)
        answer = problem.answers[0]
        points = " ".join(f"({x} {y}: {sign:+d})" for x, y, sign in problem.rows)
        alpha = " ".join(f"{value:.6g}" for value in answer.alpha or ())
        support = " ".join(f"#{number}" for number in _support(answer))
        cap = [1 / answer.lam] if answer.lam else []
        rows.append([seed, points, *(answer.theta or ()), answer.theta_0, support, alpha, *cap])
    weights, cap_name = ["theta_1", "theta_2"] * (kind != "kernel"), ["C"] * (kind == "soft")
    header = ("seed", "points", *weights, "theta_0", "support", "alpha", *cap_name)
    return to_csv(list(map(say, header)), rows)


def _support(answer: Answer) -> list[int]:
    return [number for number, value in enumerate(answer.alpha or (), 1) if value]


def _agree(given: Sequence[float], known: Sequence[float]) -> bool:
    return bool(np.allclose(given, known, rtol=0, atol=TOLERANCE))
