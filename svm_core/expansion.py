"""The function θ·φ(z), in the two forms that θ can take."""

from dataclasses import dataclass, replace

import numpy as np

from svm_core.arrays import Floats
from svm_core.gram import kernel_sum, row_blocks
from svm_core.kernels import Kernel


@dataclass(frozen=True, eq=False)
class FeatureExpansion:
    """Holds θ written out, with one weight for each coordinate of φ."""

    kernel: Kernel
    theta: Floats

    def __call__(self, Z: Floats) -> Floats:
        values = np.empty(len(Z), dtype=Z.dtype)
        for rows in row_blocks(len(Z), len(self.theta)):
            values[rows] = self.kernel.features(Z[rows]) @ self.theta
        return values

    def linear_theta(self) -> Floats:
        return self.theta

    def times(self, factor: float) -> "FeatureExpansion":
        return replace(self, theta=factor * self.theta)


@dataclass(frozen=True, eq=False)
class KernelExpansion:
    """Holds θ = Σ βᵢφ(xᵢ) over the support vectors, so that θ·φ(z) = Σ βᵢK(xᵢ, z).

    The sum is taken in the precision of `points` or of Z, whichever is higher.
    """

    kernel: Kernel
    points: Floats
    beta: Floats

    def __call__(self, Z: Floats) -> Floats:
        precision = np.result_type(Z, self.points)
        sums = kernel_sum(self.kernel, Z.astype(precision, copy=False), self.points, self.beta)
        return sums.astype(Z.dtype, copy=False)

    def linear_theta(self) -> Floats:
        """Returns θ. It is valid only for the linear kernel, whose φ is x."""
        return (self.beta @ self.points).astype(float)

    def times(self, factor: float) -> "KernelExpansion":
        return replace(self, beta=factor * self.beta)


Expansion = FeatureExpansion | KernelExpansion
