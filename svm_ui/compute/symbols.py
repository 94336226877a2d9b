"""A number and its label come from this one object, so that they cannot disagree."""

from dataclasses import dataclass

from svm_ui.settings.notation import Notation


@dataclass(frozen=True)
class Symbols:
    say: Notation
    lam: float
    is_weighted: bool
    is_linear: bool

    @property
    def multiplier(self) -> str:
        """Returns "α", or "a" for the scaling a = λα. A hard margin has only α."""
        return "a" if self.say.multipliers == "a" and self.lam else "α"

    @property
    def scale(self) -> float:
        """Returns the factor that takes α, the dual and the primal into the scaling shown."""
        return self.lam if self.multiplier == "a" else 1.0

    @property
    def image(self) -> str:
        return "x" if self.is_linear else "φ(x)"

    @property
    def image_latex(self) -> str:
        return "x_i" if self.is_linear else r"\varphi(x_i)"

    @property
    def slack_sum(self) -> str:
        return "Σsξ" if self.is_weighted else "Σξ"

    @property
    def cost_terms(self) -> tuple[str, str]:
        """Names the soft margin's penalty and its slack, as the notation writes the cost."""
        return self.say("λ‖θ‖²/2", "‖θ‖²/2"), self.say(self.slack_sum, f"C{self.slack_sum}")

    def cost(self, with_lam: float) -> float:
        """Converts a term of λ‖θ‖²/2 + Σsξ to the form that `cost_terms` names."""
        return with_lam / self.lam if self.lam and self.say.uses_c else with_lam
