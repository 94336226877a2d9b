"""Numbers as people read them."""

import math
from collections.abc import Iterable
from fractions import Fraction

from svm_core.kernels.parameters import number_latex

_LARGEST_DENOMINATOR = 99


def short(value: float, digits: int = 3) -> str:
    if math.isinf(value):
        return "∞" if value > 0 else "−∞"
    if 10**digits <= abs(value) < 1e7:
        return f"{value:,.0f}".replace("-", "−")
    mantissa, _, exponent = f"{value + 0.0:.{digits}g}".partition("e")
    return (f"{mantissa}e{int(exponent)}" if exponent else mantissa).replace("-", "−")


def _simple_fraction(value: float) -> Fraction | None:
    if not abs(value) < 1e6:
        return None
    fraction = Fraction(value).limit_denominator(_LARGEST_DENOMINATOR)
    if fraction.denominator in (20, 25, 50):  # 0.98 is simpler than 49/50
        return None
    return fraction if abs(value - fraction) <= 1e-10 * abs(value) else None


def exact(value: float, digits: int = 4) -> str:
    """As on the board: a simple fraction where the value is one."""
    fraction = _simple_fraction(value)
    return short(value, digits) if fraction is None else str(fraction).replace("-", "−")


def exact_latex(value: float) -> str:
    fraction = _simple_fraction(value)
    if fraction is None or fraction.denominator == 1:
        return number_latex(value) if fraction is None else str(fraction)
    return (
        "-" if value < 0 else ""
    ) + rf"\tfrac{{{abs(fraction.numerator)}}}{{{fraction.denominator}}}"


def vector(values: Iterable[float], digits: int = 3) -> str:
    return f"({', '.join(short(value, digits) for value in values)})"


def count_text(count: int) -> str:
    return f"{count:,}" if count < 10**12 else short(float(count))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def percent(share: float) -> str:
    """To three significant digits: 0.448%, 4.50%, 25.0%. Only all and none are 100% and 0%."""
    if not 0 < share < 1:
        return f"{share:.0%}"
    decimals = max(1, 2 - math.floor(math.log10(float(f"{100 * share:.3g}"))))
    while float(f"{100 * share:.{decimals}f}") == 100:
        decimals += 1
    return f"{share:.{decimals}%}"


def error_rate(wrong: int, count: int) -> str:
    """Such as “7 of 1,561 (0.448%)”."""
    return f"{wrong:,} of {count:,} ({percent(wrong / count)})"
