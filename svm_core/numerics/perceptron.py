"""The perceptron. Its line depends on the order of the points, so both sides take the same."""

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.checkpoints import checkpoint
from svm_core.numerics import with_sklearn
from svm_core.numerics.choice import stands_in_for

PASSES = 100  # it never settles on classes that overlap
_SHUFFLE_SEED = 398_764_591  # what scikit-learn draws from random_state=0


def perceptron(
    features: Floats, signs: Floats, weights: Floats, *, has_offset: bool = True
) -> tuple[Floats, float]:
    """Returns θ and θ₀, after each mistake has added its point, times its sign and weight."""
    train = _of_two_classes if np.ptp(signs) else _trained  # scikit-learn refuses one class
    return train(features, signs, weights, PASSES, has_offset)


def _trained(
    features: Floats, signs: Floats, weights: Floats, passes: int, has_offset: bool
) -> tuple[Floats, float]:
    rows = signs[:, None] * np.column_stack([features, np.full(len(signs), float(has_offset))])
    lessons = list(zip(rows, weights[:, None] * rows, strict=True))
    theta, shuffle = np.zeros(rows.shape[1]), _shuffle(len(rows))
    margin_of, order = theta.dot, shuffle
    for _ in range(passes):
        checkpoint()
        if (rows @ theta > 0).all():
            break
        for point in order.tolist():
            row, change = lessons[point]
            if margin_of(row) <= 0:
                theta += change
        order = order[shuffle]
    return theta[:-1], float(theta[-1])


_of_two_classes = stands_in_for("sklearn", with_sklearn.perceptron)(_trained)


def _shuffle(n: int) -> Indices:
    """Returns the shuffle that scikit-learn applies before each pass: swaps drawn by a 32-bit
    xorshift.
    """
    order, state = list(range(n)), _SHUFFLE_SEED
    for place in range(n - 1):
        state ^= (state << 13) % 2**32
        state ^= state >> 17
        state ^= (state << 5) % 2**32
        other = place + state % 2**31 % (n - place)
        order[place], order[other] = order[other], order[place]
    return np.array(order)
