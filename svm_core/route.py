"""How an answer was reached."""

from dataclasses import dataclass, field
from enum import Enum, auto


class Start(Enum):
    """Says where the multipliers came from before they were made exact."""

    CVXOPT = auto()
    ZERO = auto()
    PREVIOUS_FIT = auto()
    WITHOUT_CVXOPT = auto()  # it is not there, as in the browser


@dataclass
class Route:
    is_whole: bool = True  # cvxopt had the programme as it is written
    rounds: int = 0  # calls of cvxopt
    batches: int = 0  # further working sets, carried on by active-set steps
    largest: int = 0  # the most variables in one of them
    steps: int = 0  # interior-point steps in them all
    failures: list[str] = field(default_factory=list)  # of cvxopt
    corrections: int = 0  # roles that the last exact finish changed
    is_extended: bool = False  # it was finished again in extended precision
    start: Start = Start.CVXOPT
    is_guessed_by_libsvm: bool = False  # it chose the roles that the first working set began with

    def __str__(self) -> str:
        if self.start is Start.ZERO:
            return "A constant f costs nothing, so every α is 0 and there was nothing to solve."
        extended = ", in extended precision" * self.is_extended
        guess = "LIBSVM made a first guess of the roles; " if self.is_guessed_by_libsvm else ""
        if self.start is Start.WITHOUT_CVXOPT:
            return (
                f"{guess}cvxopt is not available here, so the exact finish solved the programme "
                f"by active-set steps{extended}."
            )
        steps = f"{self.steps} interior-point steps"
        sets = f"{self.rounds} working set{'s' * (self.rounds != 1)}"
        said = f"cvxopt solved the whole programme in {steps}"
        if not self.is_whole:
            said = f"cvxopt solved {sets} of up to {self.largest:,} points in {steps}"
        if self.failures:
            on = "" if self.is_whole else f" on {len(self.failures)} of {sets}"
            said = f"cvxopt failed{on} ({self.failures[0]})"
        said += f", and active-set steps carried on for {self.batches} more" * bool(self.batches)
        if self.start is Start.PREVIOUS_FIT:
            said = "This fit started from the previous one in the gesture, without cvxopt"
        changed = f"{self.corrections:,} role{'s' * (self.corrections != 1)}"
        return (
            f"{guess}{said}; the exact finish then changed "
            f"{changed if self.corrections else 'no role'}{extended}."
        )
