"""The choice of a first guess for a large problem. A poor guess costs time, never accuracy."""

import math
from collections.abc import Iterator

import numpy as np

from svm_core.arrays import Floats
from svm_core.dual import DualProblem, Role
from svm_core.route import Route
from svm_core.solvers.large.curvature import pivoted_cholesky, softened
from svm_core.solvers.large.libsvm import ask_libsvm, suits_libsvm
from svm_core.solvers.large.pivoting import pivot
from svm_core.solvers.large.smoothing import smooth

LONGEST_FACTOR = 450  # columns; beyond this, pivoting is the quicker guess
COLUMNS_A_ROOT = 3.5  # r columns cost nr² and LIBSVM n², so it is the quicker from this × √n
FACTOR_ERROR = 0.03  # in an entry of cap × K, which usually moves f by less than the guess blurs it
FINER = 1e-4  # each further factor's error, relative to the last one's
FINEST = 1e-13  # relative to K
NARROWEST, NARROWEST_REFINED = 5e-5, 1e-9  # the hinge's corner; only a crowd needs the second
FEW_MISPLACED = 200  # beyond four for each free point; working sets soon mend so many
USELESS = 0.25  # the share of misplaced points from which pivoting gives the better guess


def first_guess(problem: DualProblem, route: Route) -> tuple[Floats, Floats]:
    """Returns a first guess at β, within its box, and each point's t − f."""
    n, features = len(problem.signs), problem.gram.features
    if problem.is_hard:
        return np.zeros(n), np.random.default_rng(0).random(n)
    if features is not None:
        return smooth(problem, softened(features, problem.usual_cap), NARROWEST)
    guess, misplaced = None, n
    for factor in _ever_finer_factors(problem):
        guess = smooth(problem, factor, NARROWEST_REFINED if guess else NARROWEST)
        misplaced = _count_misplaced(problem, factor, *guess)
        free = int(np.count_nonzero(problem.roles(guess[0]) == Role.FREE))
        if misplaced <= FEW_MISPLACED + min(4 * free, USELESS * n):
            return guess
    if suits_libsvm(problem):
        route.is_guessed_by_libsvm = True
        return ask_libsvm(problem)
    return guess if guess and misplaced < USELESS * n else pivot(problem)


def _ever_finer_factors(problem: DualProblem) -> Iterator[Floats]:
    """Yields ever finer V with K ≈ VVᵀ, for as long as V is short enough to give the quickest
    guess.
    """
    gram, longest, hopeless_share = problem.gram, LONGEST_FACTOR, 0.9
    if suits_libsvm(problem):
        # On many features, all the points need several times the columns that a sample does.
        longest, hopeless_share = min(longest, int(COLUMNS_A_ROOT * math.sqrt(len(gram)))), 0.5
    largest = float(gram.lengths.max()) ** 2
    finest = FINEST * largest
    error = float(np.clip(FACTOR_ERROR / problem.usual_cap, finest, FACTOR_ERROR * largest))
    while True:
        factor = pivoted_cholesky(gram, error, min(len(gram) // 3, longest), hopeless_share)
        if factor is None:
            return
        yield factor
        if error <= finest:
            return
        error = max(error * FINER, finest)


def _count_misplaced(problem: DualProblem, factor: Floats, beta: Floats, shortfall: Floats) -> int:
    """Counts the points that the factor put at a bound that they would leave under the true K.

    They are many where crowds lie very near their targets, as in regression without noise.
    """
    drift = problem.gram.times(beta) - factor @ (beta @ factor)
    would_move = problem.can_move(beta, shortfall - drift + np.median(drift))
    return int(np.count_nonzero(would_move & (problem.roles(beta) != Role.FREE)))
