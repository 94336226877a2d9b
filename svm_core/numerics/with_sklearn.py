"""scikit-learn does these jobs wherever it is installed. Their stand-ins describe them."""

import warnings
from collections.abc import Sequence

import numpy as np

from svm_core.arrays import Floats, Indices, Mask


def perceptron(
    features: Floats, signs: Floats, weights: Floats, passes: int, has_offset: bool
) -> tuple[Floats, float]:
    from sklearn import config_context
    from sklearn.linear_model import Perceptron

    theirs = Perceptron(fit_intercept=has_offset, max_iter=passes, tol=None, random_state=0)
    with config_context(assume_finite=True, skip_parameter_validation=True):
        theirs.fit(features, signs, sample_weight=weights)
    return theirs.coef_[0], float(theirs.intercept_[0])


def medians(X: Floats) -> Floats:
    from sklearn.impute import SimpleImputer

    imputer = SimpleImputer(strategy="median", keep_empty_features=True)
    return np.asarray(imputer.fit(X).statistics_)


def one_hot(codes: Floats, known: Sequence[Floats]) -> Floats:
    from sklearn.preprocessing import OneHotEncoder

    encoder = OneHotEncoder(categories=list(known), handle_unknown="ignore", sparse_output=False)
    return np.asarray(encoder.fit(codes[:1]).transform(codes))


def principal_axes(X: Floats, count: int, is_exact: bool) -> tuple[Floats, Floats]:
    from sklearn.decomposition import PCA

    with np.errstate(invalid="ignore", divide="ignore"):  # equal rows have no variance to share
        pca = PCA(count, svd_solver="full" if is_exact else "auto", random_state=0).fit(X)
    return pca.components_, np.nan_to_num(pca.explained_variance_ratio_)


def logistic_line(x: Floats, y: Indices, C: float) -> tuple[float, float]:
    from sklearn.linear_model import LogisticRegression

    with warnings.catch_warnings(action="ignore"):  # at this tolerance, its last step is rounding
        line = LogisticRegression(C=C, solver="newton-cholesky", tol=1e-10).fit(x[:, None], y)
    return float(line.coef_[0, 0]), float(line.intercept_[0])


def roc_curve(is_wanted: Mask, scores: Floats) -> tuple[Floats, Floats]:
    from sklearn import metrics

    return tuple(metrics.roc_curve(is_wanted, scores)[:2])


def precision_recall_curve(is_wanted: Mask, scores: Floats) -> tuple[Floats, Floats]:
    from sklearn import metrics

    precision, recall, _ = metrics.precision_recall_curve(is_wanted, scores)
    return precision[-2::-1], recall[-2::-1]


def balanced_accuracy(y: Indices, said: Indices) -> float:
    from sklearn import metrics

    with warnings.catch_warnings(action="ignore", category=UserWarning):  # of tiny classes
        return float(metrics.balanced_accuracy_score(y, said))


def mean_f1(y: Indices, said: Indices) -> float:
    from sklearn import metrics

    return float(metrics.f1_score(y, said, average="macro"))


def reliability(is_wanted: Mask, chances: Floats, bins: int) -> tuple[Floats, Floats]:
    from sklearn.calibration import calibration_curve

    seen, said = calibration_curve(is_wanted, chances, n_bins=bins, strategy="quantile")
    return seen, said
