"""Every way to change the settings, as pure functions that the browser asks for by name."""

from svm_ui.actions import (  # noqa: F401  # they register
    authoring,
    columns,
    curve,
    data,
    editing,
    examples,
    model,
    opening,
    own_line,
    tuning,
    writing,
)
from svm_ui.actions.registry import Action, Outcome, act, apply, sets, setting

__all__ = ["Action", "Outcome", "act", "apply", "sets", "setting"]
