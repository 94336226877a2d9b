"""Numbers as people read them."""

import math
from collections.abc import Iterable
from fractions import Fraction

from svm_core.arrays import Floats
from svm_core.kernels.parameters import number_latex

_LARGEST_DENOMINATOR = 99
_ROUNDING = 2e-12  # relative; a certified fit of a problem from the board is well within it


def short(value: float, digits: int = 3) -> str:
    if math.isinf(value):
        return "∞" if value > 0 else "−∞"
    if 10**digits <= abs(value) < 1e7:
        return f"{value:,.0f}".replace("-", "−")
    mantissa, _, exponent = f"{value + 0.0:.{digits}g}".partition("e")
    return (f"{mantissa}e{int(exponent)}" if exponent else mantissa).replace("-", "−")


def digits_for(largest_term: float) -> int:
    """Returns enough significant digits that rounding the terms of f changes it by less than a
    hundredth.
    """
    return 3 + math.ceil(math.log10(min(max(largest_term, 10), 1e12)))


def _simple_fraction(value: float) -> Fraction | None:
    if not abs(value) < 1e6:
        return None
    fraction = Fraction(value).limit_denominator(_LARGEST_DENOMINATOR)
    # Large numbers get no more room than this, or some fraction would be near them by chance.
    rounding = min(_ROUNDING * abs(value), 1e-10)
    return fraction if abs(value - fraction) <= rounding else None


def simple_fractions(values: Iterable[float]) -> list[Fraction] | None:
    """Returns the values as fractions, if every one of them is a simple fraction."""
    fractions = []
    for value in values:
        if (fraction := _simple_fraction(float(value))) is None:
            return None
        fractions.append(fraction)
    common = math.lcm(*(each.denominator for each in fractions))
    return None if common in (20, 25, 50, 100) else fractions  # 0.98 is simpler than 49/50


def alike(values: Iterable[float], digits: int = 4) -> list[str]:
    """Writes numbers that are read together: all as fractions, as on a blackboard, or else all as
    decimals.
    """
    values = list(values)
    if fractions := simple_fractions(values):
        return [str(fraction).replace("-", "−") for fraction in fractions]
    return [short(value, digits) for value in values]


def alike_latex(values: Iterable[float], digits: int = 4) -> list[str]:
    values = list(values)
    if fractions := simple_fractions(values):
        return list(map(fraction_latex, fractions))
    return [number_latex(value + 0.0, digits) for value in values]


def table_column(values: Floats) -> list[str] | Floats:
    """Returns fractions as text, or else the numbers themselves, which the browser rounds and
    sorts.
    """
    return alike(values) if simple_fractions(values) else values


def exact(value: float, digits: int = 4) -> str:
    """Writes a single number, as a simple fraction or else as a decimal."""
    return alike([value], digits)[0]


def fraction_latex(fraction: Fraction) -> str:
    if fraction.denominator == 1:
        return str(fraction)
    size = rf"\tfrac{{{abs(fraction.numerator)}}}{{{fraction.denominator}}}"
    return f"-{size}" if fraction < 0 else size


def vector(values: Iterable[float], digits: int = 3) -> str:
    """A vector of one entry is written as that number."""
    entries = [short(value, digits) for value in values]
    return entries[0] if len(entries) == 1 else f"({', '.join(entries)})"


def count_text(count: int) -> str:
    return f"{count:,}" if count < 10**12 else short(float(count))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def percent(share: float) -> str:
    """Writes a share to three significant digits: 0.448%, 4.50%, 25.0%.

    Only all and none are 100% and 0%.
    """
    if not 0 < share < 1:
        return f"{share:.0%}"
    decimals = max(1, 2 - math.floor(math.log10(float(f"{100 * share:.3g}"))))
    while float(f"{100 * share:.{decimals}f}") == 100:
        decimals += 1
    return f"{share:.{decimals}%}"


def error_rate(wrong: int, count: int) -> str:
    """Writes an error rate, such as “7 of 1,561 (0.448%)”."""
    return f"{wrong:,} of {count:,} ({percent(wrong / count)})"
