import sys

import pytest

from svm_core.datasets.samples import SAMPLES, files_for_browser, sample_table
from svm_core.files.columns.guessing import guess_label
from svm_core.files.columns.selection import select


@pytest.mark.parametrize(
    ("key", "rows", "first_class"),
    [
        ("iris", 150, "setosa"),
        ("wine", 178, "class_0"),
        ("cancer", 569, "benign"),
        ("digits", 1797, "0"),
    ],
)
def test_samples_open_on_their_default_columns(key, rows, first_class):
    sample, table = SAMPLES[key], sample_table(key)
    data = select(table, sample.features, sample.label)
    assert data.X.shape == (rows, 2)
    assert data.class_names[0] == first_class
    assert guess_label(table)[0] == sample.label


def test_the_browsers_copies_give_the_same_tables_without_scikit_learn(tmp_path, monkeypatch):
    def contents():
        columns = (column for key in SAMPLES for column in sample_table(key).columns)
        return [(each.name, each.cells, each.numbers.tobytes()) for each in columns]

    expected = contents()
    for path, content in files_for_browser().items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(content)
    monkeypatch.setattr("svm_core.datasets.__path__", [str(tmp_path / "svm_core" / "datasets")])
    monkeypatch.setitem(sys.modules, "sklearn", None)
    assert contents() == expected
