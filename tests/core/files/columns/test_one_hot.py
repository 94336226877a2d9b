"""Labels with a row or a column for each class."""

import io

import numpy as np
import pytest

from svm_core import read_dataset


@pytest.mark.parametrize("turn", [np.asarray, np.transpose])
def test_one_hot_targets_are_the_classes_of_their_inputs(turn):
    X, classes = np.random.default_rng(0).normal(size=(20, 3)), np.arange(20) % 4
    np.savez(file := io.BytesIO(), inputs=turn(X), targets=turn(np.eye(4)[classes]))
    data = read_dataset(file.getvalue())
    np.testing.assert_array_equal(data.X, X)
    np.testing.assert_array_equal(data.y, classes + 1)
    assert "the place of a 1" in str(data.notes)
