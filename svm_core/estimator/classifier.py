"""`fit` as a scikit-learn classifier."""

from collections.abc import Mapping
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import ClassifierMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted

from svm_core.arrays import Floats, Indices
from svm_core.errors import DataError
from svm_core.estimator.base import KernelEstimator, are_weights, sample_weights, unless_c
from svm_core.fitting import fit
from svm_core.kernels import Kernel
from svm_core.limits import TIME_BUDGET
from svm_core.model import Model
from svm_core.voting import class_scores, fit_pairs


class SVMClassifier(ClassifierMixin, KernelEstimator):  # type: ignore[misc]  # the bases are untyped
    """Fits an exact support vector classifier. With many classes, it uses a one-against-one vote.

    `kernel`, `lam` and `time_budget` are those of `svm_core.fit`, and apply to each pair of
    classes. `C` is 1/`lam`, and may be set instead. `class_weight` is a dict from label to
    weight, or "balanced"; a point's cap is its class's weight times its sample weight,
    over `lam`. `fit_intercept=False` holds every θ₀ at 0.

    After fitting, `models_[i, j]` is the `Model` of the positions i < j in `classes_`, with j as
    +1, and `pair_rows_[i, j]` are its training rows. `support_` holds the ascending rows that are
    support vectors of any pair.
    """

    def __init__(
        self,
        kernel: Kernel | str = "linear",
        lam: float = 1.0,
        class_weight: Mapping[Any, float] | str | None = None,
        *,
        C: float | None = None,
        fit_intercept: bool = True,
        decision_function_shape: str = "ovr",
        time_budget: float | None = TIME_BUDGET,
    ) -> None:
        self.kernel = kernel
        self.lam = lam
        self.C = C
        self.fit_intercept = fit_intercept
        self.class_weight = class_weight
        self.decision_function_shape = decision_function_shape
        self.time_budget = time_budget

    def fit(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        """Fits every pair of classes. A row of weight zero counts as absent."""
        if self.decision_function_shape not in ("ovr", "ovo"):
            raise DataError(
                f"decision_function_shape is {self.decision_function_shape!r}. Give 'ovr' or 'ovo'."
            )
        points, labels = self._accepted(X, y)
        check_classification_targets(labels)
        weights = sample_weights(sample_weight, len(labels))
        weights = weights * _class_factors(self.class_weight, labels, weights)

        def fit_rows(rows: Indices) -> Model:
            return fit(
                points[rows],
                labels[rows],
                self.kernel,
                unless_c(self.lam, self.C),
                C=self.C,
                weights=weights[rows],
                offset=self.fit_intercept,
                time_budget=self.time_budget,
            )

        voters = fit_pairs(labels, weights, fit_rows)
        self.classes_, self.pair_rows_, self.models_ = (
            voters.classes,
            voters.pair_rows,
            voters.models,
        )
        self.support_ = voters.support
        self.support_vectors_: Floats = points[self.support_]
        own = np.searchsorted(self.classes_, labels[self.support_])
        self.n_support_: Indices = np.bincount(own, minlength=len(self.classes_))
        return self

    def decision_function(self, X: ArrayLike) -> Floats:
        """Returns f for two classes.

        For more, it returns a column per class ("ovr") or per pair ("ovo").
        """
        points = self._checked(X)
        if len(self.classes_) > 2 and self.decision_function_shape != "ovo":
            return class_scores(self.models_, points)
        values = np.column_stack([each.decision_function(points) for each in self.models_.values()])
        return values[:, 0] if len(self.classes_) == 2 else self._orientation * values

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """Returns the class with the most votes; the summed decision values break ties."""
        points = self._checked(X)
        scores = class_scores(self.models_, points)
        labels: NDArray[Any] = self.classes_[scores.argmax(axis=1)]
        return labels

    @property
    def coef_(self) -> Floats:
        """Returns θ, with one row per pair and SVC's signs. Only the linear kernel has it."""
        check_is_fitted(self)
        thetas = [model.theta for model in self.models_.values()]
        if thetas[0] is None:
            raise AttributeError("coef_ exists only for the linear kernel.")
        return self._orientation * np.array(thetas, dtype=np.float64)

    @property
    def dual_coef_(self) -> Floats:
        """Returns yα as SVC does: a column a support vector, and a row for each other class."""
        check_is_fitted(self)
        found = np.zeros((len(self.classes_) - 1, len(self.support_)))
        for (i, j), model in self.models_.items():
            columns = np.searchsorted(self.support_, self.pair_rows_[i, j][model.support])
            signs = model.signs[model.support]
            found[np.where(signs > 0, i, j - 1), columns] = signs * model.alpha[model.support]
        return self._orientation * found

    @property
    def intercept_(self) -> Floats:
        """Returns the θ₀ of each pair, with SVC's signs."""
        check_is_fitted(self)
        offsets = [model.theta_0 for model in self.models_.values()]
        return self._orientation * np.array(offsets, dtype=np.float64)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        # A line through the origin halves the plane, however heavily one class is weighted.
        tags.classifier_tags.poor_score = not self.fit_intercept
        return tags

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "models_")

    @property
    def _orientation(self) -> float:
        """Returns the sign that matches SVC: with over two classes, it counts a pair's earlier
        class as positive.
        """
        return 1.0 if len(self.classes_) == 2 else -1.0


def _class_factors(class_weight: object, labels: NDArray[Any], weights: Floats) -> Floats:
    """Returns the weight of each point's class."""
    classes, positions = np.unique(labels, return_inverse=True)
    if class_weight is None:
        return np.ones(len(labels))
    if isinstance(class_weight, Mapping):
        factors = _named_factors(class_weight, classes.tolist())
    elif isinstance(class_weight, str) and class_weight == "balanced":
        totals = np.bincount(positions, weights)
        factors = totals[totals > 0].mean() / np.where(totals > 0, totals, np.inf)
    else:
        raise DataError(
            f"class_weight is {class_weight!r}. "
            "Give a dict from label to weight, 'balanced' or None."
        )
    return factors[positions]


def _named_factors(class_weight: Mapping[Any, float], classes: list[Any]) -> Floats:
    unknown = [label for label in class_weight if label not in classes]
    # A fold may lack a class, so a spare label is a mistake only beside a class left unnamed.
    if unknown and any(label not in class_weight for label in classes):
        raise DataError(f"class_weight names {unknown}, but the classes are {classes}. Use those.")
    factors = np.array([class_weight.get(label, 1) for label in classes], dtype=float)
    if not are_weights(factors):
        raise DataError(f"class_weight is {class_weight}. Give finite weights of zero or more.")
    return factors
