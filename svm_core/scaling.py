"""Standardising: the one map between the user's units and the space that is fitted."""

from dataclasses import dataclass

import numpy as np

from svm_core.arrays import Floats


@dataclass(frozen=True, eq=False)
class Scaler:
    mean: Floats
    scale: Floats

    @classmethod
    def identity(cls, n_features: int) -> "Scaler":
        return cls(np.zeros(n_features), np.ones(n_features))

    @classmethod
    def standardising(cls, X: Floats) -> "Scaler":
        """Returns the scaler to mean 0 and standard deviation 1.

        A constant feature is only centred.
        """
        mean = X.mean(axis=0)
        reach = np.where(np.ptp(X, axis=0) > 0, np.abs(X - mean).max(axis=0), 0)
        varies = reach > 0
        scale = np.ones(X.shape[1])
        # Squares of values near 1e±200 leave the range of a float, so divide first.
        scale[varies] = ((X - mean)[:, varies] / reach[varies]).std(axis=0) * reach[varies]
        return cls(mean, scale)

    def to_fitted(self, X: Floats) -> Floats:
        return (X - self.mean) / self.scale

    def to_user(self, Z: Floats) -> Floats:
        return Z * self.scale + self.mean

    def weights_to_user(self, theta: Floats, theta_0: float) -> tuple[Floats, float]:
        """Returns the θ and θ₀ that give the same f on points in the user's units."""
        weights = theta / self.scale
        return weights, float(theta_0 - weights @ self.mean)
