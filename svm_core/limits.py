"""How much data a fit takes."""

from svm_core.kernels import Kernel

MAX_POINTS = 5_000
MAX_POINTS_FEW_COORDINATES = 100_000
FEW_COORDINATES = 64


def max_points(kernel: Kernel, n_features: int) -> int:
    """The most points that `fit` accepts. A short φ makes the cost linear in their number."""
    dimension = kernel.dimension(n_features)
    is_short = dimension is not None and dimension <= FEW_COORDINATES
    return MAX_POINTS_FEW_COORDINATES if is_short else MAX_POINTS
