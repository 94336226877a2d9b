"""The clock of a fit: it reports progress, and stops the work when time runs out."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from svm_core.checkpoints import checkpoint
from svm_core.errors import TimeBudgetError

_REPORT_EVERY = 0.1  # seconds


class Effort:
    def __init__(
        self, budget: float | None = None, progress: Callable[[float], None] | None = None
    ) -> None:
        self._budget, self._progress = budget, progress
        self._start = self._reported = time.monotonic()
        self._done, self._stage_end = 0.0, 1.0

    def step(self) -> None:
        """Counts a step. The number of steps left is unknown, so each completes a share of what
        remains.
        """
        self._done += 0.04 * (self._stage_end - self._done)
        self.check()

    def check(self) -> None:
        checkpoint()
        now = time.monotonic()
        if self._budget is not None and now - self._start > self._budget:
            raise TimeBudgetError(
                f"The fit ran out of its {self._budget:g} seconds. Use a sample of the points, "
                "a larger λ or a smoother kernel."
            )
        if self._progress and now - self._reported >= _REPORT_EVERY:
            self._reported = now
            self._progress(self._done)

    @contextmanager
    def until(self, share: float) -> Iterator[None]:
        """Runs a stage that takes up `share` of what is left of the stage around it."""
        outer, self._stage_end = (
            self._stage_end,
            self._done + share * (self._stage_end - self._done),
        )
        yield
        self._done, self._stage_end = self._stage_end, outer

    def finish(self) -> None:
        if self._progress:
            self._progress(1.0)
