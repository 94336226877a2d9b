"""These controls choose a file to test on, to predict, or to tune by."""

from svm_core.errors import SVMError
from svm_core.files.limits import MAX_BYTES
from svm_core.files.table import AmbiguityError
from svm_ui import compute
from svm_ui.actions import act
from svm_ui.actions.other_files import choose_mark, put_aside, upload_other, use_part
from svm_ui.compute.other_files import other_table
from svm_ui.controls.data import remove_button
from svm_ui.parts import Button, Choice, Part, Uploader, bar, caption
from svm_ui.settings import Settings, Upload
from svm_ui.settings.values import ROLES, UPLOAD

_MARKS = [(".", "Point (1.5)"), (",", "Comma (1,5)")]


def file_controls(settings: Settings, role: str, label: str) -> Part:
    """Offers an upload, and only those choices about reading it that apply."""
    file, reading = settings.evaluation.file(role), settings.evaluation.reading(role)
    own = settings.data.upload if settings.data.source == UPLOAD else None
    parts, part, is_ambiguous = tuple[str, ...](), None, False
    try:
        if file:
            rows = other_table(settings, role)
            parts, part = rows.sheets, rows.options.sheet
        elif own:
            rows = compute.table(settings.data)
            parts = tuple(each for each in rows.sheets if each != rows.options.sheet)
    except SVMError as error:  # the view says what is wrong
        is_ambiguous = isinstance(error, AmbiguityError)
    choice = "Part of the file" if file else "Or a part of your file"
    options = [(each, each) for each in parts]
    return bar(
        Uploader(label, act(upload_other, role=role), MAX_BYTES),
        file and caption(file.name),
        len(parts) > bool(file)
        and Choice(choice, options, part, act(use_part, role=role), "select inline"),
        (is_ambiguous or reading.decimal)
        and Choice(
            "Decimal mark", _MARKS, reading.decimal, act(choose_mark, role=role), "select inline"
        ),
        file and _removal(settings, role, file),
    )


def _removal(settings: Settings, role: str, file: Upload) -> Button:
    others = [settings.evaluation.file(each) for each in ROLES if each != role]
    if file.digest in {each.digest for each in (settings.data.upload, *others) if each}:
        return Button("Stop using it", act(put_aside, role=role))
    return remove_button(file)
