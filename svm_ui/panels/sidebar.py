"""The one data set and the one model that every page shares."""

from svm_ui.actions import setting
from svm_ui.controls.data import data_controls, further_data_controls, shape_sliders
from svm_ui.controls.model import is_classifier, model_controls, origin_switch
from svm_ui.controls.notation import notation_choice
from svm_ui.controls.weights import weights_control, weights_in_force
from svm_ui.lessons.catalogue import EXERCISES, view_of
from svm_ui.pages import Knobs
from svm_ui.panels.editor.ways_in import editor_button
from svm_ui.panels.sharing import sharing
from svm_ui.parts import Fold, Part, Switch, bar, caption, column, heading
from svm_ui.settings import Settings
from svm_ui.views.relatives.curve_controls import curve_controls


def sidebar(settings: Settings, page: str) -> Part:
    present = Switch("Present", settings.view.present, setting("present"))
    invites = page == "lessons" and not settings.lesson.manuscript
    is_folded = settings.view.plain and page != "lessons"  # a newcomer's first screen is calmer
    last = bar(
        sharing(settings, page),
        not is_folded and present,
        invites and editor_button(settings, "quiet"),
    )
    if settings.lesson.name == EXERCISES:
        said = caption("An exercise sets its own points and model.")
        return column(said, notation_choice(settings), last)
    view = view_of(page, settings)
    knobs, shows_maths = view.knobs, view.is_symbolic or not settings.view.plain
    return column(
        heading("Data"),
        curve_controls(settings) if knobs == Knobs.REGRESSION else data_controls(settings),
        heading("Model"),
        model_controls(settings, knobs),
        is_classifier(knobs) and origin_switch(settings, shows_maths=shows_maths),
        _more(settings, knobs, present if is_folded else None),
        last,
    )


def _more(settings: Settings, knobs: Knobs, present: Part | None) -> Part:
    """Builds the fold “More settings”.

    Its title names those that are on, so that it hides no part of the fit.
    """
    controls = [] if knobs == Knobs.REGRESSION else further_data_controls(settings.data)
    if settings.view.plain and knobs != Knobs.REGRESSION:
        controls = [*shape_sliders(settings.data), *controls]
    on = [each.label for each in controls if isinstance(each, Switch) and each.value]
    if is_classifier(knobs) and not settings.model.hard:
        controls.append(weights_control(settings))
        if weights := weights_in_force(settings):
            on.append(weights)
    title = f"More settings ({', '.join(on)} on)" if on else "More settings"
    return Fold(title, column(*controls, notation_choice(settings), present), "more")
