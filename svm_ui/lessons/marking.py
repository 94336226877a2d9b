"""Marking a student's answer, and the teacher's key."""

import re
from collections.abc import Iterable, Sequence

import numpy as np

from svm_core.datasets.exercises import exercise
from svm_core.datasets.textbook import Answer
from svm_core.errors import DataError
from svm_ui.exports.spreadsheet import to_csv
from svm_ui.settings.notation import Notation

TOLERANCE = 0.0051  # so that two decimals will do

_DECIMAL = r"(?:\d{1,9}(?:\.\d{0,20})?|\.\d{1,20})"
_NUMBER = re.compile(rf"([+-]?{_DECIMAL})(?:/({_DECIMAL}))?")


def numbers_in(name: str, typed: str, count: int) -> list[float]:
    written = re.sub(r"\s*/\s*", "/", typed.replace("−", "-"))
    found = [_NUMBER.fullmatch(part) for part in re.findall(r"[^\s,;()\[\]]+", written)]
    values = [float(m[1]) / float(m[2] or 1) for m in found if m and float(m[2] or 1)]
    if len(values) != count or len(found) != count:
        wanted = "one number" if count == 1 else f"{count} numbers with commas between them"
        raise DataError(f"For {name}, type {wanted}, such as -1/2 or 0.25.")
    return values


def mark(
    answer: Answer, theta: str, theta_0: str, support: Iterable[int], alpha: str
) -> dict[str, bool]:
    """Where α is not unique, neither it nor the support vectors are marked. A blank α is not."""
    verdicts = {
        "θ": _agree(numbers_in("θ", theta, 2), answer.theta or ()),
        "θ₀": _agree(numbers_in("θ₀", theta_0, 1), [answer.theta_0]),
    }
    if answer.alpha is not None:
        verdicts["Support vectors"] = sorted(support) == _support(answer)
        if alpha.strip():
            verdicts["α"] = _agree(numbers_in("α", alpha, len(answer.alpha)), answer.alpha)
    return verdicts


def hint(answer: Answer, theta: str, verdicts: dict[str, bool]) -> str:
    """A nudge toward the first thing that is wrong."""
    if not verdicts["θ"]:
        given, known = np.array(numbers_in("θ", theta, 2)), np.array(answer.theta)
        if given.any() and _agree(list(given / np.hypot(*given)), list(known / np.hypot(*known))):
            return "θ points the right way. Scale it so that the nearest points have y·f = 1."
        return "θ points across the narrowest gap between the two hulls, toward class +1."
    return "" if verdicts["θ₀"] else "Put a support vector into y(θ·x + θ₀) = 1."


def key_csv(seeds: range, say: Notation) -> bytes:
    """In decimals, since a spreadsheet would read 1/2 as a date."""
    rows = []
    for seed in seeds:
        problem = exercise(seed)
        answer = problem.answers[0]
        points = " ".join(f"({x} {y}: {sign:+d})" for x, y, sign in problem.rows)
        alpha = " ".join(f"{value:.6g}" for value in answer.alpha or ())
        support = " ".join(f"#{number}" for number in _support(answer))
        rows.append([seed, points, *(answer.theta or ()), answer.theta_0, support, alpha])
    header = ("seed", "points", "theta_1", "theta_2", "theta_0", "support", "alpha")
    return to_csv(list(map(say, header)), rows)


def _support(answer: Answer) -> list[int]:
    return [number for number, value in enumerate(answer.alpha or (), 1) if value]


def _agree(given: Sequence[float], known: Sequence[float]) -> bool:
    return bool(np.allclose(given, known, rtol=0, atol=TOLERANCE))
