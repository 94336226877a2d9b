"""“Download as a site”, and what a teacher must know before it."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import partial

from svm_core.errors import DataError
from svm_core.files.phrases import listed, quoted
from svm_ui.lessons.catalogue import lessons_of, view_name
from svm_ui.lessons.steps import panel_of, settings_of
from svm_ui.parts import Download, Part, Text, bar, caption, column, notice
from svm_ui.settings import Settings
from svm_ui.settings.course import Course, Step
from svm_ui.views.common.prefitted import path_of

Maker = Callable[[Course], bytes]  # gives the site as a zip

_maker: ContextVar[Maker | None] = ContextVar("maker", default=None)


@contextmanager
def sites_made_by(maker: Maker) -> Iterator[None]:
    """Makes sites with `maker` inside this block.

    It is for a host that has a site's files available.
    """
    token = _maker.set(maker)
    try:
        yield
    finally:
        _maker.reset(token)


def site_download(_settings: Settings, course: Course) -> Part:
    """Offers the course as a site to download.

    It is empty where the host cannot make a site, as in the app.
    """
    if (make := _maker.get()) is None:
        return column()
    stem = "-".join(re.findall(r"\w+", course.title.lower()))[:60] or "course"
    return column(
        _not_computed(course),
        Text(_what_is_public(course)),
        bar(Download("Download as a site", f"{stem}-site.zip", partial(make, course))),
        caption("Unzip it, put its files on any web space, and give the class that address."),
    )


def _what_is_public(course: Course) -> str:
    said = "The whole site becomes public: its text, answers and points."
    if names := [quoted(name) for name, _ in course.files]:
        return f"{said} So does every row and column of {listed(names, len(names))}."
    return said


def _not_computed(course: Course) -> Part | None:
    steps = [
        f"step {number} of “{lesson.title}”"
        for lesson in lessons_of(course).values()
        for number, step in enumerate(lesson.steps, 1)
        if _lacks_its_picture(step, course)
    ]
    if not steps:
        return None
    return notice(
        f"A browser cannot compute {listed(steps, 6)}. Students will get the words, and a note in "
        "place of the picture. To have the picture, download the course, and publish it with the "
        "installed app: svm-playground site FOLDER --live --course PATH."
    )


def _lacks_its_picture(step: Step, course: Course) -> bool:
    with suppress(DataError):
        start = settings_of(step, dict(course.files))
        name = view_name(panel_of(step), start)
        needs_cvxopt = name == "dual/solve" and start.view.method == "interior"
        if needs_cvxopt or name == "gamma" or name.startswith("evaluate/"):
            return not path_of(step, course).exists()
    return False
