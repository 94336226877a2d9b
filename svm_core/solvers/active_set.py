"""From a feasible β to the exact optimum, by steps that stay feasible and never lower the dual.

The method alternates two moves. It settles the basis on its margins, dropping any member that
meets a bound on the way. Then it moves the point that most breaks its optimality condition.
"""

from collections import Counter

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.certificate import EPSILON, FLAT, score_rounding
from svm_core.dual import DualPoint, DualProblem
from svm_core.solvers.basis import Basis, Scores
from svm_core.solvers.feature_basis import FeatureBasis
from svm_core.solvers.kernel_basis import KernelBasis

NEGLIGIBLE = 1024  # in rounding errors of the largest entry
HARMLESS = 1e-10  # an error in f that leaves the promised gap intact
HOPELESS = 1e-4  # an error in f that no certificate survives


class UnboundedError(Exception):
    """The dual rises without end along `ray`, which only a hard margin allows."""

    def __init__(self, ray: Floats) -> None:
        super().__init__()
        self.ray = ray


def finish(problem: DualProblem, start: Floats) -> DualPoint:
    """The optimum, with exact zeros and caps, as nearly as the problem's precision resolves it."""
    search = _Search(problem, start)
    visits: Counter[tuple[int, int]] = Counter()
    caution = 1.0
    for _ in range(1000 + 10 * len(start)):
        problem.effort.step()
        point, violation = search.worst_violator(search.settle(), caution)
        if not violation or _is_hopeless(problem, search.beta):
            break
        # Only rounding or ties lead back to the same move; asking for more evidence ends that.
        move = (hash(frozenset(search.basis.members.tolist())), point)
        visits[move] += 1
        if visits[move] > 2:
            caution *= 4
        search.move(point, violation)
    search.snap_to_bounds()
    theta = search.settle().theta
    search.snap_to_bounds()
    if problem.gram.epsilon < EPSILON:
        search.round_in_turn()
    return DualPoint(search.beta.astype(float), theta)


def _is_hopeless(problem: DualProblem, beta: Floats) -> bool:
    """Without caps α only grows from here, and with no explicit θ its rounding lands in f."""
    gram = problem.gram
    return problem.is_hard and gram.dimension is None and score_rounding(gram, beta) > HOPELESS


class _Search:
    def __init__(self, problem: DualProblem, start: Floats) -> None:
        self.problem = problem
        self.beta = start.astype(problem.gram.points.dtype)
        self.basis = self._first_basis()

    def settle(self) -> Scores:
        """Put the members on their margins."""
        while True:
            self.problem.effort.check()
            members = self.basis.members
            change = self.basis.correction(self.beta)
            length, blocker = self._room(members, change)
            # The last member stays even at a bound, to stand for θ₀.
            if length >= 1 or len(members) == 1:
                self._advance(members, change)
                return self.basis.scores(self.beta)
            self._advance(members, length * change)
            self._pin(members[blocker], change[blocker])
            self.basis.remove(blocker)

    def worst_violator(self, scores: Scores, caution: float) -> tuple[int, float]:
        """The point whose β most wants to move and can, and the dual's slope in that β."""
        problem, members = self.problem, self.basis.members
        anchor = members[scores.noise[members].argmin()]
        slopes = (problem.targets - problem.targets[anchor]) - (
            scores.values - scores.values[anchor]
        )
        # The members' slopes would be zero but for rounding, so they measure it.
        noise = scores.noise + scores.noise[anchor] + 2 * np.abs(slopes[members]).max()
        can_move = np.where(slopes > 0, self.beta < problem.upper, self.beta > problem.lower)
        violations = np.where(can_move & (np.abs(slopes) > caution * noise), slopes, 0)
        point = int(np.abs(violations).argmax())
        return point, float(violations[point])

    def move(self, point: int, slope: float) -> None:
        """Move one β uphill with the members on their margins, to the top or the first bound."""
        response, curvature = self.basis.exchange(point)
        moving = np.append(self.basis.members, point)
        direction = np.sign(slope) * np.append(response, 1)
        room, blocker = self._room(moving, self._without_rounding(direction))
        top = abs(slope) / curvature if curvature else np.inf
        if min(top, room) == np.inf:
            ray = np.zeros(len(self.beta))
            ray[moving] = direction
            raise UnboundedError(ray)
        self._advance(moving, min(top, room) * direction)
        if room <= top:
            self._pin(moving[blocker], direction[blocker])
            if moving[blocker] == point:
                return
            self.basis.remove(blocker)
        self.basis.add(point)

    def snap_to_bounds(self) -> None:
        """A point may touch the margin with α = 0 or α = cap: give it that value exactly."""
        gram = self.problem.gram
        rounding = NEGLIGIBLE * gram.epsilon * np.abs(self.beta).max()
        # However small beside the others, a multiplier that moves f is no rounding error.
        tolerance = np.minimum(rounding, FLAT / (gram.lengths.max() ** 2 or 1))
        for bound in (self.problem.lower, self.problem.upper):
            is_near = np.abs(self.beta - bound) <= tolerance
            self.beta[is_near] = bound[is_near]
        is_free = self._slack()[self.basis.members] > 0
        if is_free.any():
            for position in np.flatnonzero(~is_free)[::-1]:
                self.basis.remove(int(position))

    def round_in_turn(self) -> None:
        """Round the largest multipliers to float64 one by one, letting the rest make up for it."""
        gram = self.problem.gram
        while len(members := self.basis.members) > 1:
            errors = EPSILON * np.abs(self.beta[members]) * gram.lengths[members]
            worst = int(errors.argmax())
            if errors[worst] * gram.lengths[members].max() < HARMLESS:
                return
            self.beta[members[worst]] = float(self.beta[members[worst]])
            self.basis.remove(worst)
            self.settle()

    def _first_basis(self) -> Basis:
        slack, features = self._slack(), self.problem.gram.features
        candidates = np.argsort(-slack, kind="stable")[: max(1, np.count_nonzero(slack))]
        if features is None:
            return KernelBasis(self.problem, candidates)
        return FeatureBasis(self.problem, features, candidates)

    def _slack(self) -> Floats:
        """How far each β is from its nearer bound."""
        return np.minimum(self.beta - self.problem.lower, self.problem.upper - self.beta)

    def _room(self, points: Indices, direction: Floats) -> tuple[float, int]:
        """The longest step that keeps these points in their box, and who would leave it first."""
        bounds = np.where(direction > 0, self.problem.upper[points], self.problem.lower[points])
        lengths = np.full(len(points), np.inf, dtype=self.beta.dtype)
        np.divide(bounds - self.beta[points], direction, out=lengths, where=direction != 0)
        blocker = int(lengths.argmin())
        return lengths[blocker], blocker

    def _without_rounding(self, direction: Floats) -> Floats:
        """Entries that are zero but for rounding must not block a step."""
        sizes = np.abs(direction)
        return np.where(sizes > NEGLIGIBLE * self.problem.gram.epsilon * sizes.max(), direction, 0)

    def _advance(self, points: Indices, change: Floats) -> None:
        lower, upper = self.problem.lower[points], self.problem.upper[points]
        self.beta[points] = np.clip(self.beta[points] + change, lower, upper)

    def _pin(self, point: int, direction: float) -> None:
        self.beta[point] = (self.problem.upper if direction > 0 else self.problem.lower)[point]
