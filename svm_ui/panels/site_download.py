"""“Download as a site”, and what a teacher must know before it."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial

from svm_core.files.phrases import counted, quoted
from svm_ui.actions import act
from svm_ui.actions.writing import publish_columns
from svm_ui.lessons.publishing import what_is_public
from svm_ui.lessons.used_columns import used_columns
from svm_ui.parts import Choice, Download, Fold, Part, Text, bar, caption, column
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
        bar(Download("Download as a site", f"{stem}-site.zip", partial(make, course))),
        caption("Unzip it, put its files on any web space, and give the class that address."),
    )


def public_choices(course: Course) -> Part:
    """Says what a site would make public, and offers each table's other columns."""
    folds = []
    for file, columns in used_columns(course).items():
        others = [(name, name) for name, is_used in columns.items() if not is_used]
        ticked = tuple(name for each, name in course.public if each == file)
        choice = Choice(
            f"Also publish, of {file}", others, ticked, act(publish_columns, file=file), "list bare"
        )
        private = counted(len(others) - len(ticked), "other column")
        title = f"{private} of {quoted(file)} will stay private"
        folds.append(
            others and Fold(title, column(caption("Tick any to publish too."), choice), "more")
        )
    return column(Text(what_is_public(course)), *folds)
