"""The values that tuning tries, as they are typed."""

import math
import re

from svm_core.errors import DataError
from svm_core.kernels import RBF
from svm_core.kernels.named import parameters_of
from svm_ui.actions.registry import action, set_fields
from svm_ui.settings import Settings
from svm_ui.settings.checks import text
from svm_ui.settings.values import LAM_RANGE, MOST_TRIED

_WIDEST = 1e6
_DECIMAL = r"(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?"
_VALUE = re.compile(rf"([+-]?{_DECIMAL})(?:([/^])([+-]?{_DECIMAL}))?", re.IGNORECASE)


def is_in_sigma(settings: Settings) -> bool:
    return settings.evaluation.in_sigma and isinstance(settings.model.problem[0], RBF)


def values_in(typed: str) -> list[float]:
    """Reads a list such as “{0.001, 1e-2 1/2; 2^3}”.

    Returns each value once, in ascending order.
    """
    written = re.sub(r"\s*([/^])\s*", r"\1", typed.replace("−", "-").replace("**", "^"))
    if comma := re.search(r"(?<![\d./^-])(0,\d+(?![\d.])|\d+,0\d+)", written):
        raise DataError(
            f"“{comma[0]}” could be one number or two. Write decimals with a point and thousands "
            "with no comma, as in 0.5, 1000."
        )
    values = {_value(word) for word in re.findall(r"[^\s,;()\[\]{}]+", written)}
    if len(values) > MOST_TRIED:
        raise DataError(f"That is {len(values)} values. Give at most {MOST_TRIED}.")
    return sorted(values)


def _value(word: str) -> float:
    problem = DataError(f"“{word[:30]}” is not a number. Type a list such as 1e-3, 0.1, 1/2, 2^3.")
    if not (found := _VALUE.fullmatch(word)):
        raise problem
    first, second = float(found[1]), float(found[3] or 1)
    try:
        return math.pow(first, second) if found[2] == "^" else first / second
    except (ArithmeticError, ValueError):
        raise problem from None


@action(value=text)
def try_knobs(settings: Settings, value: str) -> Settings:
    """Sets the values of λ or C to try, in the chosen notation.

    With none, the usual values are tried.
    """
    say, (low, high), values = settings.say, LAM_RANGE, values_in(value)
    if outside := [each for each in values if not low <= each <= high]:
        raise DataError(f"{say.knob} must be from {low:g} to {high:g}, and {outside[0]:g} is not.")
    return set_fields(settings, {"lams": sorted(map(say.knob_at, values))})


@action(name=text, value=text)
def try_parameter(settings: Settings, name: str, value: str) -> Settings:
    declared = parameters_of(settings.model.problem[0]).get(name)
    if declared is None:  # the kernel was changed meanwhile
        return settings
    values = values_in(value)
    if is_in_sigma(settings):
        if outside := [each for each in values if not 1 / _WIDEST <= each <= _WIDEST]:
            raise DataError(
                f"σ must be from {1 / _WIDEST:g} to {_WIDEST:g}, and {outside[0]:g} is not."
            )
        values = sorted(float(f"{1 / (2 * each**2):.12g}") for each in values)
    values = [declared.check(name, each) for each in values]
    tried = dict(settings.evaluation.tried) | {name: values}
    return set_fields(settings, {"tried": [pair for pair in tried.items() if pair[1]]})
