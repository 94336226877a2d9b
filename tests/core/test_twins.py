"""Rows that belong together are found, and independent rows are left alone."""

import numpy as np
import pytest
from scipy.sparse import coo_array, csgraph
from scipy.spatial import KDTree
from sklearn import datasets

from svm_core.evaluation.belonging import Rows, belonging
from svm_core.evaluation.neighbours import nearest
from svm_core.evaluation.repeats import connected


def groups_of(X, y):
    return belonging(Rows(X, y, np.full(len(y), -1))).groups


def test_neighbours_are_those_of_a_tree():
    X = np.random.default_rng(0).normal(size=(300, 5))
    distances, rows = KDTree(X).query(X, 5)
    np.testing.assert_array_equal(nearest(X, 4)[0], rows[:, 1:])
    np.testing.assert_allclose(nearest(X, 4)[1], distances[:, 1:])


def test_chains_of_links_are_the_components_of_a_graph():
    starts, ends = np.random.default_rng(0).integers(0, 200, (2, 130))
    _, known = csgraph.connected_components(coo_array((starts + 1, (starts, ends)), (200, 200)))
    np.testing.assert_array_equal(
        np.unique(connected(200, starts, ends), return_inverse=True)[1], known
    )


@pytest.mark.parametrize(
    ("rows", "width", "jitter"), [(300, 3, 0.01), (300, 40, 0.3), (3900, 20, 0.05)]
)
def test_jittered_copies_are_found(rows, width, jitter):
    random, whose = np.random.default_rng(1), np.arange(rows) // 3
    X = random.normal(size=(rows, width))[whose] + jitter * random.normal(size=(rows, width))
    groups = groups_of(X, random.integers(0, 2, rows)[whose]).reshape(-1, 3)
    assert np.mean(np.ptp(groups, axis=1) == 0) > 0.97
    assert len(np.unique(groups)) > 0.8 * len(groups)


@pytest.mark.parametrize("name", ["iris", "wine", "breast_cancer", "digits"])
def test_real_specimens_are_not_twins(name):
    X, y = getattr(datasets, f"load_{name}")(return_X_y=True)
    assert len(np.unique(groups_of(X, y))) == len(np.unique(X, axis=0))


@pytest.mark.parametrize("width", [1, 2, 4, 9])
def test_independent_rows_are_not_twins(width):
    for seed in range(5):
        X = np.random.default_rng(seed).lognormal(size=(150, width))
        assert len(np.unique(groups_of(X, (X[:, 0] > 1) * 1))) == 150
