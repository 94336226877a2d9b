"""How much a fit takes on."""

from svm_core.errors import SolverError
from svm_core.kernels import Kernel

MAX_POINTS = 20_000
MAX_POINTS_FEW_COORDINATES = 100_000
FEW_COORDINATES = 128
MAX_ON_MARGIN = 12_000  # their kernel matrix is the one square array, and takes 1.2 GB at this size
TIME_BUDGET = 120.0  # seconds, unless the caller says otherwise


def max_points(kernel: Kernel, n_features: int) -> int:
    """The most points that `fit` accepts. A short φ makes the cost linear in their number."""
    dimension = kernel.dimension(n_features)
    is_short = dimension is not None and dimension <= FEW_COORDINATES
    return MAX_POINTS_FEW_COORDINATES if is_short else MAX_POINTS


def check_on_margin(count: int) -> None:
    if count > MAX_ON_MARGIN:
        raise SolverError(
            f"{count:,} points crowd the margins, and the limit is {MAX_ON_MARGIN:,}: the kernel "
            "is learning the points one by one. Lower gamma, raise λ, or use a sample."
        )
