"""“Download as a site”, and what a teacher must know before it."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial

from svm_core.files.phrases import listed, quoted
from svm_ui.parts import Download, Part, Text, bar, caption, column
from svm_ui.settings import Settings
from svm_ui.settings.course import Course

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
        Text(_what_is_public(course)),
        bar(Download("Download as a site", f"{stem}-site.zip", partial(make, course))),
        caption("Unzip it, put its files on any web space, and give the class that address."),
    )


def _what_is_public(course: Course) -> str:
    said = "The whole site becomes public: its text, answers and points."
    if names := [quoted(name) for name, _ in course.files]:
        return f"{said} So does every row and column of {listed(names, len(names))}."
    return said
