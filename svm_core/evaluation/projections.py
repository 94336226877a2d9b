"""A scored model's rows in two dimensions, however many features they have."""

from dataclasses import dataclass

import numpy as np

from svm_core.analysis.lift import projected_lift
from svm_core.arrays import Floats, Indices
from svm_core.checkpoints import checkpoint
from svm_core.evaluation.learner import Components
from svm_core.evaluation.scoring import Evaluation

Pair = tuple[int, int]  # the positions of a model's −1 and +1 classes

_AT_ONCE = 2000  # rows, each of which needs a kernel value for every anchor


@dataclass(frozen=True, eq=False)
class Projection:
    rows: Indices  # of the study
    places: Floats
    shares: tuple[float, ...] = ()  # of the training variance, along principal components


def along_direction(result: Evaluation, pair: Pair) -> Projection:
    """Places the pair's rows with f across, and the leading principal axis orthogonal to θ upward.

    Both axes are in the kernel's feature space, so each level of f is an upright line.
    """
    model, rows = result.models[pair], np.flatnonzero(np.isin(result.study.y, pair))
    lift, places = projected_lift(model), np.empty((len(rows), 2))
    for start in range(0, len(rows), _AT_ONCE):
        checkpoint(start / len(rows))
        some = slice(start, start + _AT_ONCE)
        seen = result.pipeline.seen(result.study.X[rows[some]])
        places[some] = np.column_stack([model.decision_function(seen), lift.place(seen)[:, 0]])
    return Projection(rows, places)


def sees_only_a_plane(result: Evaluation) -> bool:
    """Tells if the model learns from the two leading principal components, and nothing else."""
    pca = result.pipeline.pca
    return pca is not None and len(pca.axes) == 2


def on_components(result: Evaluation) -> Projection:
    """Projects each row onto the two leading principal components of the prepared training rows."""
    study, pca = result.study, result.pipeline.pca
    prepared = result.pipeline.prepare.transform(study.X)
    if pca is None or len(pca.axes) < 2:  # otherwise, the very axes that the model has
        pca = Components.of(prepared[~study.is_held], 2, is_exact=False)
    places = pca.transform(prepared)[:, :2]
    return Projection(np.arange(len(study.y)), places, tuple(pca.shares[:2].tolist()))


def most_alike(result: Evaluation) -> Pair:
    """Returns the two classes whose training means are nearest.

    Neither the kernel nor λ changes that.
    """
    training = result.study.training
    prepared = result.pipeline.prepare.transform(training.X)
    means = {each: prepared[training.y == each].mean(axis=0) for each in np.unique(training.y)}
    return min(result.models, key=lambda pair: np.linalg.norm(means[pair[0]] - means[pair[1]]))
