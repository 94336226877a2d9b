"""A step's goal is a state of the numbers by its picture. It is parsed, and never evaluated."""

import operator
import re
from collections.abc import Callable
from typing import NamedTuple

from svm_core.errors import DataError
from svm_ui.parts import Numbers, Part, find

_PERCENTAGES = ("test", "accuracy", "training", "balanced", "precision", "recall")
_AMOUNTS = ("errors", "support", "band", "geometric", "functional", "objective", "bound", "outside")
_TITLES = {
    "training errors?": "errors",
    "test errors?": "test",
    "support vectors?": "support",
    "band width": "band",
}
_SIGNS: dict[str, Callable[[float, float], bool]] = {
    "<=|≤|at most": operator.le,
    ">=|≥|at least": operator.ge,
    "<|under|below|less than": operator.lt,
    ">|over|above|more than": operator.gt,
    "==?": operator.eq,
}
_CONDITION = re.compile(
    rf"(?:an? |the )?([a-z]+) ?(?:is |of )?({'|'.join(_SIGNS)}) ?"
    rf"(-?\d{{1,9}}(?:[.,]\d{{1,9}})?) ?(%?)"
)
_LONGEST = 200


class Condition(NamedTuple):
    name: str  # as in `Show:`
    holds: Callable[[float, float], bool]
    value: float


def conditions_in(goal: str) -> list[Condition]:
    """Parses what follows `Goal:`. An error's message is written to follow “In step 2, ”."""
    said = " ".join(goal[: _LONGEST + 1].lower().split()).removesuffix(".")
    for title, name in _TITLES.items():
        said = re.sub(title, name, said)
    return [_condition(each) for each in re.split(", and |, | and ", said)] if goal else []


def _condition(said: str) -> Condition:
    found = _CONDITION.fullmatch(re.sub(r"^no (\w+)$", r"\1 = 0", said))
    if not found:
        raise DataError(
            f"the goal “{said[:40]}” cannot be read. Write it as errors = 0, or test < 8%."
        )
    name, sign, number, percent = found.groups()
    if name not in (known := (*_AMOUNTS, *_PERCENTAGES)):
        raise DataError(f"a goal cannot ask for “{name}”. Use one of {', '.join(known)}.")
    value = float(number.replace(",", "."))
    if value and bool(percent) != (name in _PERCENTAGES):
        raise DataError(f"write the goal's “{name}” {'without' if percent else 'with'} a % sign.")
    return Condition(
        name, next(test for signs, test in _SIGNS.items() if re.fullmatch(signs, sign)), value
    )


def is_reached(goal: str, view: Part) -> bool:
    """Goes by the numbers as they are printed, so that the page never seems to disagree."""
    printed = {
        name: row[1].replace("−", "-")
        for numbers in find(view, Numbers)
        for name, row in zip(numbers.names, numbers.rows, strict=False)
    }

    def holds(condition: Condition) -> bool:
        found = re.match(r"-?[\d.]+(e[-+]?\d+)?", printed.get(condition.name, "").replace(",", ""))
        return found is not None and condition.holds(float(found[0]), condition.value)

    return all(map(holds, conditions_in(goal)))
