"""How the data was read, with every guess open to correction."""

import csv
import io

import numpy as np
import streamlit as st

from svm_core.data import limits
from svm_core.data.generators import generate
from svm_core.data.samples import SAMPLES
from svm_core.data.selection import dropped_rows
from svm_core.data.table import Table
from svm_core.errors import DataError
from svm_ui import compute, session, words
from svm_ui.controls import data_changes
from svm_ui.controls.columns import column_choices
from svm_ui.controls.reading import Trouble, decimal_question, reading_choices, trouble
from svm_ui.controls.upload import paste_box, uploader
from svm_ui.notation import counted
from svm_ui.scene import Points
from svm_ui.settings import DataSettings
from svm_ui.settings.presets import is_table
from svm_ui.settings.values import UPLOAD

_PREVIEW_ROWS = 100
_PREVIEW_COLUMNS = 60
_PREVIEW_HEIGHT = 180


def file_intake() -> None:
    uploader("page", labelled=True)
    with st.container(horizontal=True, vertical_alignment="center"):
        paste_box()
        st.download_button(
            "Example file", _example_file, "example.csv", "text/csv", on_click="ignore"
        )
        words.caption(
            f"Text, Excel, ODS, LIBSVM or ARFF, up to {limits.MAX_ROWS:,} rows "
            f"and {limits.MAX_COLUMNS:,} columns."
        )


def reading() -> None:
    data = data_changes.wanted()
    if not is_table(data):
        words.sentence("These points are generated or drawn. Upload a file to see how it is read.")
        return
    upload = data.upload if data.source == UPLOAD else None
    if upload and (fault := trouble(data, upload)):
        _unread(data, fault)  # the draft's notice says why
        return
    table = compute.table(data)
    name = upload.name if upload else SAMPLES[data.source].title
    words.sentence(
        f"{name}: {counted(table.n_rows, 'row')}, {counted(len(table.names), 'column')}."
    )
    if upload:
        reading_choices(data, table.options, table.sheets)
    with st.container():
        for note in _notes(data):
            words.notice(note, calm=True)
    dropped = _dropped(data, table)
    rows, left_out = st.tabs(["First rows", f"Dropped rows ({len(dropped):,})"])
    with rows:
        head = dict(list(table.head(_PREVIEW_ROWS).items())[:_PREVIEW_COLUMNS])
        _preview(head, table.lines[:_PREVIEW_ROWS].tolist())
    with left_out:
        if dropped:
            _preview({"why": [why for _, why in dropped]}, [line for line, _ in dropped])
        else:
            words.caption("No row is dropped.")


def choices() -> None:
    """The columns and classes, which stand beside the picture that they change."""
    data = data_changes.wanted()
    upload = data.upload if data.source == UPLOAD else None
    if is_table(data) and not (upload and trouble(data, upload)):
        column_choices(data, compute.table(data), "page")


def class_counts(points: Points) -> None:
    sizes = np.bincount(points.signs > 0, minlength=2)
    negative, positive = (
        f"{counted(n, 'point')} of “{name}”"
        for n, name in zip(sizes, points.class_names, strict=True)
    )
    sampled = ", as a stratified sample" * bool(session.settings().data.sample_size)
    words.sentence(f"In use: {positive} against {negative}{sampled}.")


def _unread(data: DataSettings, fault: Trouble) -> None:
    found = fault.found
    if fault.is_ambiguous:
        decimal_question()
    reading_choices(data, found.options, found.sheets)
    if found.top:
        _preview({"as written": [text for _, text in found.top]}, [line for line, _ in found.top])


def _dropped(data: DataSettings, table: Table) -> list[tuple[int, str]]:
    try:
        chosen = compute.dataset(data)
        return dropped_rows(table, chosen.feature_names, chosen.label_name)
    except DataError:
        return sorted(table.left_out)


def _preview(columns: dict[str, list[str]], lines: list[int]) -> None:
    import pandas as pd

    st.dataframe(pd.DataFrame(columns, index=pd.Index(lines, name="line")), height=_PREVIEW_HEIGHT)


def _notes(data: DataSettings) -> tuple[str, ...]:
    try:
        return compute.dataset(data).notes
    except DataError:
        return compute.table(data).notes


def _example_file() -> str:
    """Made-up fruit, in units far enough apart to show what standardising does."""
    cloud = generate("overlap", 40, 0.2, seed=3)
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(["width_cm", "weight_g", "fruit"])
    for (across, up), sign in zip(cloud.X, cloud.y, strict=True):
        writer.writerow(
            [f"{7 + 0.5 * across:.2f}", f"{160 + 20 * up:.0f}", "apple" if sign > 0 else "pear"]
        )
    return file.getvalue()
