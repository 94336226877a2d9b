"""What a step's question takes as right. `frontend/parts/marking.js` compares an entry with it."""

import re
from decimal import Decimal

from svm_core.errors import DataError
from svm_ui.lessons.goals import conditions_in
from svm_ui.lessons.prose import in_notation
from svm_ui.parts import Target
from svm_ui.settings.course import Step
from svm_ui.settings.notation import Notation

_DECIMAL = r"(?:\d{1,30}(?:[.,]\d{1,30})?|[.,]\d{1,30})(?:e[-+]?\d{1,2})?"
_AMOUNT = rf"{_DECIMAL}(?: ?/ ?{_DECIMAL})?"
_NUMBER = re.compile(
    rf"(?P<sign>[-+]?) ?(?P<value>{_AMOUNT}) ?(?P<percent>%?)"
    rf"(?: ?(?:±|\+ ?/? ?-) ?(?P<tolerance>{_AMOUNT}) ?(?P<share>%?))?\.?",
    re.ASCII | re.IGNORECASE,
)
_MAY_BE_THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")


def target_of(written: str, say: Notation) -> Target:
    """Parses what follows `Number:`. An error's message is written to follow “In step 2, ”."""
    spaced = " ".join(written.replace("||", " || ").split())
    found = _NUMBER.fullmatch(re.sub("[−–]", "-", in_notation(spaced, say).strip()))
    if not found:
        raise DataError(
            f"the number “{spaced[:40]}” cannot be read. Write it as 6, 2/3, 25% or 1.85 ± 0.05."
        )
    value = _amount(found["value"])
    if found["tolerance"]:
        is_relative = found["share"] and not found["percent"]
        tolerance = _amount(found["tolerance"]) * (value / 100 if is_relative else 1)
    else:
        # A fraction has no last digit, so two significant digits of it are enough.
        is_fraction = "/" in found["value"]
        last_digit = value.adjusted() - 1 if is_fraction else int(value.as_tuple().exponent)
        tolerance = Decimal(5).scaleb(last_digit - 1)
    signed = -value if found["sign"] == "-" else value
    return Target(float(signed), float(tolerance), bool(found["percent"]))


def check_question(step: Step) -> None:
    """An error continues “In step 2, ”."""
    if step.number and step.choices:
        raise DataError("the question has both a number and choices. Keep one of them.")
    if conditions_in(step.goal) and (step.number or step.choices):
        raise DataError("the question has a goal, and a number or choices too. Keep one of them.")
    if step.number:
        for uses_c in (False, True):
            target_of(step.number, Notation(uses_c))
    if len(step.choices) == 1:
        raise DataError("the question has only one choice. Add another.")
    if not all(text.strip() for text, _ in step.choices):
        raise DataError("a choice is empty. Give it words, or delete it.")
    if step.choices and not any(is_right for _, is_right in step.choices):
        raise DataError("no choice is marked as right. Mark one; a file has “- [x]” for that.")


def _amount(written: str) -> Decimal:
    top, _, bottom = (each.strip() for each in written.partition("/"))
    for each in (top, bottom):
        if _MAY_BE_THOUSANDS.fullmatch(each):
            readings = f"{each.replace(',', '.')} or {each.replace(',', '')}"
            raise DataError(f"the number “{each}” has two meanings. Write {readings}.")
    value, divisor = (Decimal(each.replace(",", ".")) for each in (top, bottom or "1"))
    if not divisor:
        raise DataError(f"the number “{written}” divides by 0. Correct it.")
    return value / divisor if bottom else value
