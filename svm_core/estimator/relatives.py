"""Regression and one class."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import OutlierMixin, RegressorMixin
from sklearn.utils.validation import check_is_fitted

from svm_core.arrays import Floats, Indices
from svm_core.estimator.base import KernelEstimator, sample_weights, unless_c
from svm_core.fitted import Fitted
from svm_core.kernels import Kernel, Linear
from svm_core.limits import TIME_BUDGET
from svm_core.one_class import OneClassModel, fit_one_class
from svm_core.regression import RegressionModel, fit_regression


class _OneModel(KernelEstimator):
    """Holds one model. With the linear kernel, f(x) = `coef_`·x + `intercept_`, in the shapes that
    SVR has.
    """

    model_: Fitted

    @property
    def coef_(self) -> Floats:
        return self._linear_terms()[0][None, :].copy()

    @property
    def intercept_(self) -> Floats:
        return np.array([self._linear_terms()[1]])

    @property
    def support_vectors_(self) -> Floats:
        check_is_fitted(self)
        return self.model_.X[self.model_.support]

    @property
    def n_support_(self) -> Indices:
        return np.array([len(self.support_vectors_)])

    def _linear_terms(self) -> tuple[Floats, float]:
        check_is_fitted(self)
        if self.model_.kernel != Linear():
            raise AttributeError("coef_ and intercept_ exist only for the linear kernel.")
        return self.model_.linear_terms()


class SVMRegressor(RegressorMixin, _OneModel):  # type: ignore[misc]  # the bases are untyped
    """Wraps `fit_regression`, with its parameters.

    Fitting sets `model_`, `rows_` and `support_`.
    """

    model_: RegressionModel

    def __init__(
        self,
        kernel: Kernel | str = "linear",
        lam: float = 1.0,
        epsilon: float = 0.1,
        *,
        C: float | None = None,
        time_budget: float | None = TIME_BUDGET,
    ) -> None:
        self.kernel = kernel
        self.lam = lam
        self.epsilon = epsilon
        self.C = C
        self.time_budget = time_budget

    def fit(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        points, values = self._accepted(X, y, y_numeric=True)
        weights = sample_weights(sample_weight, len(points))
        kept = np.flatnonzero(weights)
        self.model_ = fit_regression(
            points[kept],
            values[kept],
            self.kernel,
            unless_c(self.lam, self.C),
            self.epsilon,
            C=self.C,
            weights=weights[kept],
            time_budget=self.time_budget,
        )
        self.rows_: Indices = kept
        self.support_: Indices = kept[self.model_.support]
        return self

    @property
    def dual_coef_(self) -> Floats:
        check_is_fitted(self)
        return self.model_.beta[None, self.model_.support]

    def predict(self, X: ArrayLike) -> Floats:
        points = self._checked(X)
        return self.model_.predict(points)


class SVMOneClass(OutlierMixin, _OneModel):  # type: ignore[misc]  # the bases are untyped
    """Wraps `fit_one_class`, with its parameters.

    Fitting sets what `SVMRegressor` sets, and `offset_`.
    """

    model_: OneClassModel

    def __init__(
        self,
        kernel: Kernel | str = "rbf",
        nu: float = 0.1,
        *,
        time_budget: float | None = TIME_BUDGET,
    ) -> None:
        self.kernel = kernel
        self.nu = nu
        self.time_budget = time_budget

    def fit(self, X: ArrayLike, y: None = None, sample_weight: ArrayLike | None = None) -> Self:
        points = self._accepted(X)
        weights = sample_weights(sample_weight, len(points))
        kept = np.flatnonzero(weights)
        self.model_ = fit_one_class(
            points[kept], self.kernel, self.nu, weights=weights[kept], time_budget=self.time_budget
        )
        self.rows_: Indices = kept
        self.support_: Indices = kept[self.model_.support]
        self.offset_ = -self.model_.offset
        return self

    @property
    def dual_coef_(self) -> Floats:
        check_is_fitted(self)
        return self.model_.alpha[None, self.model_.support]

    def decision_function(self, X: ArrayLike) -> Floats:
        points = self._checked(X)
        return self.model_.decision_function(points)

    def score_samples(self, X: ArrayLike) -> Floats:
        return self.decision_function(X) + self.offset_

    def predict(self, X: ArrayLike) -> Indices:
        points = self._checked(X)
        return self.model_.predict(points)
