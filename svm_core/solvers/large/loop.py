"""The one loop for large problems: choose a working set, solve it, finish, check, and repeat.

Outside the working set every β is held, which leaves a small dual of the same form. So the dual
never falls, and a point that the check finds wrongly held joins the next set.
"""

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.dual import DualProblem, Role
from svm_core.route import Route, Start
from svm_core.solvers.finish.active_set import UnboundedError, finish, is_hopeless
from svm_core.solvers.finish.batch import climb
from svm_core.solvers.large.curvature import is_stiff, shifted_inverse
from svm_core.solvers.large.guessing import first_guess
from svm_core.solvers.large.interior import solve_boxed
from svm_core.solvers.large.pivoting import unlike

ROUNDS = 300  # only a guard: the benchmark's worst takes 60
NEIGHBOURS = 60  # of each role at a bound; up to this size, cvxopt's fixed cost dominates
FEW_VIOLATORS = 5  # the exact finish mends so many faster than another round would
FEW_FREE = 100  # with more, cvxopt's dozen factorisations a round cost twice a batch's one
MOST_FREE = 350  # given to cvxopt; with more, it gets those that are nearest to a bound
NOISE = 1e-9  # in f; smaller violations are the exact finish's to judge
ALIKE = 0.6  # of two violators with a higher cosine in feature space, the milder one waits
RIDGE = 1e-11  # relative to K; it lets nearly dependent points share a batch


def by_working_sets(problem: DualProblem, route: Route) -> Floats:
    """Returns a feasible β with nearly every role right."""
    is_explicit = problem.gram.features is not None
    with problem.effort.until(0.5):
        beta, guide = first_guess(problem, route)
    beta = problem.balanced(beta)
    entering: Indices = np.zeros(0, dtype=int)
    reach, dual = _first_reach(problem), -np.inf
    for done in range(ROUNDS):
        free = np.flatnonzero(problem.roles(beta) == Role.FREE)
        with problem.effort.until(0.1):
            if done and not is_explicit and len(free) > FEW_FREE:
                rows, route.batches = np.append(free, entering), route.batches + 1
                beta[rows] = _in_a_batch(problem, rows, beta, guide)
                beta = problem.balanced(beta)
            else:
                rows = _working_set(problem, beta, guide, entering, reach)
                beta[rows] = _solved_among(problem, rows, beta, route)
        violators, slopes = _violators(problem, beta)
        if len(violators) <= FEW_VIOLATORS or len(rows) == len(beta) or is_hopeless(problem, beta):
            break
        if is_explicit and np.count_nonzero(beta[violators]) > reach:
            reach *= 3  # too many were held, and f swung far to make up for them: it is no guide
            continue
        before, dual = dual, float(beta @ (problem.targets - problem.gram.times(beta) / 2))
        if not dual > before:
            break  # rounding has taken over, and only the exact finish can go further
        guide, entering = slopes, _least(-np.abs(slopes), violators, max(reach, len(free)))
        if not is_explicit:
            entering = unlike(problem.gram, violators, slopes, ALIKE)
            if min(len(violators), len(free)) > 20 * len(
                entering
            ):  # to a wide kernel all look alike
                entering = violators[:: 1 + 4 * len(violators) // len(free)]
    return beta


def _first_reach(problem: DualProblem) -> int:
    """Returns how many neighbours the first working set takes.

    A stiff problem takes all, as the pull of points held fixed would outweigh the rest.
    """
    features = problem.gram.features
    if features is None or problem.is_hard or not is_stiff(features, problem.usual_cap):
        return NEIGHBOURS
    return 2 * len(features)


def _in_a_batch(problem: DualProblem, rows: Indices, beta: Floats, slopes: Floats) -> Floats:
    ridge = RIDGE * float(np.median(problem.gram.lengths)) ** 2
    try:
        return climb(problem, rows, beta, slopes, shifted_inverse(problem.gram, rows, ridge))
    except ArithmeticError:
        return beta[rows]


def _solved_among(problem: DualProblem, rows: Indices, beta: Floats, route: Route) -> Floats:
    part = problem.restricted_to(rows, beta)
    start = None
    if route.start is Start.CVXOPT:
        start = solve_boxed(part, beta[rows], route, is_whole=len(rows) == len(beta))
    try:
        return finish(part, beta[rows] if start is None else start).beta
    except UnboundedError as unbounded:
        ray = np.zeros(len(beta))
        ray[rows] = unbounded.ray
        raise UnboundedError(ray) from None


def _working_set(
    problem: DualProblem, beta: Floats, guide: Floats, entering: Indices, reach: int
) -> Indices:
    """Returns the free points, those that enter, and others whose f is nearest to its target."""
    roles, alpha = problem.roles(beta), np.abs(beta)
    free: Indices = np.flatnonzero(roles == Role.FREE)
    if problem.gram.features is None and len(free) > MOST_FREE:
        free = _least(np.minimum(alpha, problem.caps - alpha), free, 2 * reach)
    is_in = np.zeros(len(beta), dtype=bool)
    is_in[free] = is_in[entering] = True
    for role in (Role.NONE, Role.BOUND):
        for sign in (-1, 1):
            candidates = np.flatnonzero(~is_in & (roles == role) & (problem.signs == sign))
            is_in[_least(np.abs(guide), candidates, reach // 2)] = True
    return np.flatnonzero(is_in)


def _violators(problem: DualProblem, beta: Floats) -> tuple[Indices, Floats]:
    """Returns the points at a bound that would leave it, and the dual's slope t − f in every β."""
    scores = problem.gram.times(beta)
    slopes = problem.targets - scores - sum(problem.offset_interval(beta, scores)) / 2
    is_wrong = problem.can_move(beta, slopes) & (np.abs(slopes) > NOISE)
    return np.flatnonzero(is_wrong & (problem.roles(beta) != Role.FREE)), slopes


def _least(values: Floats, rows: Indices, count: int) -> Indices:
    return rows if len(rows) <= count else rows[np.argpartition(values[rows], count)[:count]]
