"""A film on the page."""

from svm_ui.parts import Part, Plot
from svm_ui.settings import Settings
from svm_ui.views.common import tools
from svm_ui.views.dual.films import Film

MOST_POINTS = 200


def film_plot(settings: Settings, key: str, film: Film, label: str, start: int, pause: int) -> Part:
    """Returns the film's plot. While a control is held nobody can play the film, so only one frame
    is sent.
    """
    is_held = settings.screen.is_held
    frames = [each if i == start or not is_held else None for i, each in enumerate(film.frames)]
    return Plot(key, film.figure, label, tool=tools.player(frames, start, pause))
