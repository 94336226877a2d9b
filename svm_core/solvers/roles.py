"""Reading cvxopt's answer. It leaves every α strictly inside its bounds."""

from collections.abc import Callable
from typing import Any

import numpy as np

from svm_core.arrays import Floats
from svm_core.dual import DualProblem
from svm_core.route import Route


def ask_cvxopt(
    problem: DualProblem, call: Callable[[], dict[str, Any]], route: Route, unit: float = 1.0
) -> Floats | None:
    """Returns a feasible β with exact zeros and caps, or else records the failure and returns None.

    `call` solves for α / `unit`.
    """
    n = len(problem.signs)
    route.rounds, route.largest = route.rounds + 1, max(route.largest, n)
    try:
        answer = call()
    except (ArithmeticError, ValueError) as error:
        route.failures.append(f"{type(error).__name__}: {error}")
        return None
    route.steps += answer["iterations"]
    x, pushes = unit * np.ravel(answer["x"]), np.ravel(answer["z"])
    if answer["status"] != "optimal":
        route.failures.append(f"it stopped short after {answer['iterations']} steps")
        if problem.is_hard or not np.isfinite([*x, *pushes]).all():
            return None
    # At the optimum, a bound's slack or its multiplier is zero: the smaller one is taken to be.
    x = np.clip(x, 0, problem.caps)
    alpha = np.where(x <= pushes[:n] * x.max(), 0, x)
    if not problem.is_hard:
        alpha = np.where(problem.caps - x < pushes[n:] * problem.caps, problem.caps, alpha)
    return problem.balanced(problem.signs * alpha)
