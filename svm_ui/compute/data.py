"""From a recipe to its table, its dataset and its points."""

import hashlib

from svm_core.data.generators import generate
from svm_core.data.reading import read_table
from svm_core.data.samples import SAMPLES, sample_table
from svm_core.data.selection import select
from svm_core.data.table import Table
from svm_core.data.textbook import TEXTBOOK
from svm_core.dataset import Dataset
from svm_core.errors import DataError
from svm_ui import recipe
from svm_ui.compute.sizes import bytes_of
from svm_ui.compute.store import Store
from svm_ui.scene import Points
from svm_ui.settings import DataSettings
from svm_ui.settings.presets import is_table
from svm_ui.settings.values import BLANK

LIGHT_FILE_BYTES = 250_000

_tables, _data = Store(256), Store(48)


def table(data: DataSettings) -> Table:
    if data.source in SAMPLES:
        return _data.get(data.source, lambda: sample_table(data.source))
    upload = data.upload
    if upload is None:
        raise DataError("No file has been uploaded. Choose one in the sidebar.")
    return _tables.get(
        (upload.digest, data.reading),
        lambda: read_table(upload.content, data.reading),
        heavy=len(upload.content) > LIGHT_FILE_BYTES,
    )


def dataset(data: DataSettings) -> Dataset:
    """The chosen two features, with every class."""

    def make() -> Dataset:
        if data.source in TEXTBOOK:
            return TEXTBOOK[data.source].dataset()
        if not is_table(data):
            return generate(data.source, data.size, data.noise, data.seed)
        read = table(data)
        return select(read, recipe.chosen_features(data, read), recipe.chosen_label(data, read))

    return _data.get(("dataset", key_of(data.recipe)), make)


def points(data: DataSettings) -> Points:
    def make() -> Points:
        if data.source == BLANK:
            return recipe.edited(recipe.blank_canvas(data), data.edits)
        if data.edits:
            return recipe.edited(points(data.unedited), data.edits)
        return recipe.two_classes(data, dataset(data))

    # A standardised copy of X is added on first use.
    return _data.get(("points", key_of(data)), make, lambda made: bytes_of(made) + made.X.nbytes)


def key_of(data: DataSettings) -> bytes:
    """A digest, so that a key keeps neither a file nor a long list of edits alive."""
    return hashlib.sha256(repr(data).encode()).digest()
