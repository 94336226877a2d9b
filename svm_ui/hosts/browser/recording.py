"""Records cvxopt's steps for the models that a site opens on, since a browser has no cvxopt."""

from svm_core.analysis.steps import programme_of
from svm_core.solvers.iterates import records_for_browser
from svm_ui.lessons.catalogue import places_of, settings_at, view_name
from svm_ui.lessons.serving import served
from svm_ui.settings.presets import NEWCOMER
from svm_ui.views.dual.solving import watched_scene


def recorded_steps() -> dict[str, bytes]:
    """Returns source files by their paths, for the served course and for a newcomer's model."""
    starts = map(settings_at, places_of(served()))
    watched = [NEWCOMER, *(each for each in starts if view_name("lessons", each) == "dual/solve")]
    models = filter(None, (watched_scene(each).model for each in watched))
    return records_for_browser(programme_of(model)[1] for model in models)
