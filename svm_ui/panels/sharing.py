"""The link, the saved file and the points, to take away."""

import os
from contextlib import suppress
from functools import partial
from html import escape
from urllib.parse import urlencode, urljoin, urlsplit

from svm_core.errors import SVMError
from svm_ui.actions import act
from svm_ui.actions.editing import as_drawn_points
from svm_ui.actions.opening import open_saved
from svm_ui.compute import files
from svm_ui.compute.curves import curve_points
from svm_ui.controls.model import Knobs, main_sliders
from svm_ui.exports.points import curve_csv, points_csv
from svm_ui.lessons.catalogue import link_to, shown_points
from svm_ui.parts import (
    Button,
    Copy,
    Download,
    Fold,
    Image,
    Part,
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
from svm_ui.views import knobs_of

_QR_LONGEST = 1200  # characters; a denser code cannot be read across a room
_CSV = "Points as CSV", "points.csv"
_FILE_NAMES = {"λ": "lambda", "C": "C", "γ": "gamma", "Degree d": "degree", "The lift": "lift"}


def sharing(settings: Settings, page: str) -> Part:
    is_open = "sharing" in settings.screen.unfolded
    return Fold(
        "Share and save", _content(settings, page) if is_open else None, "dialog", "sharing"
    )


def public_address(settings: Settings) -> str:
    """With the classroom's address in place of one that only this machine can use."""
    parts = urlsplit(settings.screen.address)
    if parts.hostname in link.LOOPBACK and (host := os.environ.get(link.ADDRESS_VARIABLE)):
        parts = parts._replace(netloc=f"{host}:{parts.port}" if parts.port else host)
    return parts._replace(query=urlencode(link_to(settings).query)).geturl()


def _content(settings: Settings, page: str) -> Part:
    address, points = public_address(settings), shown_points(settings)
    is_curve = knobs_of(page, settings) == Knobs.REGRESSION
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
            Download(
                "Save everything",
                "svm-playground.json",
                lambda: saved.to_saved(settings, page, files.content),
            ),
            _curve_download(settings) if is_curve else Download(*_CSV, partial(points_csv, points)),
        ),
        bar(Uploader("Open saved work", act(open_saved), saved.MAX_MEGABYTES * 2**20)),
        heading("For a course page"),
        Copy("Frame", _frame_snippet(address, page)),
        heading("Download with a slider, to use offline"),
        _slides(settings, len(points)),
    )
    return row(_qr_code(address), choices, weights=(4, 5))


def _curve_download(settings: Settings) -> Part | None:
    with suppress(SVMError):
        return Download(*_CSV, partial(curve_csv, curve_points(settings)[0]))
    return None


def _frame_snippet(address: str, page: str) -> str:
    source = urljoin(address, f"svm/embed/{page}?{urlsplit(address).query}")
    size = 'width="760" height="500" style="border:0;max-width:100%"'
    return f'<iframe src="{escape(source)}" {size} title="SVM Playground"></iframe>'


def _slides(settings: Settings, count: int) -> Part:
    if count > slide.MOST_POINTS:
        return caption(f"That takes up to {slide.MOST_POINTS:,} points. Use fewer, or a sample.")
    labels = [each.label for each in filter(None, main_sliders(settings))]
    kinds = [(label, "playground", label) for label in labels] + [("The lift", "lift", "")]
    return bar(
        *(
            Download(
                title,
                f"svm-{_FILE_NAMES[title]}.html",
                partial(slide.slide, page, settings, slider),
            )
            for title, page, slider in kinds
        )
    )


def _qr_code(address: str) -> Part:
    import segno

    if len(address) > _QR_LONGEST:
        return caption("This link is too long for a QR code. Copy it instead.")
    picture = segno.make_qr(address, error="L").svg_data_uri(scale=8, light="white")
    return column(
        Image("QR code of the link", picture),
        urlsplit(address).hostname in link.LOOPBACK
        and caption("Only this machine can open it. Start with --classroom to let others in."),
    )
