"""Preprocessing and the SVM as one pipeline, so that both are fitted on training rows alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.compose import ColumnTransformer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder

from svm_core.arrays import Floats, Indices
from svm_core.estimator import SVMClassifier
from svm_core.evaluation.study import BLANK, Feature, Study
from svm_core.kernels import Kernel
from svm_core.scaling import Scaler


class Numbers(TransformerMixin, BaseEstimator):  # type: ignore[misc]  # the bases are untyped
    """Fills gaps with medians, and applies a `Scaler`."""

    def __init__(self, standardise: bool = True) -> None:
        self.standardise = standardise

    def fit(self, X: Floats, _y: object = None) -> Self:
        # The imputer costs more than a small fit, and only its medians are needed.
        imputer = SimpleImputer(strategy="median", keep_empty_features=True)
        self.medians_ = imputer.fit(X).statistics_ if np.isnan(X).any() else np.median(X, axis=0)
        filled = np.where(np.isnan(X), self.medians_, X)
        self.scaler_ = (
            Scaler.standardising(filled) if self.standardise else Scaler.identity(X.shape[1])
        )
        return self

    def transform(self, X: Floats) -> Floats:
        return self.scaler_.to_fitted(np.where(np.isnan(X), self.medians_, X))


@dataclass(frozen=True)
class Learner:
    kernel: Kernel
    lam: float
    standardise: bool
    balanced: bool

    def pipeline(self, study: Study) -> Pipeline:
        count = sum(not feature.categories for feature in study.features)
        encoder = make_pipeline(
            SimpleImputer(strategy="constant", fill_value=BLANK, keep_empty_features=True),
            OneHotEncoder(handle_unknown="ignore", sparse_output=False),
        )
        numbers = Numbers(self.standardise)
        steps = [("numbers", numbers, slice(count)), ("categories", encoder, slice(count, None))]
        prepare = ColumnTransformer(steps) if count < len(study.features) else numbers
        svm = SVMClassifier(self.kernel, self.lam, "balanced" if self.balanced else None)
        return Pipeline([("prepare", prepare), ("svm", svm)])


def scaler_of(pipeline: Pipeline) -> Scaler:
    """Of the numeric features."""
    prepare = pipeline["prepare"]
    numbers = prepare if isinstance(prepare, Numbers) else prepare.named_transformers_["numbers"]
    return getattr(numbers, "scaler_", Scaler.identity(0))


def owners(pipeline: Pipeline, features: Sequence[Feature]) -> Indices:
    """For each column that the SVM sees, the position of its feature."""
    return np.repeat(np.arange(len(features)), [len(each) for each in _terms(pipeline, features)])


def weights_in_original_units(
    pipeline: Pipeline, features: Sequence[Feature]
) -> dict[str, list[float]]:
    """For the linear kernel: each term of f, with its weight in each pair's model."""
    scaler, rows = scaler_of(pipeline), []
    count = len(scaler.mean)
    for model in pipeline["svm"].models_.values():
        numbers, offset = scaler.weights_to_user(model.theta[:count], model.theta_0)
        rows.append([*numbers, *model.theta[count:], offset])
    names = [name for each in _terms(pipeline, features) for name in each]
    return dict(zip([*names, "(offset θ₀)"], np.array(rows).T.tolist(), strict=True))


def _terms(pipeline: Pipeline, features: Sequence[Feature]) -> list[list[str]]:
    terms = [[each.name] for each in features if not each.categories]
    if rest := features[len(terms) :]:
        seen = pipeline["prepare"].named_transformers_["categories"][-1].categories_
        for feature, codes in zip(rest, seen, strict=True):
            terms.append([f"{feature.name} = {feature.shown(code) or '(blank)'}" for code in codes])
    return terms
