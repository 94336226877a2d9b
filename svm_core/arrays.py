"""Names for the kinds of array that pass between modules."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Indices = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]

# On Windows and Apple silicon this is only float64. Tests set it so, to see what those get.
EXTENDED: type[np.floating[Any]] = np.longdouble
