"""Every way to change the settings, as pure functions that the browser asks for by name."""

from svm_ui.actions import curve, data, editing, examples, model, opening, tuning  # noqa: F401  # they register
from svm_ui.actions.registry import Action, Outcome, act, apply, sets, setting

__all__ = ["Action", "Outcome", "act", "apply", "sets", "setting"]
