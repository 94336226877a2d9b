import pytest

from svm_core.datasets.samples import SAMPLES, sample_table
from svm_core.files.guessing import guess_label
from svm_core.files.selection import select


@pytest.mark.parametrize(
    ("key", "rows", "first_class"),
    [("iris", 150, "setosa"), ("wine", 178, "class_0"), ("cancer", 569, "benign")],
)
def test_samples_open_on_their_default_columns(key, rows, first_class):
    sample, table = SAMPLES[key], sample_table(key)
    data = select(table, sample.features, sample.label)
    assert data.X.shape == (rows, 2)
    assert data.class_names[0] == first_class
    assert guess_label(table)[0] == sample.label
