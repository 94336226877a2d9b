import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from svm_core.dataset import Dataset, stratified_sample


def dataset(y):
    return Dataset(np.arange(2.0 * len(y)).reshape(-1, 2), np.array(y), ("a", "b"), "kind")


def test_number_classes_sort_as_numbers():
    data = dataset([10, 2, -1, 2])
    assert data.class_names == ("-1", "2", "10")
    assert data.class_index.tolist() == [2, 1, 0, 1]


def test_taken_rows_keep_their_lines():
    data = dataset(["b", "a", "c"])
    for taken in (data.take([0, 2]), data.take([True, False, True])):
        assert taken.lines.tolist() == [1, 3]
        assert taken.class_names == ("b", "c")
        assert taken.X.tolist() == [[0, 1], [4, 5]]


def test_a_sample_is_in_proportion_and_follows_its_seed():
    classes = np.repeat([0, 1, 2], [700, 299, 1])
    rows = stratified_sample(classes, 101, seed=1)
    assert np.bincount(classes[rows]).tolist() == [70, 30, 1]
    assert np.array_equal(rows, stratified_sample(classes, 101, seed=1))
    assert not np.array_equal(rows, stratified_sample(classes, 101, seed=2))


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(st.integers(0, 4), min_size=1), st.integers(0, 30), st.integers())
def test_a_sample_ascends_and_keeps_every_class(classes, size, seed):
    rows = stratified_sample(np.array(classes), size, seed)
    assert len(rows) == min(max(size, len(set(classes))), len(classes))
    assert np.all(np.diff(rows) > 0)
    assert {classes[row] for row in rows} == set(classes)
