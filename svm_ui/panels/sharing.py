"""The link, the saved file and the points, to take away."""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from html import escape
from urllib.parse import urlencode, urljoin, urlsplit

from svm_core.environment import IN_BROWSER
from svm_core.errors import SVMError
from svm_ui.actions import act
from svm_ui.actions.editing import as_drawn_points
from svm_ui.actions.opening import open_saved
from svm_ui.compute.curves import curve_points
from svm_ui.compute.studies import unused_classes
from svm_ui.controls.keeping import saved_work
from svm_ui.controls.model import main_sliders
from svm_ui.exports.points import curve_csv, points_csv
from svm_ui.lessons.catalogue import EXERCISES, link_to, shown_points, view_name, view_of
from svm_ui.pages import Knobs
from svm_ui.panels.editor.ways_in import for_a_teacher
from svm_ui.parts import (
    Button,
    Copy,
    Download,
    Fold,
    Image,
    Part,
    Slider,
    Text,
    Uploader,
    bar,
    caption,
    column,
    heading,
    row,
)
from svm_ui.settings import Settings, link, saved
from svm_ui.settings.values import UPLOAD
from svm_ui.slides import slide

_QR_LONGEST = 1200  # characters; a denser code cannot be read across a room
_CSV = "Points as CSV", "points.csv"


def sharing(settings: Settings, page: str) -> Part:
    is_open = "sharing" in settings.screen.unfolded
    return Fold(
        "Share and save", _content(settings, page) if is_open else None, "dialog", "sharing"
    )


def public_address(settings: Settings) -> str:
    """Returns the link to share, with the classroom's address in place of one that only this
    machine can use.
    """
    parts = urlsplit(settings.screen.address)
    if parts.hostname in link.LOOPBACK and (host := os.environ.get(link.ADDRESS_VARIABLE)):
        parts = parts._replace(netloc=f"{host}:{parts.port}" if parts.port else host)
    return parts._replace(query=urlencode(link_to(settings).query)).geturl()


def _content(settings: Settings, page: str) -> Part:
    address, points = public_address(settings), shown_points(settings)
    is_curve = view_of(page, settings).knobs == Knobs.REGRESSION
    can_be_linked = settings.data.source == UPLOAD and len(points) <= link.MAX_POINTS
    choices = column(
        Copy("Link", address),
        caption(link_to(settings).left_out or "This link opens what you see now."),
        can_be_linked
        and not is_curve
        and Button(
            "Put these points in the link",
            act(as_drawn_points),
            help="Anyone with the link can then read their coordinates, names and classes.",
        ),
        bar(
            saved_work(settings, page),
            _curve_download(settings)
            if is_curve
            else Download(*_CSV, partial(points_csv, points, unused_classes(settings.data))),
        ),
        bar(Uploader("Open saved work", act(open_saved), saved.MAX_MEGABYTES * 2**20)),
        for_a_teacher(settings, page),
        heading("For a web page"),
        Copy("Frame", _frame_snippet(address, page)),
        _slides(settings, page),
    )
    return row(_qr_code(address), choices, weights=(4, 5))


def _curve_download(settings: Settings) -> Part | None:
    with suppress(SVMError):
        return Download(*_CSV, partial(curve_csv, curve_points(settings)[0]))
    return None


def _frame_snippet(address: str, page: str) -> str:
    path = f"embed-{page}.html" if IN_BROWSER else f"svm/embed/{page}"
    source = urljoin(address, f"{path}?{urlsplit(address).query}")
    size = 'width="760" height="500" style="border:0;max-width:100%"'
    return f'<iframe src="{escape(source)}" {size} title="SVM Playground"></iframe>'


def _slides(settings: Settings, page: str) -> Part | None:
    """Offers offline downloads of the classifier and its lift, or of the view itself if it has
    another model.
    """
    knobs = view_of(page, settings).knobs
    try:
        points = curve_points(settings)[0] if knobs == Knobs.REGRESSION else shown_points(settings)
    except SVMError:
        return None
    if settings.lesson.name == EXERCISES:  # the settings hold neither its points nor its model
        return None
    if knobs in (Knobs.NONE, Knobs.CLASSIFIER):
        # One's own line is measured without the kernel, whose slider would move nothing.
        drawn = settings.with_model(use_kernel=False) if settings.view.has_own_line else settings
        files = [
            *_with_each(main_sliders(drawn), "playground", settings),
            Download("The lift", "svm-lift.html", partial(slide.slide, "lift", settings)),
        ]
    else:
        home = view_name(page, settings).partition("/")[0]
        files = _with_each(main_sliders(settings, knobs), home, settings)
    return column(
        heading("Download with a slider, to use offline"),
        bar(*files)
        if len(points) <= slide.MOST_POINTS
        else caption(f"That takes up to {slide.MOST_POINTS:,} points. Use fewer, or a sample."),
    )


def _with_each(sliders: Sequence[Slider | None], page: str, settings: Settings) -> list[Download]:
    knob = "C" if settings.say.uses_c else "lambda"
    return [
        Download(
            each.label,
            f"svm-{each.action.get('name', knob)}.html",
            partial(slide.slide, page, settings, each.label),
        )
        for each in filter(None, sliders)
    ]


def _qr_code(address: str) -> Part:
    import segno

    if len(address) > _QR_LONGEST:
        return caption("This link is too long for a QR code. Copy it instead.")
    picture = segno.make_qr(address, error="L").svg_data_uri(scale=8, light="white")
    code = Image("QR code of the link", picture)
    if urlsplit(address).hostname not in link.LOOPBACK:
        return column(code)
    said = "Only this machine can open it. To let others in,"
    if IN_BROWSER:
        return column(code, caption(f"{said} put this site on a web host."))
    return column(code, caption(f"{said} start with:"), Text("svm-playground --classroom", "code"))
