"""Actions by name, with a check for each argument."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from svm_core.errors import DataError
from svm_ui.settings import Settings
from svm_ui.settings.checks import Check, text
from svm_ui.settings.document import FIELDS, with_fields

Action = dict[str, Any]  # "do" names it; a control adds its "value", and a plot its gesture


@dataclass(frozen=True)
class Outcome:
    settings: Settings
    message: str = ""
    page: str = ""  # to go to
    keeps_threshold: bool = False  # the threshold was set for the model that these settings hold
    example: Settings | None = None  # a view's example, to load as a further step of undo
    own: Settings | None = None  # the user's own work, to load first


Change = TypeVar("Change", bound=Callable[..., Settings | Outcome])

_ACTIONS: dict[str, tuple[Callable[..., Settings | Outcome], dict[str, Check]]] = {}


def action(**checks: Check) -> Callable[[Change], Change]:
    """Registers a function of the settings and these arguments.

    That function refuses by raising `SVMError`.
    """

    def register(change: Change) -> Change:
        _ACTIONS[change.__name__] = change, checks
        return change

    return register


def act(change: Callable[..., Settings | Outcome], /, **arguments: object) -> Action:
    return {"do": change.__name__, **arguments}


def apply(settings: Settings, wanted: Action) -> Outcome:
    try:
        change, checks = _ACTIONS[str(wanted.get("do"))]
        arguments = {name: check(wanted.get(name)) for name, check in checks.items()}
    except (KeyError, ValueError) as error:
        raise DataError(f"That value {error}. Nothing has changed.") from None
    result = change(settings, **arguments)
    return result if isinstance(result, Outcome) else Outcome(result)


def _fields(value: object) -> dict[str, object]:
    if not isinstance(value, dict) or value.get("data", "") is None:
        raise ValueError("must name settings")
    return value


@action(value=_fields)
def set_fields(settings: Settings, value: dict[str, object]) -> Settings:
    return with_fields(settings, value).after(settings)


@action(name=text, value=lambda anything: anything)
def set_field(settings: Settings, name: str, value: object) -> Settings:
    return set_fields(settings, {name: value})


def setting(name: str) -> Action:
    """Returns the action for a control whose value is the setting with this stored name."""
    _check_names(name)
    return act(set_field, name=name)


def sets(**values: object) -> Action:
    _check_names(*values)
    return act(set_fields, value=values)


def _check_names(*names: str) -> None:
    """A misspelling is the programmer's, so it is no `SVMError`, which a page would show calmly."""
    if unknown := [name for name in names if name not in FIELDS]:
        raise KeyError(f"No setting is stored as {', '.join(unknown)}. See settings/values.py.")
