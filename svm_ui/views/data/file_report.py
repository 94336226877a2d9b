"""How the data was read, with every guess open to correction."""

import csv
import io
from dataclasses import replace

from svm_core.datasets.generators import generate
from svm_core.datasets.samples import SAMPLES
from svm_core.environment import IN_BROWSER
from svm_core.errors import SVMError
from svm_core.files import limits
from svm_core.files.table import AmbiguityError, ReadOptions, Table
from svm_core.limits import MAX_POINTS
from svm_ui import compute, parts
from svm_ui.actions import act
from svm_ui.actions.data import paste
from svm_ui.controls.data import uploader
from svm_ui.figures.digits import counted
from svm_ui.parts import Download, Entry, Fold, Part, Text, caption, column, group
from svm_ui.settings import DataSettings, Settings, Upload
from svm_ui.settings.presets import is_table
from svm_ui.settings.values import UPLOAD
from svm_ui.views.data.column_list import column_list
from svm_ui.views.data.reading_controls import decimal_question, decisions, reading_choices

_PREVIEW_ROWS = 100
_PREVIEW_COLUMNS = 60
_FORMATS, _STAYS = (
    (
        "Text, Excel, ODS, LIBSVM, ARFF, JSON, .mat",
        f"A model can learn from {MAX_POINTS:,} rows. Files stay on this device.",
    )
    if IN_BROWSER
    else ("Text, Excel, ODS, LIBSVM, ARFF, JSON, Parquet, .mat", "")
)


def file_intake() -> Part:
    box = Entry("Cells copied from a spreadsheet, or the text of a file", "", act(paste), "lines")
    return column(
        uploader("Upload a table: one row for each example, with numbers and a label", "zone"),
        group(
            "bar intake",
            Fold("Paste a table", box, "floating"),
            Download("Example file", "example.csv", _example_file),
            caption(
                f"{_FORMATS}, .npz or zipped, up to {limits.MAX_MEGABYTES} MB, "
                f"{limits.MAX_ROWS:,} rows and {limits.MAX_COLUMNS:,} columns. {_STAYS}".strip()
            ),
        ),
    )


def reading(settings: Settings) -> Part:
    data = settings.wanted
    if not is_table(data):
        return Text("These points are generated or drawn. Upload a file to see how it is read.")
    upload = data.upload if data.source == UPLOAD else None
    try:
        table = compute.table(data)
    except SVMError as error:  # the draft's notice says why
        return column(upload and _unread(data, upload, isinstance(error, AmbiguityError)))
    name = upload.name if upload else SAMPLES[data.source].title
    head = list(table.head(_PREVIEW_ROWS).items())[:_PREVIEW_COLUMNS]
    first_rows = parts.Table("First rows", [("line", table.lines[:_PREVIEW_ROWS]), *head])
    is_corrected = replace(data.reading, code_pages=None) != ReadOptions()
    is_in_doubt = bool(
        table.notes or table.left_out or table.sheets[1:] or settings.draft or is_corrected
    )
    menus = upload and reading_choices(data, table.options, table.sheets)
    # A fold opens by itself only when it is new, so one that is in doubt is another fold.
    style = "more doubted" if is_in_doubt else "more"
    how = column(
        menus and Fold("How the file is read", menus, style, starts_open=is_in_doubt), first_rows
    )
    return column(
        Text(f"{name}: {counted(table.n_rows, 'row')}, {counted(len(table.names), 'column')}."),
        _notes(_findings(data, table), decisions(table) if upload else []),
        not settings.draft and column_list(settings),
        how,
    )


def _unread(data: DataSettings, upload: Upload, is_ambiguous: bool) -> Part:
    found = compute.surveyed(upload, data.reading)
    return column(
        is_ambiguous and decimal_question(),
        reading_choices(data, found.options, found.sheets),
        bool(found.top) and _by_line("as written", list(found.top)),
    )


def _notes(notes: list[str], decided: list[Part]) -> Part | None:
    """Puts the notes in one box, so that they do not push the columns off the screen."""
    return group("column card", *map(Text, notes), *decided) if notes or decided else None


def _findings(data: DataSettings, table: Table) -> list[str]:
    try:
        notes = compute.dataset(data).notes
    except SVMError:
        return list(table.notes)
    # The picture needs both of its values, whatever Evaluate does with gaps.
    return [
        note if note in table.notes else note.replace("Dropped", "The picture leaves out")
        for note in notes
        if note not in {each.sentence for each in table.decisions}
    ]


def _by_line(title: str, rows: list[tuple[int, str]]) -> Part:
    lines, texts = zip(*rows, strict=True)
    return parts.table(title, {"line": lines, title: texts})


def _example_file() -> bytes:
    """Returns a CSV file of made-up fruit, whose units differ enough to show what standardising
    does.
    """
    cloud = generate("overlap", 40, 0.2, seed=3)
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(["width_cm", "weight_g", "fruit"])
    for (across, up), sign in zip(cloud.X, cloud.y, strict=True):
        writer.writerow(
            [f"{7 + 0.5 * across:.2f}", f"{160 + 20 * up:.0f}", "apple" if sign > 0 else "pear"]
        )
    return file.getvalue().encode()


def beside_the_file(settings: Settings, tabs: Part | None, view: Part) -> list[Part | None]:
    file = column(file_intake(), reading(settings))
    return [tabs, group("row split", file, view, weights=(5, 3), key="split")]
