"""Checking and printing the numbers inside a kernel."""

import math
from numbers import Real

from svm_core.errors import KernelError

MAX_POWER = 20
MAX_DEGREE = 40  # of powers and products taken together


def positive(name: str, value: object) -> float:
    number = _finite(name, value)
    if number <= 0:
        raise KernelError(f"{name} is {number_text(number)}, but must be above 0. Try {name}=1.")
    return number


def not_negative(name: str, value: object) -> float:
    number = _finite(name, value)
    if number < 0:
        raise KernelError(
            f"{name} is {number_text(number)}. A negative one can give a Gram matrix a negative "
            "eigenvalue, so it is no kernel. Use 0 or more."
        )
    return number + 0.0  # turns −0.0 into 0.0


def whole_power(name: str, value: object) -> int:
    number = _finite(name, value)
    if not number.is_integer() or number < 1:
        raise KernelError(
            f"{name} is {number_text(number)}. Only whole powers from 1 up are products of "
            "kernels; others can give a negative eigenvalue. Use 1, 2, 3, …"
        )
    if number > MAX_POWER:
        raise KernelError(f"{name} is {number_text(number)}. Use at most {MAX_POWER}.")
    return int(number)


def check_degree(degree: int) -> None:
    if degree > MAX_DEGREE:
        raise KernelError(
            f"The powers and products come to degree {degree}. Lower them to {MAX_DEGREE} at most."
        )


def number_text(value: float) -> str:
    """Returns the shortest text that reads back as the same number."""
    return repr(float(value)).removesuffix(".0")


def number_latex(value: float, digits: int = 4) -> str:
    mantissa, _, exponent = f"{value:.{digits}g}".partition("e")
    if not exponent:
        return mantissa
    power = f"10^{{{int(exponent)}}}"
    return power if mantissa == "1" else rf"{mantissa}\times {power}"


def _finite(name: str, value: object) -> float:
    try:
        if isinstance(value, Real) and math.isfinite(value):
            return float(value)
    except OverflowError:
        pass
    raise KernelError(f"{name} must be a finite number. Try 1.")
