"""Every way to change the settings, as pure functions that the browser asks for by name."""

from svm_ui.actions import (  # noqa: F401  # they register
    authoring,
    columns,
    data,
    editing,
    examples,
    model,
    opening,
    other_files,
    writing,
)
from svm_ui.actions.registry import Action, Outcome, act, apply, sets, setting

__all__ = ["Action", "Outcome", "act", "apply", "sets", "setting"]
