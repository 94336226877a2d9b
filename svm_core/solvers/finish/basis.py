"""A basis: points that are held exactly on their margins, and are affinely independent in φ.

Independence makes their multipliers the unique solution of a linear system, however many other
points touch the margin too.
"""

from dataclasses import dataclass
from typing import Protocol

from svm_core.arrays import Floats, Indices


@dataclass(frozen=True, eq=False)
class Scores:
    """Holds θ·φ(xᵢ) at every point, with the size of its rounding error and θ if it is explicit."""

    values: Floats
    noise: Floats
    theta: Floats | None


class Basis(Protocol):
    members: Indices

    def add(self, point: int) -> bool:
        """Adds a point, unless it depends on the members."""

    def remove(self, position: int) -> None:
        """Removes `members[position]`."""

    def correction(self, beta: Floats) -> Floats:
        """Returns the change to the members' β that puts them on their margins and gives Σβ its
        total.
        """

    def scores(self, beta: Floats) -> Scores:
        """Returns the scores of a β to which the last correction has been applied."""

    def exchange(self, point: int) -> tuple[Floats, float]:
        """Returns how the members' β change when the point's β rises by one, and the curvature in
        that direction.

        The curvature is the squared distance from the point to the members' affine hull.
        """
