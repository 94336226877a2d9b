"""The fits of one data set along λ."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from svm_core.analysis.optimality import least_cap
from svm_core.arrays import Floats
from svm_core.checkpoints import checkpoint
from svm_core.errors import NotSeparableError, SolverError
from svm_core.fitting import fit
from svm_core.kernels import Kernel
from svm_core.model import Model


@dataclass(frozen=True, eq=False)
class Path:
    models: tuple[Model, ...]  # without those that could not be certified
    hard_below: float | None  # for λ up to this, the soft margin is the hard one
    classes_overlap: bool  # if neither holds, floating point cannot tell


def lambda_path(
    X: Floats,
    signs: Floats,
    kernel: Kernel,
    lams: Sequence[float],
    weights: Floats | None = None,
    *,
    offset: bool = True,
) -> Path:
    models, hard_below = [], None
    for done, lam in enumerate(lams):
        checkpoint(done / len(lams))
        with suppress(SolverError):
            models.append(fit(X, signs, kernel, lam, weights=weights, offset=offset))
    overlap = False
    try:
        hard_below = 1 / least_cap(fit(X, signs, kernel, 0, offset=offset), weights)
    except (NotSeparableError, SolverError) as error:
        overlap = isinstance(error, NotSeparableError) and error.overlap
    return Path(tuple(models), hard_below, overlap)
