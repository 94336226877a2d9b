"""How much a fit takes on."""

from svm_core.arrays import Floats
from svm_core.environment import IN_BROWSER
from svm_core.errors import DataError, SolverError
from svm_core.kernels import Kernel

MAX_POINTS, MAX_POINTS_FEW_COORDINATES = (2_000, 2_000) if IN_BROWSER else (20_000, 100_000)
FEW_COORDINATES = 128
MAX_ON_MARGIN = 12_000  # their kernel matrix is the one square array, and takes 1.2 GB at this size
TIME_BUDGET = 120.0  # seconds, unless the caller says otherwise


def max_points(kernel: Kernel, n_features: int) -> int:
    """Returns the most points that `fit` accepts.

    A short φ makes the cost linear in their number.
    """
    dimension = kernel.dimension(n_features)
    is_short = dimension is not None and dimension <= FEW_COORDINATES
    return MAX_POINTS_FEW_COORDINATES if is_short else MAX_POINTS


def name_of_limit(kernel: str = "this kernel") -> str:
    """Names the limit for use in a sentence.

    In a browser no other kernel would take more points.
    """
    return "the limit in a browser" if IN_BROWSER else f"the limit for {kernel}"


def check_size(points: Floats, kernel: Kernel) -> None:
    limit = max_points(kernel, points.shape[1])
    if not len(points):
        raise DataError("There are no points. Give at least one.")
    if len(points) > limit:
        name = name_of_limit(f"{kernel} on {points.shape[1]} features")
        raise DataError(
            f"There are {len(points):,} points, and {name} is {limit:,}. "
            "Fit a random sample of them."
        )


def check_on_margin(count: int) -> None:
    if count > MAX_ON_MARGIN:
        raise SolverError(
            f"{count:,} points crowd the margins, and the limit is {MAX_ON_MARGIN:,}: the kernel "
            "is learning the points one by one. Lower gamma, raise λ, or use a sample."
        )
