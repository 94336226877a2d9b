"""Says that a view shows an example, and offers to keep it or to leave it."""

from svm_ui.actions import act, sets
from svm_ui.actions.examples import keep_example
from svm_ui.parts import Button, Part, Text, column, group
from svm_ui.settings import Settings


def with_offer(settings: Settings, view: Part) -> Part:
    if not (example := settings.example) or not example.shown_on:
        return view
    said = f"An example: {example.shown_on} with {example.kernel_name}."
    offer = group(
        "bar example",
        Text(f"{said} Your own model is still linear."),
        Button("Use this", act(keep_example), style="primary"),
        Button("Show mine", sets(examples=0)),
    )
    return column(offer, view)
