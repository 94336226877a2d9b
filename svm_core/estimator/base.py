"""What the estimators share."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator
from sklearn.utils.validation import check_is_fitted, validate_data

from svm_core.arrays import Floats
from svm_core.errors import DataError, KernelError
from svm_core.inputs import DEFAULT_LAM, Labels, as_names, column_labels, in_order
from svm_core.kernels import Kernel, as_kernel
from svm_core.kernels.named import parameters_of

_PREFIX = "kernel__"


class KernelEstimator(BaseEstimator):  # type: ignore[misc]  # the base is untyped
    """Lets a search name a kernel's parameter, as `kernel__gamma`, though kernels are immutable."""

    kernel: Kernel | str
    _labels: Labels = None  # of the columns of a data frame that was fitted

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        found: dict[str, Any] = super().get_params(deep)
        with suppress(KernelError):
            if deep:
                kernel = as_kernel(self.kernel)
                found |= {_PREFIX + name: getattr(kernel, name) for name in parameters_of(kernel)}
        return found

    def set_params(self, **params: Any) -> Self:
        named = [key for key in params if key.startswith(_PREFIX)]
        own = {key.removeprefix(_PREFIX): params.pop(key) for key in named}
        super().set_params(**params)
        if own:
            kernel: Any = as_kernel(self.kernel)
            if unknown := own.keys() - parameters_of(kernel).keys():
                raise KernelError(
                    f"The kernel {kernel} has no {min(unknown)}. Choose one that has."
                )
            self.kernel = replace(kernel, **own)
        return self

    def _accepted(self, X: ArrayLike, *y: ArrayLike, **checks: bool) -> Any:
        """Checks what is to be fitted."""
        self._labels = column_labels(X)
        return validate_data(self, X, *y, dtype=np.float64, **checks)

    def _checked(self, X: ArrayLike) -> Floats:
        """Checks X and orders its columns, since scikit-learn checks their order only if their
        labels are text.
        """
        check_is_fitted(self)
        ordered = X if as_names(self._labels) else in_order(X, self._labels)
        points: Floats = validate_data(self, ordered, dtype=np.float64, reset=False)
        return points


def unless_c(lam: float, C: float | None) -> float:
    """Returns λ, but lets C override a λ of 1, since an estimator cannot tell its default λ from a
    given one.
    """
    return DEFAULT_LAM if C is not None and lam == 1 else lam


def sample_weights(sample_weight: ArrayLike | None, n_points: int) -> Floats:
    try:
        weights = np.asarray(1 if sample_weight is None else sample_weight, dtype=float)
    except (TypeError, ValueError):
        weights = np.empty(0)
    if weights.shape not in ((), (n_points,)) or not are_weights(weights):
        raise DataError(
            f"sample_weight must be {n_points} finite numbers of zero or more, one a point."
        )
    if not weights.any():
        raise DataError("Every sample weight is zero. Give weight to some points.")
    return np.broadcast_to(weights, n_points)


def are_weights(values: Floats) -> bool:
    return bool((np.isfinite(values) & (values >= 0)).all())
