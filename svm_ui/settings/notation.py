"""The symbols of the reader's course. The source is written with θ, θ₀ and λ."""

import re
from dataclasses import dataclass

_GREEK = r"[\u0300-\u03ff\u1f00-\u1fff]"  # beside such a letter, θ is part of a word
_ZERO = r"(?:₀|_0|_\{ *0 *\})"
_IN_C = {
    rf"(?<!{_GREEK})θ{_ZERO}": "b",
    rf"(?<!{_GREEK})θ(?!{_GREEK})": "w",
    rf"\\theta *{_ZERO}": "{b}",
    r"\\theta": "{w}",
    r"(?<![a-z])theta_0": "b",
    r"(?<![a-z])theta_": "w_",
    # The remedies that the solver's errors name.
    "raise λ": "lower C",
    "a larger λ": "a smaller C",
    r"\(λ > 0\)": "(a finite C)",
}
_PATTERN, _REPLACEMENTS = re.compile("|".join(f"({each})" for each in _IN_C)), [*_IN_C.values()]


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
        return _PATTERN.sub(
            lambda found: _REPLACEMENTS[(found.lastindex or 0) - 1], text if in_c is None else in_c
        )

    @property
    def knob(self) -> str:
        return "C" if self.uses_c else "λ"

    def knob_at(self, lam: float) -> float:
        """Converts λ to the value shown, which is λ or C = 1/λ.

        The same function converts it back.
        """
        return 1 / lam if self.uses_c else lam
