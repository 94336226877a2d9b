"""A view is a pure function from the settings to parts. `svm_ui.pages` lists them all."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any

from svm_core.errors import SVMError
from svm_ui.actions import act
from svm_ui.actions.examples import choose_view
from svm_ui.lessons.catalogue import shows, view_name, view_of
from svm_ui.pages import Knobs, views_of
from svm_ui.parts import Choice, Part, notice
from svm_ui.settings import Settings
from svm_ui.views.common.layout import with_plots_finished

# A page's own actions register when they are imported, and a request may name any of them.
from svm_ui.views.evaluate import grid_actions, typed_row  # noqa: F401
from svm_ui.views.playground import line_actions  # noqa: F401
from svm_ui.views.relatives import curve_actions  # noqa: F401


def function_named(name: str) -> Callable[..., Any]:
    """Imports a function that the table of pages names."""
    found: Callable[..., Any] = resolve_name(f"{__name__}.{name}")
    return found


def draw(page: str, settings: Settings) -> Part:
    view = view_of(page, settings)
    try:
        shown = settings.with_view(plain=False) if view.is_symbolic else settings
        return with_plots_finished(settings, function_named(view.draw)(shown))
    except SVMError as error:
        return notice(str(error))


def offered_knobs(page: str, settings: Settings) -> Knobs | None:
    """Returns the knobs to put by the picture, unless the view has none or a lesson hides them."""
    knobs = view_of(page, settings).knobs
    return knobs if knobs != Knobs.NONE and shows(settings)("model") else None


def view_choice(page: str, settings: Settings) -> Part | None:
    """Returns the page's tabs, if it has several views."""
    options = [
        (name, settings.say(view.title, view.title.replace("λ", "C")))
        for name, view in views_of(page).items()
    ]
    chosen = view_name(page, settings).partition("/")[2]
    return Choice("View", options, chosen, act(choose_view), "tabs bare") if options[1:] else None
