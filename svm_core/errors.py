"""Every failure that a user can cause. Each message says what was found and what to try."""

from svm_core.arrays import Floats


class SVMError(Exception):
    """Serves as the base of all errors that this package raises on purpose."""


class DataError(SVMError, ValueError):
    """The points, the labels, a setting or a file cannot be used as given."""


class NuError(DataError):
    """No model was found at this ν. Every ν from `offered[0]` to `offered[1]` has one.

    The ends are whole hundredths if any hundredth works.
    """

    def __init__(self, message: str, *, offered: tuple[float, float] = (0.0, 0.0)) -> None:
        super().__init__(message)
        self.offered = offered


class KernelError(SVMError, ValueError):
    """A kernel is malformed or invalid, or overflows on these points.

    For a mistake in text, `position` is the 0-based place of it in `text`.
    """

    def __init__(self, message: str, *, text: str = "", position: int | None = None) -> None:
        super().__init__(message)
        self.text = text
        self.position = position


class NotSeparableError(SVMError):
    """No hard margin can be given.

    `overlap` is True when the classes' hulls meet, and False when a gap may exist but is too thin
    for floating point. `weights` are the convex weights, one a point, of the hulls' nearest points.
    """

    def __init__(
        self, message: str, *, overlap: bool = True, weights: Floats | None = None
    ) -> None:
        super().__init__(message)
        self.overlap = overlap
        self.weights = weights


class SolverError(SVMError):
    """No answer could be certified."""


class TimeBudgetError(SolverError):
    """The fit was stopped because its time ran out."""
