"""One coordinate of a feature map, in symbols."""

import math
import re
from collections import Counter
from dataclasses import dataclass

from svm_core.kernels.formula import ATOM, POWER, Call, Chain, Formula, Name, Number, Raised
from svm_core.kernels.monomials import monomials
from svm_core.kernels.parameters import MAX_DEGREE, number_latex

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_POWERS = range(1, MAX_DEGREE + 1)


@dataclass(frozen=True)
class Coordinate:
    """Represents one coordinate of φ: √weight times the product of the factors."""

    weight: float = 1.0
    factors: tuple[Formula, ...] = ()

    def __mul__(self, other: "Coordinate") -> "Coordinate":
        return Coordinate(self.weight * other.weight, self.factors + other.factors)

    def latex(self) -> str:
        powers = "".join(
            factor.latex_at(POWER) + " " if n == 1 else f"{factor.latex_at(ATOM)}^{{{n}}}"
            for factor, n in Counter(self.factors).items()
        )
        if self.weight == 1 and powers:
            return powers
        root = math.sqrt(self.weight)
        scale = number_latex(root) if _is_short(root) else rf"\sqrt{{{number_latex(self.weight)}}}"
        return rf"{scale}\,{powers}" if powers else scale

    def __str__(self) -> str:
        powers = "".join(
            factor.text_at(POWER) if n == 1 else f"{factor.text_at(ATOM)}^{n}"
            for factor, n in Counter(self.factors).items()
        )
        powers = re.sub(r"(?<=x)\d+", lambda found: found[0].translate(_SUBSCRIPTS), powers)
        powers = re.sub(r"\^(\d+)(?![\d.])", lambda up: up[1].translate(_SUPERSCRIPTS), powers)
        powers = powers.replace("norm", "‖x‖").replace("*", "·")
        if self.weight == 1 and powers:
            return powers
        root = math.sqrt(self.weight)
        scale = f"{root:.4g}" if _is_short(root) else f"√{self.weight:.4g}"
        return f"{scale}·{powers}" if powers else scale

    def as_name(self) -> str:
        """Returns the text without the brackets that a sum needs only beside other factors."""
        return str(self)[1:-1] if self._is_bracketed else str(self)

    def latex_alone(self) -> str:
        """Returns the LaTeX without the brackets that a sum needs only beside other factors."""
        return self.factors[0].latex() if self._is_bracketed else self.latex()

    @property
    def _is_bracketed(self) -> bool:
        return self.weight == 1 and len(self.factors) == 1 and self.factors[0].binding < POWER


def as_coordinate(formula: Formula) -> Coordinate:
    """A monomial is split into its factors, so that it reads and multiplies as a polynomial's."""
    return _as_monomial(formula) or Coordinate(1, (formula,))


def _as_monomial(formula: Formula) -> Coordinate | None:
    match formula:
        case Name(name) if name != "pi":
            return Coordinate(1, (formula,))
        case Number(value) if _is_plain(value):
            return Coordinate(value**2)
        case Call("sqrt", (Number(value),)) if _is_plain(value):
            return Coordinate(value)
        case Raised(Name(name) as base, Number(power)) if name != "pi" and power in _POWERS:
            return Coordinate(1, (base,) * int(power))
        case Chain(first, rest) if all(symbol == "*" for symbol, _ in rest):
            factors = [_as_monomial(each) for each in (first, *(operand for _, operand in rest))]
            if all(factors):
                return math.prod(filter(None, factors), start=Coordinate())
    return None


def _is_plain(value: float) -> bool:
    """Tells whether a number prints as it was typed after being squared into a weight."""
    return _is_short(value) and 1e-3 <= value <= 1e3


def input_coordinates(n_features: int, weight: float = 1.0) -> list[Coordinate]:
    return [Coordinate(weight, (Name(f"x{i + 1}"),)) for i in range(n_features)]


def power_coordinates(base: list[Coordinate], degree: int) -> list[Coordinate]:
    """Returns the symbols for `monomials.power_features`, in the same order."""
    return [
        math.prod((base[i] for i in powers.elements()), start=Coordinate(coefficient))
        for coefficient, powers in monomials(len(base), degree)
    ]


def _is_short(value: float) -> bool:
    return float(f"{value:.3g}") == value
