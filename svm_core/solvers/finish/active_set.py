"""From a feasible β to the exact optimum, by steps that stay feasible and never lower the dual.

The method alternates two moves. It settles the basis on its margins, dropping any member that
meets a bound on the way. Then it moves the point that most breaks its optimality condition.
"""

from collections import Counter

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.certificate import EPSILON, FLAT, score_rounding
from svm_core.dual import DualPoint, DualProblem
from svm_core.solvers.finish.basis import Basis, Scores
from svm_core.solvers.finish.feature_basis import FeatureBasis
from svm_core.solvers.finish.kernel_basis import KernelBasis

NEGLIGIBLE = 1024  # rounding errors of the largest entry, which a long solve may gather
HARMLESS = 1e-10  # an error in f that leaves the promised gap intact
SYMMETRIC_UP_TO = 8  # points; so few are worked by hand, where equal points get equal α
HOPELESS = 1e-4  # an error in f that no certificate survives


class UnboundedError(Exception):
    """The dual rises without end along `ray`, which only a hard margin allows."""

    def __init__(self, ray: Floats) -> None:
        super().__init__()
        self.ray = ray


class TooFarError(Exception):
    """The optimum is more moves from the start than the caller would wait for."""


def finish(problem: DualProblem, start: Floats, most_moves: float = np.inf) -> DualPoint:
    """Gives the optimum, with exact zeros and caps, as nearly as the problem's precision allows."""
    search = _Search(problem, start, most_moves)
    search.climb()
    if len(start) > SYMMETRIC_UP_TO and search.drop_needless():
        search.climb()
    search.snap_to_bounds()
    theta = search.settle().theta
    search.snap_to_bounds()
    if problem.gram.epsilon < EPSILON:
        search.round_in_turn()
    return DualPoint(search.beta.astype(float), theta)


def is_hopeless(problem: DualProblem, beta: Floats) -> bool:
    """Tells if α has grown so large that its rounding error alone makes the certificate fail."""
    gram = problem.gram
    if gram.dimension is None:  # with no explicit θ, the rounding lands in f
        return problem.is_hard and score_rounding(gram, beta) > HOPELESS
    return bool(np.linalg.norm(EPSILON * beta * gram.lengths) ** 2 > HOPELESS * np.abs(beta).sum())


class _Search:
    def __init__(self, problem: DualProblem, start: Floats, most_moves: float) -> None:
        self.problem, self.moves_left = problem, most_moves
        self.beta = start.astype(problem.gram.points.dtype)
        self.basis = self._first_basis()

    def climb(self) -> None:
        visits: Counter[tuple[int, int]] = Counter()
        caution = 1.0
        for _ in range(1000 + 10 * len(self.beta)):
            self.problem.effort.step()
            point, violation = self.worst_violator(self.settle(), caution)
            if not violation or is_hopeless(self.problem, self.beta):
                return
            # Only rounding or ties lead back to the same move; asking for more evidence ends that.
            move = (hash(frozenset(self.basis.members.tolist())), point)
            visits[move] += 1
            if visits[move] > 2:
                caution *= 4
            self.move(point, violation)

    def drop_needless(self) -> bool:
        """Goes to a vertex: a free β that the members can replace falls until some β reaches a
        bound.
        """
        idle = np.setdiff1d(np.flatnonzero(self._slack() > 0), self.basis.members)
        for point in idle.tolist():
            self.problem.effort.check()
            if not self.basis.add(point):
                self.move(point, -np.inf * self.problem.signs[point])
        return bool(len(idle))

    def settle(self) -> Scores:
        """Puts the members on their margins."""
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
        """Returns the point with the worst violation whose β can move, and the dual's slope in that
        β.
        """
        problem, members = self.problem, self.basis.members
        anchor = members[scores.noise[members].argmin()]
        slopes = (problem.targets - problem.targets[anchor]) - (
            scores.values - scores.values[anchor]
        )
        # The members' slopes would be zero but for rounding, so they measure it.
        noise = scores.noise + scores.noise[anchor] + 2 * np.abs(slopes[members]).max()
        can_move = problem.can_move(self.beta, slopes)
        violations = np.where(can_move & (np.abs(slopes) > caution * noise), slopes, 0)
        point = int(np.abs(violations).argmax())
        return point, float(violations[point])

    def move(self, point: int, slope: float) -> None:
        """Moves one β uphill, to the top or the first bound, and keeps the members on their
        margins.
        """
        self.moves_left -= 1
        if self.moves_left < 0:
            raise TooFarError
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
        """Gives α exactly 0 or its cap, where a point touches the margin with that value."""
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
        """Rounds the largest multipliers to float64 first, and lets the rest make up for it."""
        gram = self.problem.gram
        while len(members := self.basis.members) > 1:
            errors = EPSILON * np.abs(self.beta[members]) * gram.lengths[members]
            # An eighth at a time loses little, and saves most of the products with K.
            worst = np.argsort(-errors)[: 1 + len(members) // 8]
            if errors[worst[0]] * gram.lengths[members].max() < HARMLESS:
                return
            self.beta[members[worst]] = self.beta[members[worst]].astype(float)
            for position in np.sort(worst)[::-1].tolist():
                self.basis.remove(position)
            self.settle()

    def _first_basis(self) -> Basis:
        slack, features = self._slack(), self.problem.gram.features
        candidates = np.argsort(-slack, kind="stable")[: max(1, np.count_nonzero(slack))]
        if features is None:
            return KernelBasis(self.problem, candidates)
        return FeatureBasis(self.problem, features, candidates)

    def _slack(self) -> Floats:
        """Returns how far each β is from its nearer bound."""
        return np.minimum(self.beta - self.problem.lower, self.problem.upper - self.beta)

    def _room(self, points: Indices, direction: Floats) -> tuple[float, int]:
        """Returns the longest step that keeps these points in their box, and which would leave it
        first.
        """
        bounds = np.where(direction > 0, self.problem.upper[points], self.problem.lower[points])
        lengths = np.full(len(points), np.inf, dtype=self.beta.dtype)
        np.divide(bounds - self.beta[points], direction, out=lengths, where=direction != 0)
        blocker = int(lengths.argmin())
        return lengths[blocker], blocker

    def _without_rounding(self, direction: Floats) -> Floats:
        """Sets entries to zero that are only rounding error, so that they do not block a step."""
        sizes = np.abs(direction)
        return np.where(sizes > NEGLIGIBLE * self.problem.gram.epsilon * sizes.max(), direction, 0)

    def _advance(self, points: Indices, change: Floats) -> None:
        lower, upper = self.problem.lower[points], self.problem.upper[points]
        self.beta[points] = np.clip(self.beta[points] + change, lower, upper)

    def _pin(self, point: int, direction: float) -> None:
        self.beta[point] = (self.problem.upper if direction > 0 else self.problem.lower)[point]
