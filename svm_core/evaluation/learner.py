"""Preprocessing and the SVM as one pipeline, so that both are fitted on training rows alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.compose import ColumnTransformer
from sklearn.decomposition import PCA
from sklearn.impute import SimpleImputer
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder

from svm_core.arrays import Floats, Indices
from svm_core.estimator import SVMClassifier
from svm_core.evaluation.study import BLANK, Feature, Study
from svm_core.kernels import Kernel
from svm_core.model import Model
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


class Components(TransformerMixin, BaseEstimator):  # type: ignore[misc]  # the bases are untyped
    """Keeps the leading principal components: `most` of them, or all that a small fold has."""

    def __init__(self, most: int = 2) -> None:
        self.most = most

    def fit(self, X: Floats, _y: object = None) -> Self:
        # The default solver is approximate on large tables. Equal rows have no variance to share.
        with np.errstate(invalid="ignore", divide="ignore"):
            pca = PCA(min(self.most, *X.shape), svd_solver="full").fit(X)
        self.mean_: Floats = pca.mean_
        self.axes_: Floats = pca.components_
        self.shares_: Floats = np.nan_to_num(pca.explained_variance_ratio_)
        return self

    def transform(self, X: Floats) -> Floats:
        return (X - self.mean_) @ self.axes_.T


@dataclass(frozen=True)
class Learner:
    kernel: Kernel
    lam: float
    standardise: bool
    balanced: bool
    weights: tuple[float, ...] = ()  # of each class by its position, unless `balanced`
    has_offset: bool = True
    components: int = 0  # that PCA keeps; 0 for no PCA

    @property
    def class_weight(self) -> dict[int, float] | str | None:
        """Returns the class weights in the form that scikit-learn takes."""
        return "balanced" if self.balanced else dict(enumerate(self.weights)) or None

    @property
    def variant(self) -> tuple[object, ...]:
        """Returns all that decides the fit besides the rows, the kernel and λ."""
        return self.standardise, self.balanced, self.weights, self.has_offset, self.components

    def pipeline(self, study: Study) -> Pipeline:
        count = sum(not feature.categories for feature in study.features)
        encoder = make_pipeline(
            SimpleImputer(strategy="constant", fill_value=BLANK, keep_empty_features=True),
            OneHotEncoder(handle_unknown="ignore", sparse_output=False),
        )
        numbers = Numbers(self.standardise)
        steps = [("numbers", numbers, slice(count)), ("categories", encoder, slice(count, None))]
        prepare = ColumnTransformer(steps) if count < len(study.features) else numbers
        svm = SVMClassifier(self.kernel, self.lam, self.class_weight, fit_intercept=self.has_offset)
        reduce = [("pca", Components(self.components))] if self.components else []
        return Pipeline([("prepare", prepare), *reduce, ("svm", svm)])


def components_of(pipeline: Pipeline) -> Components | None:
    found: Components | None = pipeline.named_steps.get("pca")
    return found


def reduced(pipeline: Pipeline, prepared: Floats) -> Floats:
    """Returns prepared rows as the SVM sees them."""
    pca = components_of(pipeline)
    return pca.transform(prepared) if pca else prepared


def prepared_weights(pipeline: Pipeline, model: Model) -> tuple[Floats, float]:
    """Returns, for the linear kernel, the θ and θ₀ that give the same f on prepared rows, before
    PCA.
    """
    theta, pca = np.asarray(model.theta), components_of(pipeline)
    if pca is None:
        return theta, model.theta_0
    weights = theta @ pca.axes_
    return weights, float(model.theta_0 - weights @ pca.mean_)


def scaler_of(pipeline: Pipeline) -> Scaler:
    """Returns the scaler of the numeric features."""
    prepare = pipeline["prepare"]
    numbers = prepare if isinstance(prepare, Numbers) else prepare.named_transformers_["numbers"]
    return getattr(numbers, "scaler_", Scaler.identity(0))


def owners(pipeline: Pipeline, features: Sequence[Feature]) -> Indices:
    """Returns, for each prepared column, the position of its feature."""
    return np.repeat(np.arange(len(features)), [len(each) for each in _terms(pipeline, features)])


def weights_in_original_units(
    pipeline: Pipeline, features: Sequence[Feature]
) -> dict[str, list[float]]:
    """Returns, for the linear kernel, each term of f with its weight in each pair's model."""
    scaler, rows = scaler_of(pipeline), []
    count = len(scaler.mean)
    for model in pipeline["svm"].models_.values():
        theta, theta_0 = prepared_weights(pipeline, model)
        numbers, offset = scaler.weights_to_user(theta[:count], theta_0)
        rows.append([*numbers, *theta[count:], offset])
    names = [name for each in _terms(pipeline, features) for name in each]
    return dict(zip([*names, "(offset θ₀)"], np.array(rows).T.tolist(), strict=True))


def _terms(pipeline: Pipeline, features: Sequence[Feature]) -> list[list[str]]:
    terms = [[each.name] for each in features if not each.categories]
    if rest := features[len(terms) :]:
        seen = pipeline["prepare"].named_transformers_["categories"][-1].categories_
        for feature, codes in zip(rest, seen, strict=True):
            terms.append([f"{feature.name} = {feature.shown(code) or '(blank)'}" for code in codes])
    return terms
