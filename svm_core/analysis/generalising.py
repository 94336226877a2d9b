"""Error on points that the model has not seen, and what it says about the fit."""

from dataclasses import dataclass

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.model import Model

_NEIGHBOURS = 5
_WORTH_SAYING = 0.05  # a difference between two error rates
_LOPSIDED = 0.6  # of an equal share


def is_lopsided(y: Indices | Floats) -> bool:
    counts = np.unique(y, return_counts=True)[1]
    return bool(counts.min() < _LOPSIDED * counts.mean())


@dataclass(frozen=True)
class Errors:
    wrong: int
    count: int

    @classmethod
    def of(cls, f: Floats, signs: Floats) -> "Errors":
        return cls(int(np.count_nonzero((f > 0) != (signs > 0))), len(signs))

    @classmethod
    def by_class(cls, f: Floats, signs: Floats) -> tuple["Errors", "Errors"]:
        """Returns the errors on class −1, then those on class +1."""
        return cls.of(f[signs < 0], signs[signs < 0]), cls.of(f[signs > 0], signs[signs > 0])

    @property
    def rate(self) -> float:
        return self.wrong / self.count

    def clearly_above(self, other: "Errors") -> bool:
        """Tells whether this rate is above the other by more than two standard errors, and by
        enough to matter.
        """
        spread = np.sqrt(self.rate * (1 - self.rate) * (1 / self.count + 1 / other.count))
        return bool(self.rate - other.rate > max(_WORTH_SAYING, 2 * spread))


@dataclass(frozen=True)
class Trial:
    training: Errors
    test: Errors
    test_by_class: tuple[Errors, Errors]

    @classmethod
    def of(cls, model: Model, X: Floats, signs: Floats) -> "Trial":
        training, f = Errors.of(model.decision_values, model.signs), model.decision_function(X)
        return cls(training, Errors.of(f, signs), Errors.by_class(f, signs))

    @property
    def overfits(self) -> bool:
        return self.test.clearly_above(self.training)

    def underfits(self, rival: Errors) -> bool:
        """Tells whether the model underfits.

        That needs a rival that does better, since overlapping classes defeat every model.
        """
        return self.test.clearly_above(rival) and self.training.rate > rival.rate + _WORTH_SAYING


def neighbours_errors(X: Floats, signs: Floats, test_X: Floats, test_signs: Floats) -> Errors:
    """Returns the errors of a vote among each test point's nearest training points."""
    count = min(_NEIGHBOURS, len(X))
    X, test_X = X - X[0], test_X - X[0]  # far from the origin, the products would lose all digits
    # The squared distance, less the part that is the same for every training point.
    distances = (X**2).sum(axis=1) - 2 * test_X @ X.T
    nearest = np.argpartition(distances, count - 1, axis=1)[:, :count]
    return Errors.of(signs[nearest].sum(axis=1), test_signs)
