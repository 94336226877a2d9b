"""A series of fits that differ little, as under a moving hand. Each starts from the one before."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

import numpy as np

from svm_core.arrays import Floats
from svm_core.dual import DualProblem
from svm_core.solvers.finish.active_set import SYMMETRIC_UP_TO

LONGEST = 10_000  # variables, which bounds a trail's memory


@dataclass(eq=False)
class Trail:
    """Holds what the last fit left for the next. It is only a hint: any feasible start is valid."""

    shares: Floats | None = None  # each β over its cap, so that roles survive a change of λ
    lam: float | None = None  # that ν came to

    def start_of(self, problem: DualProblem) -> Floats | None:
        """Returns a feasible β with the last fit's roles, if that fit had as many variables."""
        if self.shares is None or len(self.shares) != len(problem.signs):
            return None
        return problem.balanced((self.shares * _units(problem)).clip(problem.lower, problem.upper))

    def record(self, problem: DualProblem, beta: Floats) -> None:
        # A few points keep cvxopt's symmetric answer, which no other start would lead to.
        self.shares = beta / _units(problem) if SYMMETRIC_UP_TO < len(beta) <= LONGEST else None


_trail: ContextVar[Trail | None] = ContextVar("trail", default=None)


@contextmanager
def following(trail: Trail | None) -> Iterator[None]:
    """Makes the fits in this block start from the trail and extend it.

    With None they start cold, as usual.
    """
    token = _trail.set(trail)
    try:
        yield
    finally:
        _trail.reset(token)


def followed() -> Trail:
    """Returns the current trail or, outside `following`, an empty one that is not kept."""
    return _trail.get() or Trail()


def _units(problem: DualProblem) -> Floats:
    return np.ones(len(problem.caps)) if problem.is_hard else problem.caps
