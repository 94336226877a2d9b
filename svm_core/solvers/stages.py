"""The order of work, and the decision to accept or refuse an answer."""

from dataclasses import replace

import numpy as np

from svm_core.arrays import Floats
from svm_core.certificate import EPSILON, Solution, certify, score_rounding
from svm_core.dual import DualProblem, Role
from svm_core.errors import SolverError
from svm_core.solvers.active_set import UnboundedError, finish
from svm_core.solvers.estimate import estimates
from svm_core.solvers.separability import check_no_shared_place, not_separable, too_thin

AIM = 2e-10  # stop improving here, well inside the promised gap of 1e-9
ACCEPTABLE = 1e-6
LONGEST = 1e70  # beyond this ‖φ‖, or below its inverse, products of kernel values leave float64


def solve(problem: DualProblem) -> Solution:
    """The certified optimum, or an error that says why there is none."""
    if problem.is_hard:
        check_no_shared_place(problem)
    longest = problem.gram.lengths.max()
    if not longest and _is_zero(problem):
        raise SolverError(
            "This kernel is 0 on all the points, so it cannot tell them apart. Give it a weight "
            "above 0, or choose another."
        )
    if longest > LONGEST or (longest < 1 / LONGEST and problem.gram.points.any()):
        raise SolverError(
            f"The kernel's values are too {'large' if longest > 1 else 'small'} for floating "
            "point. Standardise the features."
        )
    try:
        with np.errstate(all="ignore"):  # the certificate is the judge of any overflow
            for start in estimates(problem):
                solution = _optimise(problem, start)
                if solution.certificate.error <= ACCEPTABLE:
                    return solution
    except UnboundedError as unbounded:
        raise not_separable(problem, unbounded.ray) from None
    if problem.is_hard:
        raise too_thin(problem, solution.beta)
    raise SolverError(
        f"No answer could be certified: its error is {solution.certificate.error:.0e}, "
        f"and {ACCEPTABLE:.0e} is the most allowed. With kernel values up to {longest**2:.0e} and "
        f"C = {problem.caps.max():.0e}, floating point has too few digits. "
        "Standardise the features, raise λ, or lower the kernel's degree."
    )


def _is_zero(problem: DualProblem) -> bool:
    """Even on points of ordinary size, where nothing underflows."""
    size = np.abs(problem.gram.points).max()
    return bool(size) and not problem.gram.kernel.diagonal(problem.gram.points / size).any()


def _optimise(problem: DualProblem, start: Floats) -> Solution:
    solution = certify(problem, finish(problem, start))
    rounding = score_rounding(problem.gram, solution.beta) + EPSILON
    if solution.certificate.error + _cost_of_rounding(problem, solution, rounding) <= AIM:
        return solution

    solution = _refine(problem, solution, clearance=min(4 * rounding, AIM / 2))
    if solution.certificate.gap > AIM and not problem.is_hard:
        clearance = min(2 * solution.certificate.kkt_residual, ACCEPTABLE)
        cleared = _refine(problem, solution, clearance)
        if cleared.certificate.error < solution.certificate.error:
            return cleared
    return solution


def _refine(problem: DualProblem, solution: Solution, clearance: float) -> Solution:
    """Finish again in extended precision, with the free points `clearance` beyond the margin.

    A free point that rounding leaves inside the margin costs its cap, and outside only its α.
    """
    margin = 1.0 if problem.is_hard else 1 + clearance
    precise = replace(problem, gram=problem.gram.extended, margin=margin)
    return certify(precise, finish(precise, solution.beta))


def _cost_of_rounding(problem: DualProblem, solution: Solution, rounding: float) -> float:
    """How much of the gap an error of this size in f could hide."""
    if problem.is_hard:
        return 2 * rounding
    free = problem.roles(solution.beta) == Role.FREE
    return rounding * float(problem.caps[free].sum() / np.float64(solution.certificate.primal))
