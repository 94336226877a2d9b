"""The symbols of the reader's course. The source is written with θ, θ₀ and λ."""

import re
from dataclasses import dataclass

_IN_C = {
    "θ₀": "b",
    "θ": "w",
    r"\theta_0": "{b}",
    r"\theta": "{w}",
    "theta_0": "b",
    "theta_": "w_",
    # The remedies that the solver's errors name.
    "raise λ": "lower C",
    "a larger λ": "a smaller C",
    "(λ > 0)": "(a finite C)",
}
_PATTERN = re.compile("|".join(map(re.escape, _IN_C)))


@dataclass(frozen=True)
class Notation:
    uses_c: bool = False  # w, b and C
    is_plain: bool = False  # words in place of symbols, where a view can do without them
    multipliers: str = ""  # "alpha", "a", or empty for whichever suits the view

    def __call__(self, text: str, in_c: str | None = None) -> str:
        """Puts our own text, never a user's, in the chosen notation.

        `in_c` rewords it where C's direction matters.
        """
        if not self.uses_c:
            return text
        return _PATTERN.sub(lambda found: _IN_C[found[0]], text if in_c is None else in_c)

    @property
    def knob(self) -> str:
        return "C" if self.uses_c else "λ"

    def knob_at(self, lam: float) -> float:
        """Converts λ to the value shown, which is λ or C = 1/λ.

        The same function converts it back.
        """
        return 1 / lam if self.uses_c else lam
