"""One HTML file with a slider, which needs nothing else."""

from dataclasses import replace

from svm_ui.frontend.assets import bundle, plotly_script
from svm_ui.settings import Settings
from svm_ui.settings.values import LessonSettings
from svm_ui.slides.document import html_page, inline, reel_tag
from svm_ui.slides.reel import reel

MOST_POINTS = 1000  # every frame is a fit, and holds a number or two for each point


def slide(page: str, settings: Settings, slider: str = "") -> bytes:
    own = replace(settings, lesson=LessonSettings())
    scripts = plotly_script().read_text(encoding="utf-8"), bundle("reel.js")
    body = f'<div id="view"></div>{reel_tag(reel(page, own, [slider]))}'
    return html_page("SVM Playground", body + "".join(map(inline, scripts))).encode()
