"""The order of work, and the decision to accept or refuse an answer."""

from dataclasses import replace
from functools import partial

import numpy as np

from svm_core.arrays import Floats
from svm_core.certificate import EPSILON, Solution, certify, score_rounding
from svm_core.dual import DualPoint, DualProblem, Role
from svm_core.environment import has_library
from svm_core.errors import SolverError
from svm_core.route import Route, Start
from svm_core.solvers import textbook
from svm_core.solvers.finish.active_set import TooFarError, UnboundedError, finish
from svm_core.solvers.finish.centre import centre
from svm_core.solvers.large.loop import by_working_sets
from svm_core.solvers.roles import ask_cvxopt
from svm_core.solvers.separability import check_no_shared_place, not_separable, too_thin
from svm_core.solvers.trail import followed

WHOLE_UP_TO = 300  # variables; beyond this, working sets take under half the time
GUESSED_FROM = 40  # variables; without cvxopt, fewer are as quickly solved from 0
PROMISED = 1e-9  # on data of ordinary scale
AIM = 2e-10  # stop improving here, well inside the promise
ACCEPTABLE = 1e-6
LONGEST = 1e70  # beyond this ‖φ‖, or below its inverse, products of kernel values leave float64


def solve(problem: DualProblem) -> tuple[Solution, Route]:
    """Returns the certified optimum, or raises an error that says why there is none."""
    _check(problem)
    nothing = problem.balanced(np.zeros(len(problem.signs)))
    if problem.is_solved_by_zero:
        # Iterations only approach an optimum of 0, and relative to 0 no gap is small.
        return certify(problem, DualPoint(nothing)), Route(start=Start.ZERO)
    trail = followed()
    solution, route = _warm(problem, trail.start_of(problem)) or _cold(problem, nothing)
    trail.record(problem, solution.beta)
    return solution, route


def _warm(problem: DualProblem, start: Floats | None) -> tuple[Solution, Route] | None:
    """Solves from a warm start, or returns None unless the finish alone soon reaches the promised
    accuracy. It never refuses a fit.
    """
    if start is None:
        return None
    route = Route(start=Start.PREVIOUS_FIT)
    try:
        with np.errstate(all="ignore"):
            solution = _made_exact(problem, start, route, most_moves=30 + len(start) / 5)
    except (TooFarError, UnboundedError):
        return None
    return (solution, route) if solution.certificate.error <= PROMISED else None


def _cold(problem: DualProblem, nothing: Floats) -> tuple[Solution, Route]:
    route = Route(is_whole=len(problem.signs) <= WHOLE_UP_TO)
    if not has_library("cvxopt"):
        route.start = Start.WITHOUT_CVXOPT
    try:
        with np.errstate(all="ignore"):  # the certificate is the judge of any overflow
            start = _first_answer(problem, route)
            solution = None if start is None else _made_exact(problem, start, route)
            if solution is None or (
                route.is_whole and not solution.certificate.error <= ACCEPTABLE
            ):
                # The finish converges from any feasible start, and from 0 no α is needlessly large.
                route.failures += ["its answer was too rough to finish"] * (start is not None)
                solution = _made_exact(problem, nothing, route)
    except UnboundedError as unbounded:
        # Under finite caps the dual is bounded, and only rounding can make it seem otherwise.
        raise (
            not_separable(problem, unbounded.ray) if problem.is_hard else _too_few_digits(problem)
        ) from None
    if solution.certificate.error <= ACCEPTABLE:
        return solution, route
    if problem.is_hard:
        raise too_thin(problem, solution.beta)
    raise _too_few_digits(problem)


def _too_few_digits(problem: DualProblem) -> SolverError:
    return SolverError(
        "No answer could be certified: with kernel values up to "
        f"{problem.gram.lengths.max() ** 2:.0e} "
        f"and C = {problem.caps.max():.0e}, floating point has too few digits. "
        "Standardise features that are large, lower gamma or the kernel's degree, or raise λ."
    )


def _first_answer(problem: DualProblem, route: Route) -> Floats | None:
    if not route.is_whole:
        return by_working_sets(problem, route)
    if route.start is Start.WITHOUT_CVXOPT:
        return _middle_optimum(problem, route)
    problem.effort.step()
    K = problem.gram.block(slice(None), slice(None))
    qp = textbook.programme(K, problem.signs, problem.caps, problem.targets, problem.total)
    return ask_cvxopt(problem, partial(textbook.solve_programme, qp), route)


def _middle_optimum(problem: DualProblem, route: Route) -> Floats:
    """Uses the finish to find the optimum that cvxopt would have come near to."""
    start = problem.balanced(np.zeros(len(problem.signs)))
    if len(start) > GUESSED_FROM:
        start = by_working_sets(problem, route)
    corner = certify(problem, finish(problem, problem.netted(start)))
    middle = centre(problem, corner) if corner.certificate.error <= ACCEPTABLE else None
    return corner.beta if middle is None else middle


def _check(problem: DualProblem) -> None:
    if problem.is_hard:
        check_no_shared_place(problem)
    gram = problem.gram
    longest, size = gram.lengths.max(), np.abs(gram.points).max()
    if not longest and size and not gram.kernel.diagonal(gram.points / size).any():
        raise SolverError(
            "This kernel is 0 on all the points, so it cannot tell them apart. Give it a weight "
            "above 0, or choose another."
        )
    if longest > LONGEST or (longest < 1 / LONGEST and size):
        raise SolverError(
            f"The kernel's values are too {'large' if longest > 1 else 'small'} for floating "
            "point. Standardise the features."
        )


def _made_exact(
    problem: DualProblem, start: Floats, route: Route, most_moves: float = np.inf
) -> Solution:
    solution = certify(problem, finish(problem, problem.netted(start), most_moves))
    rounding = score_rounding(problem.gram, solution.beta) + EPSILON
    route.is_extended = solution.certificate.error + _cost_of(rounding, problem, solution) > AIM
    if route.is_extended:
        solution = _refined(problem, solution, clearance=min(4 * rounding, AIM / 2))
        if solution.certificate.gap > AIM and not problem.is_hard:
            clearance = min(2 * solution.certificate.kkt_residual, ACCEPTABLE)
            cleared = _refined(problem, solution, clearance)
            solution = min(solution, cleared, key=lambda each: each.certificate.error)
    route.corrections = int(np.sum(problem.roles(start) != problem.roles(solution.beta)))
    return solution


def _refined(problem: DualProblem, solution: Solution, clearance: float) -> Solution:
    """Finishes again in extended precision, with the free points just clear of their margins.

    A free point that rounding leaves in violation costs its cap, and on the other side only its α.
    """
    precise = replace(problem, gram=problem.gram.extended)
    targets = problem.targets + problem.signs * min(clearance, problem.leeway) * (
        not problem.is_hard
    )
    return certify(precise, finish(replace(precise, targets=targets), solution.beta))


def _cost_of(rounding: float, problem: DualProblem, solution: Solution) -> float:
    """Returns how much of the gap an error of this size in f could hide."""
    if problem.is_hard:
        return 2 * rounding
    free = problem.roles(solution.beta) == Role.FREE
    return rounding * float(problem.caps[free].sum()) / (abs(solution.certificate.primal) or 1)
