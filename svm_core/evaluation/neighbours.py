"""Finds each row's nearest rows, in a time that grows about linearly with their number."""

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.checkpoints import checkpoint
from svm_core.datasets.randomness import Stream

_EXACT_UP_TO = 1500  # rows
_LEAF, _TREES = 160, 3


def nearest(X: Floats, count: int) -> tuple[Indices, Floats]:
    """Returns `count` neighbours of each row and their distances, the nearest first.

    A large table is cut by random planes, several times, and only rows in one piece are compared.
    So a far neighbour may be missed, but seldom a very near one.
    """
    depth = 0 if len(X) <= _EXACT_UP_TO else int(np.ceil(np.log2(len(X) / _LEAF)))
    trees = [
        _within_leaves(X, _leaves(X, depth, seed), count) for seed in range(_TREES if depth else 1)
    ]
    rows, squares = (np.hstack(each) for each in zip(*trees, strict=True))
    order = np.argsort(rows, axis=1)
    rows, squares = (np.take_along_axis(each, order, axis=1) for each in (rows, squares))
    squares[:, 1:][rows[:, 1:] == rows[:, :-1]] = np.inf  # found by two trees
    order = np.argsort(squares, axis=1, kind="stable")[:, :count]
    rows, squares = (np.take_along_axis(each, order, axis=1) for each in (rows, squares))
    return rows, np.sqrt(squares.clip(0))


def _leaves(X: Floats, depth: int, seed: int) -> list[Indices]:
    heights = Stream(seed).normal(depth * X.shape[1]).reshape(depth, X.shape[1]) @ X.T
    leaves: list[Indices] = [np.arange(len(X))]
    for height in heights:
        halved = (leaf[np.argpartition(height[leaf], len(leaf) // 2)] for leaf in leaves)
        leaves = [
            half for leaf in halved for half in (leaf[: len(leaf) // 2], leaf[len(leaf) // 2 :])
        ]
    return leaves


def _within_leaves(X: Floats, leaves: list[Indices], count: int) -> tuple[Indices, Floats]:
    rows, squares = np.empty((len(X), count), dtype=int), np.empty((len(X), count))
    for leaf in leaves:
        checkpoint()
        points = X[leaf]
        lengths = np.einsum("ij,ij->i", points, points)
        apart = lengths[:, None] - 2 * points @ points.T + lengths
        np.fill_diagonal(apart, np.inf)
        near = np.argpartition(apart, count - 1, axis=1)[:, :count]
        rows[leaf], squares[leaf] = leaf[near], np.take_along_axis(apart, near, axis=1)
    return rows, squares
