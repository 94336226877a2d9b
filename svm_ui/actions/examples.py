"""A view's example, laid over a newcomer's work.

The whole request sees the example: the sidebar, the picture, the link and the downloads. The tab
keeps the work beneath it, until an action changes something that the example supplied.
"""

from contextlib import suppress
from dataclasses import replace

from svm_core.errors import DataError
from svm_ui.actions.registry import Action, Outcome, action, apply
from svm_ui.lessons.catalogue import step_at
from svm_ui.lessons.steps import panel_of
from svm_ui.settings import DataSettings, Settings, presets
from svm_ui.settings.example import Example

_RBF = "rbf(gamma=0.5)", "the RBF kernel"
# By the view's name. Released links with examples=1 show exactly these.
EXAMPLES = {
    "lift": Example(presets.PARABOLOID, "a kernel that lifts them into a bowl", swaps_points=True),
    "kernels/similarity": Example(*_RBF, swaps_points=True),
    "relatives/regression": Example(*_RBF),
    "relatives/one-class": Example(*_RBF),
}
_ON_A_LINE = {"lift": Example(presets.PARABOLA, "a kernel that lifts them onto a parabola")}
_TAKEN = "You changed the example, so every page now uses it. Undo brings back what you had."


def as_shown(own: Settings, page: str) -> Settings:
    """The settings that `page` shows for this work."""
    example = _example_of(own, page)
    return _laid_over(own, example) if example and _is_due(own) else replace(own, example=example)


def apply_as_shown(own: Settings, wanted: Action, page: str) -> Outcome:
    """Applies the action to what the visitor saw on `page`, and gives the work to keep."""
    shown = as_shown(own, page)
    outcome = apply(shown, wanted)
    example, after = outcome.settings.example, replace(outcome.settings, example=None)
    if example is None:  # the view has none, or the action opened other work
        return outcome
    if example.shown_on:
        beneath = after.with_model(use_kernel=False, kernel=own.model.kernel)
        if shown.data != own.data:
            beneath = replace(beneath, data=own.data).with_model(lam=own.model.lam)
        if _laid_over(beneath, example) == after:
            return replace(outcome, settings=beneath)
        outcome = replace(outcome, message=outcome.message or _TAKEN)
    # Whoever chooses a linear model here wants to see it, and not the example again.
    return replace(outcome, settings=after.with_view(examples=False) if _is_due(after) else after)


@action()
def keep_example(settings: Settings) -> Outcome:
    said = "Every page now uses the example. Undo brings back what you had."
    return Outcome(replace(settings, example=None), said)


def _is_due(own: Settings) -> bool:
    return own.view.examples and not own.model.use_kernel


def _example_of(own: Settings, page: str) -> Example | None:
    if page == "lessons":
        with suppress(DataError):
            page = panel_of(step_at(own.lesson))
    view = {"kernels": own.view.kernel_view, "relatives": own.relatives.view}.get(page)
    examples = EXAMPLES | _ON_A_LINE if own.data.is_on_a_line else EXAMPLES
    return examples.get(f"{page}/{view}" if view else page)


def _laid_over(own: Settings, example: Example) -> Settings:
    shown, points = own, "your points" if example.swaps_points else "these points"
    if example.swaps_points and own.data == DataSettings():
        shown = replace(presets.circles_cut_by_a_plane(own), draft=own.draft)
        points = "two circles"
    shown = shown.with_model(use_kernel=True, kernel=example.kernel)
    return replace(shown, example=replace(example, shown_on=points))
