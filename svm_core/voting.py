"""Many classes are fitted one against one, and the pairs' models vote."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from svm_core.arrays import Floats, Indices
from svm_core.errors import DataError, SVMError
from svm_core.lazy import cached_property
from svm_core.model import Model

Pair = tuple[int, int]  # positions among the classes; the second is +1


@dataclass(frozen=True, eq=False)
class Voters:
    classes: NDArray[Any]
    models: dict[Pair, Model]
    pair_rows: dict[Pair, Indices]  # that each model was fitted on

    @cached_property
    def support(self) -> Indices:
        """Returns the ascending rows that are support vectors of any pair."""
        rows = [self.pair_rows[pair][model.support] for pair, model in self.models.items()]
        return np.unique(np.concatenate(rows))

    def decision_function(self, X: Floats) -> Floats:
        """Returns f for two classes, and otherwise a column of votes for each class."""
        if len(self.classes) == 2:
            return self.models[0, 1].decision_function(X)
        return class_scores(self.models, X)


def fit_pairs(y: NDArray[Any], weights: Floats, fit_rows: Callable[[Indices], Model]) -> Voters:
    """Calls `fit_rows` with the rows of each pair of classes. A row of weight 0 is absent."""
    kept = np.flatnonzero(weights)
    classes, positions = np.unique(y[kept], return_inverse=True)
    if len(classes) < 2:
        raise DataError(
            "No more than one class has points of a weight above zero. "
            "Give points of at least two classes."
        )
    rows: dict[Pair, Indices] = {
        pair: kept[np.isin(positions, pair)] for pair in combinations(range(len(classes)), 2)
    }
    models = {}
    for pair, own in rows.items():
        try:
            models[pair] = fit_rows(own)
        except SVMError as error:
            first, second = classes[list(pair)].tolist()
            error.add_note(f"This happened in fitting class {first!r} against {second!r}.")
            raise
    return Voters(classes, models, rows)


def class_scores(models: Mapping[Pair, Model], points: Floats) -> Floats:
    """Returns a column for each class: its votes, plus its summed decision values as a fraction of
    one vote.
    """
    votes, confidence = np.zeros((2, len(points), max(models)[1] + 1))
    for (i, j), model in models.items():
        f = model.decision_function(points)
        votes[:, i] += f <= 0
        votes[:, j] += f > 0
        confidence[:, i] -= f
        confidence[:, j] += f
    # Squeezed into (−⅓, ⅓), confidence can break a tie but never outweigh a vote.
    scores: Floats = votes + confidence / (3 * (np.abs(confidence) + 1))
    return scores
