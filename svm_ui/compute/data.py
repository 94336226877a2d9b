"""From a recipe to its table, its dataset and its points."""

import hashlib
from dataclasses import replace
from functools import partial

from svm_core.dataset import Dataset
from svm_core.datasets.curves import CURVES
from svm_core.datasets.generators import generate
from svm_core.datasets.samples import SAMPLES, sample_table
from svm_core.datasets.textbook import TEXTBOOK
from svm_core.errors import DataError
from svm_core.evaluation.columns import UNUSED
from svm_core.evaluation.ids import guess_group
from svm_core.evaluation.plane import NO_SECOND, drawing_aids
from svm_core.files.columns.disguises import ORDER, RESTATED
from svm_core.files.columns.features import ID, unfit_columns
from svm_core.files.columns.guessing import likeliest_labels
from svm_core.files.columns.selection import select
from svm_core.files.reading import read_table
from svm_core.files.survey import Survey, survey
from svm_core.files.table import ReadOptions, Table
from svm_ui.compute import files, recipe
from svm_ui.compute.jobs import READING
from svm_ui.compute.scene import Points
from svm_ui.compute.store import Store
from svm_ui.settings import DataSettings, Upload
from svm_ui.settings.presets import is_table
from svm_ui.settings.values import UPLOAD

_tables, _data = Store(256), Store(48)


def table(data: DataSettings) -> Table:
    if data.source in SAMPLES:
        return _data.get(data.source, lambda: sample_table(data.source))
    if data.upload is None:
        raise DataError("No file has been uploaded. Choose one in the sidebar.")
    return read(data.upload, data.reading)


def read(upload: Upload, options: ReadOptions) -> Table:
    return _tables.work(
        (upload.digest, options),
        READING,
        lambda: partial(read_table, files.content(upload.digest), options),
    )


def surveyed(upload: Upload, options: ReadOptions) -> Survey:
    return _data.work(
        ("survey", upload.digest, options),
        READING,
        lambda: partial(survey, files.content(upload.digest), options),
    )


def label_of(data: DataSettings) -> str:
    return _data.get(
        ("label", data.table, data.label), lambda: recipe.chosen_label(data, table(data))
    )


def label_candidates(data: DataSettings) -> list[str]:
    """Lists every column, with the likeliest labels first."""
    rows = table(data)
    likeliest = _data.get(("labels", data.table), lambda: likeliest_labels(rows))
    return list(dict.fromkeys([*likeliest, *rows.names]))


def group_of(data: DataSettings) -> str | None:
    """Returns the column that keeps rows together: the chosen one, or else a file's likely id."""
    if data.group or data.source != UPLOAD:
        return data.group
    label = label_of(data)
    found = _data.get(("group", data.table, label), lambda: guess_group(table(data), label))
    is_feature = dict(data.kinds).get(found or "", UNUSED) != UNUSED or found in (
        data.features or ()
    )
    return None if is_feature else found


def plane_table(data: DataSettings) -> Table:
    """Returns the columns that may be drawn, with any that were made so that there are two."""
    rows, label = table(data), label_of(data)
    out = (data.unused | {group_of(data), *_poor_stand_ins(data)}) - {label}
    rows = replace(rows, columns=tuple(each for each in rows.columns if each.name not in out))
    made = _data.get(("drawable", data.table, label, out), lambda: drawing_aids(rows, label))
    if data.is_on_a_line:
        made = tuple(each for each in made if each.name != NO_SECOND)
    return replace(rows, columns=(*rows.columns, *made)) if made else rows


def _poor_stand_ins(data: DataSettings) -> set[str]:
    """Returns the columns that must not fill an axis for lack of features, as they may leak."""
    rows, label = table(data), label_of(data)
    unfit = _data.get(("unfit", data.table, label), lambda: unfit_columns(rows, label))
    if len(set(rows.numeric_names) - {label, group_of(data), *unfit, *data.unused}) >= 2:
        return set()
    chosen = {*dict(data.kinds), *(data.features or ())}
    return {name for name, why in unfit.items() if why in (ID, ORDER, RESTATED)} - chosen


def dataset(data: DataSettings) -> Dataset:
    """Returns the dataset of the chosen features, with every class."""

    def make() -> Dataset:
        if data.source in TEXTBOOK:
            return TEXTBOOK[data.source].dataset()
        if not is_table(data):
            return generate(data.source, data.size, data.noise, data.seed)
        rows, label = plane_table(data), label_of(data)
        return select(rows, recipe.chosen_features(data, rows, label), label)

    return _data.get(("dataset", key_of(data.recipe)), make)


def points(data: DataSettings) -> Points:
    def make() -> Points:
        if data.is_drawn:
            return recipe.edited(recipe.blank_canvas(data), data.edits)
        if data.edits:
            return recipe.edited(points(data.unedited), data.edits)
        if data.source in CURVES:
            return recipe.on_curve(data)
        return recipe.two_classes(data, dataset(data))

    return _data.get(("points", key_of(data)), make)


def key_of(data: DataSettings) -> bytes:
    """Returns a digest, so that a cache key keeps neither a file nor a long list of edits in
    memory.
    """
    return hashlib.sha256(repr(data).encode()).digest()
