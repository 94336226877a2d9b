"""What a view shows to a newcomer whose model is still linear. It is never stored."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Example:
    kernel: str
    kernel_name: str
    swaps_points: bool = False  # whether circles replace the first data, while that is untouched
    shown_on: str = ""  # the points, in words; empty while the visitor's own model is shown
