"""A linear function of a short φ, as weights and as a sum of terms in x."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from svm_core.analysis.rounding import zeroed, zeroed_weights
from svm_core.arrays import Floats
from svm_core.expansion import Expansion, FeatureExpansion
from svm_core.kernels import Kernel
from svm_core.kernels.coordinates import Coordinate

MOST_COORDINATES = 10  # those of a cubic in the plane


@dataclass(frozen=True, eq=False)
class ShortFunction:
    """Holds f(x) = θ·φ(x) + θ₀."""

    coordinates: list[Coordinate]
    theta: Floats
    theta_0: float
    largest_term: float  # on the points, which says how many digits the numbers need

    def terms(self) -> dict[Coordinate, float]:
        """Returns the coefficient of each product in f: highest degree first, and the constant
        last.
        """
        products: dict[object, Coordinate] = {}
        totals: dict[Coordinate, float] = {}
        sizes: dict[Coordinate, float] = {}
        pairs = zip([*self.coordinates, Coordinate()], [*self.theta, self.theta_0], strict=True)
        for coordinate, weight in sorted(pairs, key=lambda pair: -len(pair[0].factors)):
            powers = frozenset(Counter(coordinate.factors).items())
            product = products.setdefault(powers, Coordinate(1, coordinate.factors))
            coefficient = float(weight * np.sqrt(coordinate.weight))
            totals[product] = totals.get(product, 0) + coefficient
            sizes[product] = sizes.get(product, 0) + abs(coefficient)
        return {
            product: total
            for product, total in totals.items()
            if total and zeroed(total / sizes[product])
        }


def has_short_map(kernel: Kernel, n_features: int) -> bool:
    size = kernel.dimension(n_features)
    return size is not None and 0 < size <= MOST_COORDINATES


def short_function(
    expansion: Expansion, origin: Floats, offset: float, X: Floats
) -> ShortFunction | None:
    """Returns expansion(x − origin) + offset, written in x itself, or None if φ is not short."""
    kernel = expansion.kernel
    if not has_short_map(kernel, X.shape[1]):
        return None
    if isinstance(expansion, FeatureExpansion):
        theta = expansion.theta
    else:
        theta = (expansion.beta @ kernel.features(expansion.points)).astype(float)
    if origin.any():
        # Points are only ever moved where φ is affine, so the move adds a constant to f.
        moved, unmoved = kernel.features([-origin, np.zeros_like(origin)])
        offset += float((moved - unmoved) @ theta)
    features = kernel.features(X)
    largest = max(float(np.abs(features * theta).max()), abs(offset))
    coordinates = kernel.coordinates(X.shape[1])
    return ShortFunction(
        coordinates, zeroed_weights(theta, features), float(zeroed(offset)), largest
    )
