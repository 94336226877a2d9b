"""The one data set and the one model that every page shares."""

from svm_ui.actions import setting
from svm_ui.controls.curve import curve_controls
from svm_ui.controls.data import data_controls
from svm_ui.controls.model import Knobs, model_controls
from svm_ui.controls.notation import notation_choice
from svm_ui.lessons.catalogue import EXERCISES
from svm_ui.panels.sharing import sharing
from svm_ui.parts import Part, Switch, bar, caption, column, heading
from svm_ui.settings import Settings
from svm_ui.views import knobs_of


def sidebar(settings: Settings, page: str) -> Part:
    present = Switch("Present", settings.view.present, setting("present"))
    last = column(notation_choice(settings), bar(sharing(settings, page), present))
    if settings.lesson.name == EXERCISES:
        return column(caption("An exercise sets its own points and model."), last)
    knobs = knobs_of(page, settings)
    return column(
        curve_controls(settings) if knobs == Knobs.REGRESSION else data_controls(settings),
        heading("Model"),
        model_controls(settings, knobs),
        last,
    )
