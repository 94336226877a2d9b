"""Points with one feature. A picture shows x at the place (x, 0), and the model sees x alone."""

import numpy as np

from svm_core.arrays import Floats
from svm_core.scaling import Scaler


def as_places(values: Floats) -> Floats:
    """Converts rows of one or two features to places in a picture."""
    return np.pad(values, ((0, 0), (0, 2 - values.shape[1])))


def for_places(scaler: Scaler) -> Scaler:
    """Turns the scaler of one or two features into a map from a picture to the fitted space."""
    return _AlongTheLine(scaler.mean, scaler.scale) if len(scaler.mean) == 1 else scaler


class _AlongTheLine(Scaler):
    def to_fitted(self, X: Floats) -> Floats:
        return super().to_fitted(X[..., :1])

    def to_user(self, Z: Floats) -> Floats:
        return as_places(super().to_user(Z))
