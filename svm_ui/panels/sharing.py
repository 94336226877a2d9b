"""The link, the saved file and the points, to take away."""

import os
from urllib.parse import urlencode, urlsplit

from svm_ui.actions import act
from svm_ui.actions.editing import as_drawn_points
from svm_ui.actions.opening import open_saved
from svm_ui.canvas.parts import (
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
    row,
)
from svm_ui.compute import files
from svm_ui.exports.points import points_csv
from svm_ui.lessons.catalogue import link_to, shown_points
from svm_ui.settings import Settings, link, saved
from svm_ui.settings.values import UPLOAD

_QR_LONGEST = 1200  # characters; a denser code cannot be read across a room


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
    can_be_linked = settings.data.source == UPLOAD and len(points) <= link.MAX_POINTS
    choices = column(
        Copy("Link", address),
        caption(link_to(settings).left_out or "This link opens what you see now."),
        can_be_linked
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
            Download("Points as CSV", "points.csv", lambda: points_csv(points)),
        ),
        bar(Uploader("Open saved work", act(open_saved), saved.MAX_MEGABYTES * 2**20)),
    )
    return row(_qr_code(address), choices)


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
