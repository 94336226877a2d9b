"""This one button loads a view's example, and then takes it back."""

from svm_ui.actions import act
from svm_ui.actions.examples import load_example
from svm_ui.lessons.catalogue import view_name
from svm_ui.pages import VIEWS
from svm_ui.parts import Button, Part
from svm_ui.settings import Settings

UNDO = Button("Undo", {"travel": "undo"})


def example_button(page: str, settings: Settings) -> Part | None:
    name = view_name(page, settings)
    if (example := VIEWS[name].example) is None:
        return None
    if example.loaded(settings) == settings:
        return UNDO
    return Button(
        "Load the example",
        act(load_example, view=name),
        style="" if settings.model.use_kernel else "primary",
        help=f"It shows {example.suited_to(settings).title}. Undo brings back what you have now.",
    )
