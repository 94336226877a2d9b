"""How much each feature moves f, on one scale for numbers and categories in any units."""

import numpy as np

from svm_core.arrays import Floats
from svm_core.checkpoints import checkpoint
from svm_core.datasets.randomness import Stream
from svm_core.errors import DataError
from svm_core.evaluation.scoring import Evaluation

MOST_FEATURES, _ROWS = 200, 300


def influence(result: Evaluation) -> Floats:
    """Returns the standard deviation of f as each feature varies over the rows and the others stay
    fixed.
    """
    training, models = result.study.training, list(result.models.values())
    prepared = result.pipeline.prepare.transform(training.X)
    owner, squares = result.pipeline.owners(training.features), np.zeros(len(training.features))
    if models[0].theta is None and len(squares) > MOST_FEATURES:
        raise DataError(f"Over {MOST_FEATURES} features are ranked only with the linear kernel.")
    rows = Stream(0).permutation(len(prepared))[:_ROWS]
    pipeline, unchanged = result.pipeline, prepared[rows]
    for done, model in enumerate(models):
        is_linear = model.theta is not None
        if is_linear:
            weights = pipeline.prepared_weights(model)[0]
        else:
            before = model.decision_function(pipeline.reduced(unchanged))
        for place in range(len(squares)):
            checkpoint((done + place / len(squares)) / len(models))
            own = owner == place
            if is_linear:
                squares[place] += np.var(prepared[:, own] @ weights[own])
                continue
            swapped = unchanged.copy()
            swapped[:, own] = np.roll(swapped[:, own], 1, axis=0)
            after = model.decision_function(pipeline.reduced(swapped))
            # A difference of two draws has twice the variance.
            squares[place] += np.mean((after - before) ** 2) / 2
    return np.sqrt(squares / len(models))
