"""A view with no app around it: in a course page, a notebook, a slide or a static site."""

from collections.abc import Sequence

from svm_ui import views
from svm_ui.controls.kernels import kernel_controls
from svm_ui.controls.model import knob_slider, main_sliders, margin_choice, origin_switch
from svm_ui.parts import Download, Formula, Part, Uploader, column, group, mapped
from svm_ui.settings import Settings


def view_alone(page: str, settings: Settings, remark: Part | None = None) -> Part:
    """Shows the view with the model's main controls beneath it.

    Only the app offers uploads and downloads.
    """
    view = views.draw(page, settings)
    view_only = mapped(view, lambda part: None if isinstance(part, Download | Uploader) else part)
    return column(view_only, group("knobs", *_controls(page, settings), remark))


def _controls(page: str, settings: Settings) -> Sequence[Part | None]:
    if settings.screen.is_notebook:
        menu, *sliders = (each for each in kernel_controls(settings) if type(each) is not Formula)
        origin = origin_switch(settings, shows_maths=not settings.view.plain)
        return [menu, margin_choice(settings), *sliders, knob_slider(settings), origin]
    knobs = views.offered_knobs(page, settings)
    return main_sliders(settings, knobs) if knobs else []
