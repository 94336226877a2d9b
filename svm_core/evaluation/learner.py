"""Preprocessing and the SVM as one pipeline, so that both are fitted on training rows alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.compose import ColumnTransformer
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import OneHotEncoder

from svm_core.arrays import Floats
from svm_core.estimator import SVMClassifier
from svm_core.evaluation.study import Feature
from svm_core.kernels import Kernel
from svm_core.scaling import Scaler


class Scaling(TransformerMixin, BaseEstimator):  # type: ignore[misc]  # the bases are untyped
    """`Scaler` as a step of a pipeline."""

    def __init__(self, standardise: bool = True) -> None:
        self.standardise = standardise

    def fit(self, X: Floats, _y: object = None) -> Self:
        self.scaler_ = Scaler.standardising(X) if self.standardise else Scaler.identity(X.shape[1])
        return self

    def transform(self, X: Floats) -> Floats:
        return self.scaler_.to_fitted(X)


@dataclass(frozen=True)
class Learner:
    kernel: Kernel
    lam: float
    standardise: bool
    balanced: bool

    def pipeline(self, features: Sequence[Feature]) -> Pipeline:
        count = sum(not feature.categories for feature in features)
        encoder = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
        steps = [
            ("numbers", Scaling(self.standardise), slice(count)),
            ("categories", encoder, slice(count, None)),
        ]
        prepare = ColumnTransformer(steps) if count < len(features) else Scaling(self.standardise)
        svm = SVMClassifier(self.kernel, self.lam, "balanced" if self.balanced else None)
        return Pipeline([("prepare", prepare), ("svm", svm)])


def scaler_of(pipeline: Pipeline) -> Scaler:
    """Of the numeric features."""
    prepare = pipeline["prepare"]
    scaling = prepare if isinstance(prepare, Scaling) else prepare.named_transformers_["numbers"]
    scaler: Scaler = scaling.scaler_
    return scaler


def weights_in_original_units(
    pipeline: Pipeline, features: Sequence[Feature]
) -> dict[str, list[float]]:
    """For the linear kernel: each term of f, with its weight in each pair's model."""
    scaler, names = scaler_of(pipeline), [each.name for each in features if not each.categories]
    count = len(names)
    if count < len(features):
        seen = pipeline["prepare"].named_transformers_["categories"].categories_
        for feature, codes in zip(features[count:], seen, strict=True):
            names += [f"{feature.name} = {feature.shown(code)}" for code in codes]
    rows = []
    for model in pipeline["svm"].models_.values():
        numbers, offset = scaler.weights_to_user(model.theta[:count], model.theta_0)
        rows.append([*numbers, *model.theta[count:], offset])
    return dict(zip([*names, "(offset θ₀)"], np.array(rows).T.tolist(), strict=True))
