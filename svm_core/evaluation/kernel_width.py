"""Whether a kernel is too narrow to reach from the training rows to the held-out ones."""

from dataclasses import replace

import numpy as np

from svm_core.evaluation.scoring import Evaluation
from svm_core.kernels import RBF, Laplacian
from svm_core.numerics.distances import distances

_MOST_ROWS = 100  # of those held out
_OVERFITTED = 0.05  # training accuracy less held-out accuracy
_UNLIKE = 0.1  # a value of the kernel, which is 1 for equal rows


def wider_kernel(result: Evaluation) -> RBF | Laplacian | None:
    """Returns a kernel whose γ suits the rows' distances, if a typical held-out row is like no
    training row.

    Distances grow with the number of features, so a γ that suits two is far too large for many.
    """
    kernel, study = result.learner.kernel, result.study
    if not isinstance(kernel, RBF | Laplacian):
        return None
    if result.training_accuracy - result.accuracy < _OVERFITTED:
        return None
    held, prepare = study.X[study.is_held], result.pipeline.seen
    some, training = prepare(held[:: len(held) // _MOST_ROWS + 1]), prepare(study.training.X)
    apart = distances(some, training, 2 if isinstance(kernel, RBF) else 1)
    if np.exp(-kernel.gamma * np.median(apart.min(axis=1))) > _UNLIKE:
        return None
    # For RBF on centred rows, this is scikit-learn's gamma="scale".
    gamma = float(f"{2 / apart.mean():.1g}")
    return replace(kernel, gamma=gamma) if gamma < kernel.gamma else None
