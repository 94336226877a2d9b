"""Points along a curve, for regression."""

from collections.abc import Callable

import numpy as np

from svm_core.arrays import Floats
from svm_core.datasets.randomness import Stream

CURVES: dict[str, tuple[str, Callable[[Floats], Floats]]] = {
    "wave": ("A wave", lambda x: np.sin(1.5 * x) + 0.2 * x),
    "slope": ("A slope", lambda x: 0.5 * x),
    "bump": ("A bump", lambda x: 2.2 * np.exp(-(x**2)) - 1),
}


def along_curve(key: str, size: int, noise: float, seed: int) -> Floats:
    """Returns rows of x and y, with x spread over −3 to 3."""
    place_seed, jitter_seed = Stream(seed).bits(2).tolist()
    x = 6 * (np.arange(size) + Stream(place_seed).uniform(size)) / size - 3
    y = CURVES[key][1](x) + 0.6 * noise * Stream(jitter_seed).normal(size)
    rows: Floats = np.column_stack([x, y]).round(4) + 0.0
    return rows
