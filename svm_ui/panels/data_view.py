"""How the data was read, with every guess open to correction."""

import csv
import io

import numpy as np
import streamlit as st

from svm_core.data import limits
from svm_core.data.generators import generate
from svm_core.data.samples import SAMPLES
from svm_core.errors import DataError
from svm_ui import compute, session, words
from svm_ui.controls import data_changes
from svm_ui.controls.columns import column_choices
from svm_ui.controls.upload import uploader
from svm_ui.notation import counted
from svm_ui.scene import Points
from svm_ui.settings import DataSettings
from svm_ui.settings.presets import is_table

_PREVIEW_ROWS = 100
_PREVIEW_COLUMNS = 60


def file_intake() -> None:
    uploader("page", labelled=True)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.download_button(
            "Example file", _example_file, "example.csv", "text/csv", on_click="ignore"
        )
        words.caption(
            f"Up to {limits.MAX_MEGABYTES} MB, {limits.MAX_ROWS:,} rows "
            f"and {limits.MAX_COLUMNS:,} columns."
        )


def reading() -> None:
    data = data_changes.wanted()
    if not is_table(data):
        words.sentence("These points are generated or drawn. Upload a file to see how it is read.")
        return
    try:
        table = compute.table(data)
    except DataError:
        return  # the draft's notice says why
    name = (
        data.upload.name
        if data.upload and data.source not in SAMPLES
        else SAMPLES[data.source].title
    )
    words.sentence(
        f"{name}: {counted(table.n_rows, 'row')}, {counted(len(table.names), 'column')}."
    )
    column_choices(data, table, "page")
    for note in _notes(data):
        words.notice(note, calm=True)
    head = dict(list(table.head(_PREVIEW_ROWS).items())[:_PREVIEW_COLUMNS])
    _preview(head, table.lines[:_PREVIEW_ROWS].tolist())


def class_counts(points: Points) -> None:
    sizes = np.bincount(points.signs > 0, minlength=2)
    negative, positive = (
        f"{n:,} of {name}" for n, name in zip(sizes, points.class_names, strict=True)
    )
    sampled = ", as a stratified sample" * bool(session.settings().data.sample_size)
    words.sentence(f"In use: {positive} against {negative}{sampled}.")


def _preview(columns: dict[str, list[str]], lines: list[int]) -> None:
    import pandas as pd

    st.dataframe(pd.DataFrame(columns, index=pd.Index(lines, name="line")), height=250)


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
