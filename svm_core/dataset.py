"""Labelled points, and where each of them came from."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from svm_core.arrays import Floats, Indices
from svm_core.datasets.randomness import Stream
from svm_core.lazy import cached_property


@dataclass(frozen=True, eq=False)
class Dataset:
    """Holds points `X`, one per row, with the labels `y` that their source gave them.

    `lines` holds each row's 1-based line in its file, and is 1..n when left out.
    `notes` says, in plain sentences, what was guessed, mended or dropped on the way.
    """

    X: Floats
    y: NDArray[Any]
    feature_names: tuple[str, ...]
    label_name: str
    notes: tuple[str, ...] = ()
    lines: Indices = field(default_factory=lambda: np.empty(0, dtype=np.intp))

    def __post_init__(self) -> None:
        if len(self.lines) == 0:
            object.__setattr__(self, "lines", np.arange(1, len(self.y) + 1))

    @cached_property
    def class_names(self) -> tuple[str, ...]:
        """Returns the distinct labels as text, in the labels' own sort order."""
        return tuple(str(label) for label in np.unique(self.y).tolist())

    @cached_property
    def class_index(self) -> Indices:
        """Returns each row's position in `class_names`."""
        return np.unique(self.y, return_inverse=True)[1]

    def take(self, indices: ArrayLike) -> Dataset:
        """Returns the rows picked by an array of positions or by a mask."""
        rows = np.asarray(indices)
        if rows.dtype != np.bool_:
            rows = rows.astype(np.intp)
        return replace(self, X=self.X[rows], y=self.y[rows], lines=self.lines[rows])


def stratified_sample(class_index: Indices, size: int, seed: int) -> Indices:
    """Returns the ascending indices of `size` random rows, with the classes in proportion.

    Every class keeps a row, even where that takes more than `size` of them.
    """
    if size >= len(class_index):
        return np.arange(len(class_index))
    counts = np.unique(class_index, return_counts=True)[1]
    shuffled = Stream(seed).permutation(len(class_index))
    by_class = shuffled[np.argsort(class_index[shuffled], kind="stable")]
    rank_in_class = np.arange(len(by_class)) - np.repeat(np.cumsum(counts) - counts, counts)
    # Sainte-Laguë apportionment, after a first seat for every class.
    turn = np.where(rank_in_class == 0, 0.0, (rank_in_class + 0.5) / np.repeat(counts, counts))
    return np.sort(by_class[np.argsort(turn, kind="stable")[: max(size, len(counts))]])
