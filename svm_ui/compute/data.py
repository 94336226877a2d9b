"""From a recipe to its table, its dataset and its points."""

import hashlib
from functools import partial

from svm_core.data.generators import generate
from svm_core.data.reading import read_table
from svm_core.data.samples import SAMPLES, sample_table
from svm_core.data.selection import select
from svm_core.data.survey import Survey, survey
from svm_core.data.table import ReadOptions, Table
from svm_core.data.textbook import TEXTBOOK
from svm_core.dataset import Dataset
from svm_core.errors import DataError
from svm_ui.compute import files, recipe
from svm_ui.compute.scene import Points
from svm_ui.compute.store import Store
from svm_ui.settings import DataSettings, Upload
from svm_ui.settings.presets import is_table
from svm_ui.settings.values import BLANK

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
        "Reading the file",
        lambda: partial(read_table, files.content(upload.digest), options),
    )


def surveyed(upload: Upload, options: ReadOptions) -> Survey:
    return _data.work(
        ("survey", upload.digest, options),
        "Reading the file",
        lambda: partial(survey, files.content(upload.digest), options),
    )


def dataset(data: DataSettings) -> Dataset:
    """The chosen two features, with every class."""

    def make() -> Dataset:
        if data.source in TEXTBOOK:
            return TEXTBOOK[data.source].dataset()
        if not is_table(data):
            return generate(data.source, data.size, data.noise, data.seed)
        rows = table(data)
        label = recipe.chosen_label(data, rows)
        return select(rows, recipe.chosen_features(data, rows, label), label)

    return _data.get(("dataset", key_of(data.recipe)), make)


def points(data: DataSettings) -> Points:
    def make() -> Points:
        if data.source == BLANK:
            return recipe.edited(recipe.blank_canvas(data), data.edits)
        if data.edits:
            return recipe.edited(points(data.unedited), data.edits)
        return recipe.two_classes(data, dataset(data))

    return _data.get(("points", key_of(data)), make)


def key_of(data: DataSettings) -> bytes:
    """A digest, so that a key keeps neither a file nor a long list of edits alive."""
    return hashlib.sha256(repr(data).encode()).digest()
