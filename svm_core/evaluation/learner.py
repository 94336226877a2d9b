"""Preparation and the SVM form one pipeline, so that both learn from the training rows alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.evaluation.study import BLANK, Feature, Study
from svm_core.fitting import fit
from svm_core.kernels import Kernel
from svm_core.model import Model
from svm_core.numerics.preparing import medians, one_hot, principal_axes
from svm_core.scaling import Scaler
from svm_core.voting import Voters, fit_pairs


@dataclass(frozen=True, eq=False)
class Preparation:
    """Fills gaps among numbers with medians and scales them, and encodes the categories."""

    medians: Floats
    scaler: Scaler
    categories: list[Floats]  # for each such feature, the codes that were seen

    @classmethod
    def of(cls, X: Floats, count: int, *, standardise: bool) -> Self:
        """The first `count` columns are numbers."""
        numbers, gaps = X[:, :count], np.isnan(X[:, :count])
        # The library's imputer costs more than a small fit.
        middles = medians(numbers) if gaps.any() else np.median(numbers, axis=0)
        filled = np.where(gaps, middles, numbers)
        scaler = Scaler.standardising(filled) if standardise and count else Scaler.identity(count)
        return cls(middles, scaler, list(map(np.unique, np.nan_to_num(X[:, count:], nan=BLANK).T)))

    def transform(self, X: Floats) -> Floats:
        numbers, codes = np.hsplit(X, [len(self.medians)])
        scaled = self.scaler.to_fitted(np.where(np.isnan(numbers), self.medians, numbers))
        if not self.categories:
            return scaled
        return np.hstack([scaled, one_hot(np.nan_to_num(codes, nan=BLANK), self.categories)])


@dataclass(frozen=True, eq=False)
class Components:
    mean: Floats
    axes: Floats
    shares: Floats  # of the variance

    @classmethod
    def of(cls, X: Floats, most: int, *, is_exact: bool = True) -> Self:
        """Finds `most` principal components, or all that a small fold has."""
        mean = X.mean(axis=0)  # the library's faster solvers lose digits far from 0
        return cls(mean, *principal_axes(X - mean, min(most, *X.shape), is_exact))

    def transform(self, X: Floats) -> Floats:
        return (X - self.mean) @ self.axes.T


@dataclass(frozen=True, eq=False)
class Inputs:
    """Turns a study's rows into those that the SVM sees."""

    prepare: Preparation
    pca: Components | None

    def reduced(self, prepared: Floats) -> Floats:
        return self.pca.transform(prepared) if self.pca else prepared

    def seen(self, X: Floats) -> Floats:
        return self.reduced(self.prepare.transform(X))


@dataclass(frozen=True, eq=False)
class Pipeline(Inputs):
    svm: Voters

    def decision_function(self, X: Floats) -> Floats:
        return self.svm.decision_function(self.seen(X))

    def prepared_weights(self, model: Model) -> tuple[Floats, float]:
        """For the linear kernel, returns the θ and θ₀ that give the same f before PCA."""
        theta = np.asarray(model.theta)
        if self.pca is None:
            return theta, model.theta_0
        weights = theta @ self.pca.axes
        return weights, float(model.theta_0 - weights @ self.pca.mean)

    def owners(self, features: Sequence[Feature]) -> Indices:
        """Returns the position of each prepared column's feature."""
        return np.repeat(np.arange(len(features)), list(map(len, self._terms(features))))

    def weights_in_original_units(self, features: Sequence[Feature]) -> dict[str, list[float]]:
        """For the linear kernel, returns each term of f with its weight in each pair's model."""
        scaler, rows = self.prepare.scaler, []
        count = len(scaler.mean)
        for theta, theta_0 in map(self.prepared_weights, self.svm.models.values()):
            numbers, offset = scaler.weights_to_user(theta[:count], theta_0)
            rows.append([*numbers, *theta[count:], offset])
        names = [name for each in self._terms(features) for name in each]
        return dict(zip([*names, "(offset θ₀)"], np.array(rows).T.tolist(), strict=True))

    def _terms(self, features: Sequence[Feature]) -> list[list[str]]:
        terms = [[each.name] for each in features if not each.categories]
        for feature, codes in zip(features[len(terms) :], self.prepare.categories, strict=True):
            terms.append([f"{feature.name} = {feature.shown(code) or '(blank)'}" for code in codes])
        return terms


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
        """Returns the weights as scikit-learn takes them."""
        return "balanced" if self.balanced else dict(enumerate(self.weights)) or None

    @property
    def variant(self) -> tuple[object, ...]:
        """Returns all that decides the fit besides the rows, the kernel and λ."""
        return self.standardise, self.balanced, self.weights, self.has_offset, self.components

    def row_weights(self, y: Indices) -> Floats:
        if self.balanced:
            counts = np.bincount(y)
            return np.asarray(counts[counts > 0].mean() / counts[y])
        return np.take(np.array(self.weights), y) if self.weights else np.ones(len(y))

    def inputs(self, study: Study) -> Inputs:
        count = sum(not feature.categories for feature in study.features)
        prepare = Preparation.of(study.X, count, standardise=self.standardise)
        if not self.components:
            return Inputs(prepare, None)
        return Inputs(prepare, Components.of(prepare.transform(study.X), self.components))

    def fitted(self, study: Study) -> Pipeline:
        inputs, y, weights = self.inputs(study), study.y, self.row_weights(study.y)
        X = inputs.seen(study.X)

        def fit_rows(rows: Indices) -> Model:
            return fit(
                X[rows],
                y[rows],
                self.kernel,
                self.lam,
                weights=weights[rows],
                offset=self.has_offset,
            )

        return Pipeline(inputs.prepare, inputs.pca, fit_pairs(y, weights, fit_rows))
